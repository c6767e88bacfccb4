"""`check`, `backup` and `puzzles import`, through the command's entry point."""

import io
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import AsyncMock

import pytest

from bot.cli.main import main
from bot.cli.settings import NAMES
from bot.i18n.words import words
from games.chess.engine.stockfish import find_stockfish
from games.puzzles.importing import BUNDLED, bundled_puzzles
from games.puzzles.lichess import zstd
from storage.db.connection import connect
from storage.puzzles import add_new

TOKEN = "not.a-real_token"
PUZZLES = "".join(BUNDLED.read_text().splitlines(keepends=True)[:4])


@pytest.fixture
def gambridge(monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(tmp_path)
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}\nGAMBRIDGE_DB=games.db\n")
    monkeypatch.setattr("bot.cli.maintenance.find_stockfish", lambda configured: configured)

    monkeypatch.setattr("bot.cli.checkup.report", AsyncMock())  # it needs the stand-in: see test_checkup.py

    def run(command, typed="", code=0):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert main(command.split()) == code
        shown = "".join(capsys.readouterr())
        assert TOKEN not in shown
        assert ("[ERROR]" in shown) == bool(code)
        return shown

    return run


@pytest.fixture
def played(gambridge):
    gambridge("play chess", "start\nmove e2 e4\n")


def test_check_shows_the_settings_and_creates_nothing(gambridge):
    shown = gambridge("check")
    assert f"then {Path('.env').absolute()}\nDISCORD_TOKEN: set (hidden)\n" in shown
    assert f"GAMBRIDGE_DB: {Path('games.db').absolute()}\n" in shown
    assert "Stockfish was not found" in shown
    assert "not created yet" in shown
    assert [path.name for path in Path().iterdir()] == [".env"]


def test_check_says_when_there_is_no_env_file(gambridge, monkeypatch):
    Path(".env").rename(".env.txt")  # as Notepad saves it
    monkeypatch.setenv("GAMBRIDGE_DB", "games.db")
    assert f"There is no {Path('.env').absolute()}\nDISCORD_TOKEN: not set" in gambridge("check")


def test_check_counts_games_in_the_systems_language(gambridge, played, monkeypatch):
    assert "chess games: 1 (1 live)." in gambridge("check")
    monkeypatch.setenv("LC_ALL", "ko_KR.UTF-8")
    assert "체스 게임 1개(진행 중 1개)" in gambridge("check")


def test_check_counts_the_bundled_puzzles_whether_or_not_they_are_stored(gambridge):
    bundled = len(BUNDLED.read_text().splitlines()) - 1
    assert f"Puzzles: {bundled} ({bundled} bundled, 0 imported)" in gambridge("check")
    Path("puzzles.csv").write_text("new,6k1/5ppp/8/8/8/8/p7/1R2K3 b - - 0 1,a2a1n b1b8,900\n")
    gambridge("puzzles import puzzles.csv")
    with closing(connect(Path("games.db"))) as database:
        add_new(database, bundled_puzzles()[:5])
    assert f"Puzzles: {bundled + 1} ({bundled} bundled, 1 imported)" in gambridge("check")


@pytest.mark.parametrize(("system", "how"), [("linux", "apt"), ("darwin", "brew"), ("win32", "Unpack")])
def test_check_says_how_this_system_gets_stockfish(system, how):
    assert how in words("en")("check-no-engine", system=system)


@pytest.mark.skipif(not find_stockfish(None), reason="needs Stockfish")
def test_check_names_the_engine(gambridge, monkeypatch):
    monkeypatch.setenv("STOCKFISH_PATH", find_stockfish(None))
    assert "Engine: Stockfish " in gambridge("check")


@pytest.mark.skipif(not shutil.which("true"), reason="needs a program that is no engine")
def test_check_notices_a_program_that_is_no_engine(gambridge, monkeypatch):
    monkeypatch.setenv("STOCKFISH_PATH", shutil.which("true"))
    assert "does not start as a chess engine" in gambridge("check")


