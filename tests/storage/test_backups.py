"""Daily backups, the copies beside the database, and who can read them."""

import os
import shutil
import sqlite3
import stat
import threading
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from storage.backups import Backups
from storage.db import files
from storage.db.connection import connect
from storage.db.errors import Damaged, Unavailable
from storage.db.schema import migrations, prepare
from tests.blank import blank_if_missing

DAY = 86400
NOW = time.time()
needs_modes = pytest.mark.skipif(os.name == "nt", reason="needs Unix permissions")


@pytest.fixture
def backups(tmp_path):
    blank_if_missing(path := tmp_path / "games.db")
    return Backups(path, tmp_path / "backups", 3)


def run_on(backups, *days):
    for day in days:
        backups.make(NOW + day * DAY)
        backups.expire(NOW + day * DAY, NOW)


def of_days(backups, *days):
    return [backups.of_day(NOW + day * DAY) for day in days]


def damage(path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(
            "INSERT INTO names VALUES (1, 2, 'a'); CREATE INDEX probe ON names (name);"
            "PRAGMA writable_schema = ON;"
            "UPDATE sqlite_master SET sql = replace(sql, '(name)', '(guild_id)') WHERE name = 'probe'"
        )


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_the_newest_are_kept_however_long_the_bot_was_down(backups):
    run_on(backups, 0, 1, 2, 3, 100)
    assert sorted(backups.folder.iterdir()) == of_days(backups, 2, 3, 100)
    assert all(map(files.is_backup, backups.daily()))
    assert (backups.is_due(NOW + 100 * DAY), backups.is_due(NOW + 101 * DAY)) == (False, True)


@pytest.mark.parametrize("fault", ["damaged", "full", "stopped"])
def test_a_failed_backup_leaves_nothing_and_pushes_nothing_out(backups, monkeypatch, fault):
    run_on(backups, 0, 1, 2)
    stop = threading.Event()
    if fault == "damaged":
        damage(backups.database)
    elif fault == "full":
        room = SimpleNamespace(free=backups.database.stat().st_size)  # and none for moves
        monkeypatch.setattr(shutil, "disk_usage", lambda _: room)
    else:
        stop.set()
    with pytest.raises(Damaged if fault == "damaged" else Unavailable):
        backups.make(NOW + 3 * DAY, stop)
    backups.expire(NOW + 3 * DAY, NOW + 3 * DAY)
    assert sorted(backups.folder.iterdir()) == of_days(backups, 0, 1, 2)


def test_one_that_was_cut_short_takes_no_place_and_a_kills_leftover_goes(backups):
    run_on(backups, 0, 1, 2)
    os.truncate(of_days(backups, 2)[0], 8192)
    (backups.folder / files.partial_name(of_days(backups, 2)[0].name)).write_bytes(b"half")
    (notes := backups.folder / "notes.db").touch()
    run_on(backups, 3)
    assert sorted(backups.folder.iterdir()) == [*of_days(backups, 0, 1, 2, 3), notes]


def test_commits_go_on_during_a_backup_which_holds_none_of_them(backups, monkeypatch):
    monkeypatch.setattr(files, "_PAGES_PER_STEP", 20)
    with closing(connect(backups.database, lock_wait=0)) as bot:
        bot.execute("INSERT INTO visits VALUES (1, 0)")
        move = "INSERT INTO visits SELECT max(guild_id) + 1, 0 FROM visits"
        monkeypatch.setattr(os, "fsync", lambda _: bot.execute(move))
        made = backups.make(NOW)
        assert bot.execute("SELECT count(*) FROM visits").fetchone()[0] > 3
    with closing(sqlite3.connect(made)) as copy:
        assert copy.execute("SELECT guild_id FROM visits").fetchall() == [(1,)]


def test_a_copy_from_an_upgrade_expires_in_play_time(backups):
    with closing(connect(backups.database)) as tx:
        tx.execute("INSERT INTO heartbeat VALUES (1, ?, 1000)", (NOW - 50 * DAY,))
    prepare(backups.database, [*migrations(), "CREATE TABLE added (it);\n"])
    played = NOW - 50 * DAY - 1000
    backups.make(NOW + 100 * DAY)
    backups.expire(NOW + 100 * DAY, played + 3 * DAY - 1)
    assert len(files.copies_beside(backups.database)) == 1
    backups.expire(NOW + 100 * DAY, played + 3 * DAY + 1)
    assert list(backups.database.parent.glob("*.bak*")) == []


def test_with_no_days_none_is_made_or_removed(backups):
    run_on(backups, 0)
    off = backups._replace(days=0)
    off.expire(NOW + DAY, NOW + DAY)
    assert (off.is_due(NOW + DAY), off.daily()) == (False, of_days(backups, 0))


@needs_modes
def test_new_files_and_folders_are_their_owners_alone(tmp_path):
    prepare(path := tmp_path / "data" / "games.db")
    backups = Backups(path, path.parent / "backups", 7)
    backups.note_erasures({"hash": 1})
    with closing(connect(path)) as tx:
        tx.execute("INSERT INTO visits VALUES (1, 0)")
        backups.make(NOW)
        made = list(tmp_path.rglob("*"))
        assert len(made) == 7
        assert [mode(it) for it in made] == [0o700 if it.is_dir() else 0o600 for it in made]


@needs_modes
@pytest.mark.parametrize(("neighbour", "folder_mode"), [(".env", 0o700), ("diary.txt", 0o755)])
def test_existing_ones_are_closed_too_but_not_a_folder_with_other_files(backups, neighbour, folder_mode):
    folder = backups.database.parent
    (folder / neighbour).touch()
    files.copy(backups.database, old := files.copy_name(backups.database, "format-1"))
    ours = [backups.database, old, backups.make(NOW), backups.folder]
    for path in (*ours, folder):
        path.chmod(0o755 if path.is_dir() else 0o644)
    prepare(backups.database)
    backups.restrict()
    assert [mode(it) for it in (*ours, folder)] == [0o600, 0o600, 0o600, 0o700, folder_mode]
