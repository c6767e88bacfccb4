"""`restore` and `adopt`, and an SQLite that is too old, through the command's entry point."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli.database_lock import AlreadyRunning, locked
from bot.cli.settings import load_settings
from storage.db.connection import connect
from tests.bot.cli.test_maintenance import gambridge, played  # noqa: F401
from tests.storage.test_backups import damage

pytestmark = pytest.mark.usefixtures("played")


@pytest.fixture
def run(gambridge):  # noqa: F811
    return gambridge


@pytest.fixture
def backup(run, played):  # noqa: F811
    """It holds game 1, and the database has gone on to game 2."""
    made = load_settings().backups.make(time.time())
    run("play chess", "start\nnew\n")
    return made


def games(path="games.db"):
    with closing(sqlite3.connect(path)) as database:
        return [it for (it,) in database.execute("SELECT id FROM chess_games ORDER BY id")]


def contents():
    return {it: it.read_bytes() for it in Path().rglob("*") if it.is_file() and it.suffix != ".lock"}


def test_with_no_backups_it_says_where_they_would_be(run):
    assert str(Path("backups").absolute()) in run("restore")


def test_a_listed_backup_is_restored_and_that_can_be_undone(run, backup):
    assert str(backup) in run("restore")
    kept = run(f"restore {backup.name}").split()[-1]
    assert games() == [1]
    assert kept in run("restore")
    run(f"restore {kept}")
    assert games() == [1, 2]
    assert len(list(Path().glob("*.bak"))) == 2


def test_a_game_after_a_restore_takes_no_id_that_a_button_may_carry(run, backup):
    run(f"restore {backup}")
    run("play chess", "start\nnew\n")
    assert games() == [1, 3]


@pytest.mark.parametrize("wreck", [b"junk" * 1000, None])
def test_a_ruined_or_lost_database_is_replaced_and_its_log_is_not_applied(run, backup, wreck):
    with closing(connect(Path("games.db"))) as bot:
        bot.execute("DELETE FROM chess_games")
        log = Path("games.db-wal").read_bytes()
    Path("games.db-wal").write_bytes(log)
    Path("games.db").write_bytes(wreck) if wreck else Path("games.db").unlink()
    run(f"restore {backup}")
    assert games() == [1]
    assert len(list(Path().glob("*.bak"))) == bool(wreck)


@pytest.mark.parametrize(
    "file", ["missing", "empty", ".env", "backups", "games.db", "cut", "damaged", "newer"]
)
def test_a_bad_file_changes_nothing(run, backup, file):
    Path("empty").touch()
    Path("cut").write_bytes(backup.read_bytes()[:-8192])
    for name in ("damaged", "newer"):
        Path(name).write_bytes(backup.read_bytes())
    damage("damaged")
    with closing(sqlite3.connect("newer")) as newer:
        newer.execute("PRAGMA user_version = 999")
    before = contents()
    assert "nothing was changed" in run(f"restore {file}", code=1)
    assert contents() == before


def test_nothing_is_restored_or_moved_under_a_bot_or_a_terminal_game(run, backup):
    with locked(Path("games.db"), AlreadyRunning):
        assert "in use" in run(f"restore {backup}", code=1)
        assert "in use" in run("adopt 5", code=1)
    with closing(connect(Path("games.db"))) as terminal:
        terminal.execute("SELECT * FROM chess_games").fetchall()
        assert "in use" in run(f"restore {backup}", code=1)
    assert games() == [1, 2]


def test_a_damaged_database_does_not_replace_an_earlier_backup(run, backup):
    damage("games.db")
    assert "damaged" in run(f"backup {backup}", code=1)
    assert games(backup) == [1]


def test_adopt_takes_an_id_and_does_not_repeat_anything_else(run):
    assert "secret" not in run("adopt secret.token", code=1)
    run("adopt 1234")
    assert "belongs to application 1234" in run("check")


@pytest.mark.parametrize("days", ["-1", "a-week", "1000"])
def test_backup_days_is_a_small_number(run, monkeypatch, days):
    monkeypatch.setenv("BACKUP_DAYS", days)
    assert "BACKUP_DAYS must be" in run("restore", code=1)


@pytest.mark.parametrize("command", ["check", "play chess", "backup copy.db", "restore .env"])
def test_an_old_sqlite_is_named(run, monkeypatch, command):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    assert "needs SQLite 3.34 or later, and this Python uses 3.31.1" in run(command, code=1)