def test_check_finds_a_damaged_index(gambridge, played):
    with closing(sqlite3.connect("games.db")) as database:
        database.executescript(
            "CREATE INDEX probe ON chess_games (rules); PRAGMA writable_schema = ON;"
            "UPDATE sqlite_master SET sql = replace(sql, 'rules', 'mode') WHERE name = 'probe'"
        )
    assert "The database is damaged" in gambridge("check", code=1)


@pytest.mark.parametrize("command", ["check", "backup copy.db", "play chess", "puzzles import .env"])
def test_a_file_that_is_no_database_is_left_alone(gambridge, command):
    Path("games.db").write_text("notes\n" * 200)
    assert "not a Gambridge database" in gambridge(command, code=1)
    assert Path("games.db").read_text() == "notes\n" * 200


def test_a_backup_taken_beside_a_writer_restores_the_game(gambridge):
    gambridge("play chess")
    with closing(connect(Path("games.db"))) as bot:
        bot.execute("SELECT * FROM chess_games").fetchall()  # keeps the next move in the log
        gambridge("play chess", "start\nmove e2 e4\n")
        bot.execute("BEGIN IMMEDIATE")
        bot.execute("UPDATE chess_games SET state = 'unreadable'")
        gambridge("backup copy.db")
    gambridge("play chess", "start\nsaved\nmove e7 e5\n")
    for ending in "-wal", "-shm":
        Path(f"games.db{ending}").unlink(missing_ok=True)
    shutil.copy("copy.db", "games.db")
    assert "Last move: 1. e4\nBlack to move." in gambridge("play chess", "start\nsaved\n")


def test_a_backup_replaces_an_empty_file_or_an_earlier_backup(gambridge, played, monkeypatch):
    Path("copy.db").touch()
    gambridge("backup copy.db")
    gambridge("play chess", "start\nnew\n")
    gambridge("backup copy.db")
    monkeypatch.setenv("GAMBRIDGE_DB", "copy.db")
    assert "chess games: 2" in gambridge("check")


@pytest.mark.parametrize(
    "target",
    [".env", "folder", "foreign.db", "second.db", "link.db", "games.db", "games.db-wal", "games.db.lock"],
)
def test_a_backup_overwrites_nothing_else(gambridge, played, target):
    Path("folder").mkdir()
    Path("link.db").symlink_to("games.db")
    Path("games.db.lock").touch()
    shutil.copy("games.db", "second.db")  # another bot's, which is stopped
    with closing(sqlite3.connect("foreign.db")) as foreign:
        foreign.execute("CREATE TABLE notes (text)")

    def contents():
        return {path: path.is_file() and path.read_bytes() for path in Path().iterdir()}

    before = contents()
    assert "left alone" in gambridge(f"backup {target}", code=1)
    assert contents() == before


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_backup_does_not_replace_a_special_file(gambridge, played):
    os.mkfifo("pipe")
    gambridge("backup pipe", code=1)
    assert Path("pipe").is_fifo()


def test_a_backup_needs_a_database_and_a_folder(gambridge):
    assert "There is no database" in gambridge("backup copy.db", code=1)
    gambridge("play chess")
    assert "could not be written" in gambridge("backup missing/copy.db", code=1)


def test_import_shows_progress_bad_rows_and_counts(gambridge):
    Path("puzzles.csv").write_text(PUZZLES + "x,no fen,e2e4 e7e5,1500\n")
    Path("puzzles.csv.zst").write_bytes(zstd.compress(PUZZLES.encode()))
    first = gambridge("puzzles import puzzles.csv")
    assert "100%" in first
    assert "line 5: the FEN is not a valid position" in first
    assert "added: 3. Already there: 0. Bad rows: 1." in first
    second = gambridge("puzzles import puzzles.csv.zst")
    assert "100%" in second
    assert "added: 0. Already there: 3. Bad rows: 0." in second


@pytest.mark.parametrize(
    ("file", "cause"),
    [("missing.csv", "cannot be read"), (".env", "nothing was imported"), ("cut.zst", "cut short")],
)
def test_import_names_what_is_wrong_with_a_file(gambridge, file, cause):
    Path("cut.zst").write_bytes(zstd.compress(PUZZLES.encode())[:-20])
    assert cause in gambridge(f"puzzles import {file}", code=1)
