"""A database that is locked, full, damaged or not ours, and other commands working beside the bot."""

import asyncio
import shutil
import signal
import sqlite3
from contextlib import closing, contextmanager

import psutil
import pytest

from games.puzzles.importing import BUNDLED
from storage.db.database import open_database
from tests.process.host import ANN, BOB, is_error

pytestmark = pytest.mark.slow

needs_prlimit = pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's prlimit")


@contextmanager
def locked(host, bot):
    with host.locked_database():
        yield


@contextmanager
def full(host, bot):
    """No file of the bot can take another byte. Python ignores the signal, so writes just fail."""
    process = psutil.Process(bot.pid)
    soft, hard = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, hard))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, (soft, hard))


@pytest.mark.parametrize("outage", [locked, pytest.param(full, marks=needs_prlimit)])
async def test_an_outage_is_told_in_time_changes_nothing_and_passes(host, outage):
    async with host.running() as bot:
        channels = [(await host.open_board("e4")).channel for _ in range(40)]
        duel, doomed = (await host.duel("f3 e5 g4", rated=True)).channel, (await host.open_board()).channel
        bridge = await host.do(ANN, duel, "bridge start")

        async def move_after(seconds, channel):
            await asyncio.sleep(seconds)
            return await host.slash(ANN, channel, "chess move", move="e5")

        with outage(host, bot):
            await host.delete_channel(doomed)
            replies = await asyncio.gather(
                host.slash(BOB, duel, "chess move", move="Qh4"),
                host.press(ANN, duel, bridge.custom_ids[0]),
                *(move_after(max(0, n - 25) / 10, channel) for n, channel in enumerate(channels)),
            )
            assert all(is_error(it.message, "locked or full") for it in replies)
            assert not is_error(await host.do(ANN, duel, "chess history"))
        assert not host.sql("SELECT * FROM rating_changes")
        for channel in channels:
            assert "1... c5" in (await host.play(channel, "c5")).content
        assert "1500 → " in (await host.play(duel, "Qh4", BOB)).content
        assert await host.tap(ANN, bridge, "bridge-move") is bridge
        await host.until(lambda: host.game(doomed, "state") == "away")
    assert host.sql("SELECT games FROM ratings") == [(1,), (1,)]
    assert host.sql("PRAGMA integrity_check") == [("ok",)]
    assert not host.rejected


async def test_a_job_that_raises_stop_iteration_does_not_jam_the_writer(tmp_path):
    async with asyncio.timeout(10), open_database(tmp_path / "gambridge.db") as database:
        for run in (database.write, database.read):
            with pytest.raises(RuntimeError):
                await run(lambda tx: next(tx.execute("SELECT * FROM servers")))
            assert await run(lambda tx: "next") == "next"


_SECOND_MOVE = "game_id = ? AND sequence = 2"
_DAMAGE = [
    f"UPDATE chess_log SET move = 'junk' WHERE {_SECOND_MOVE}",
    f"UPDATE chess_log SET move = 'a5a4' WHERE {_SECOND_MOVE}",  # from an empty square
    f"UPDATE chess_log SET move = CAST(x'ff' AS TEXT) WHERE {_SECOND_MOVE}",
    f"UPDATE chess_log SET move = 'a8a3' WHERE {_SECOND_MOVE}",  # through a pawn
    f"UPDATE chess_log SET move = 'd8e1' WHERE {_SECOND_MOVE}",  # takes the king
    f"UPDATE chess_log SET move = '0000' WHERE {_SECOND_MOVE}",
    "UPDATE chess_games SET version = 1 WHERE id = ?",
    "UPDATE chess_games SET mode = 'junk' WHERE id = ?",
    f"DELETE FROM chess_log WHERE {_SECOND_MOVE}",
    "UPDATE chess_games SET start_fen = 'junk' WHERE id = ?",
    "UPDATE chess_games SET start_fen = CAST(x'ff' AS TEXT) WHERE id = ?",
    "UPDATE chess_games SET rules = 'shogi' WHERE id = ?",
    "UPDATE chess_games SET clock = 'junk' WHERE id = ?",
]


async def test_a_damaged_game_is_set_aside_and_harms_no_other(host):
    async with host.running():
        channels = [(await host.open_board("e4 e5 Nf3 Nc6")).channel for _ in _DAMAGE]
        healthy = (await host.open_board("e4")).channel
        await host.do(ANN, healthy, "bridge start")
    for channel, damage in zip(channels, _DAMAGE, strict=True):
        host.sql(damage, host.game(channel, "id"))
    host.sql("UPDATE bridges SET path = 'junk'")
    host.sql("UPDATE chess_games SET style = 'junk', language = 'junk' WHERE channel_id = ?", healthy.id)
    async with host.running():
        for channel, damage in zip(channels, _DAMAGE, strict=True):
            assert is_error(await host.do(ANN, channel, "chess move", move="h3"), "damaged"), damage
            await host.open_board("e4", channel)
        assert is_error(await host.do(ANN, healthy, "bridge move", direction="U"), "damaged")
        assert not is_error(await host.do(ANN, healthy, "bridge start"))
        await host.play(healthy, "e5")
        await host.until(lambda: f"game {len(_DAMAGE)} cannot be read" in host.log)
        await host.ready()
        host.log = ""


def write_newer(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA application_id = 0x47414D42; PRAGMA user_version = 999"
        )


def write_foreign(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


def write_text(path):
    path.write_text("Not a database.\n" * 100)


@pytest.mark.parametrize(
    ("write", "saying"),
    [(write_newer, "newer release"), (write_foreign, "not a Gambridge"), (write_text, "not a Gambridge")],
)
async def test_a_file_that_is_not_ours_is_refused_untouched(host, write, saying):
    write(host.database)
    before = host.database.read_bytes()
    assert saying in await host.refused()
    assert host.database.read_bytes() == before
    assert not host.requests


async def test_other_commands_work_beside_the_bot_but_a_second_bot_does_not(host):
    header, *rows = BUNDLED.read_text(encoding="utf-8").splitlines()
    puzzles = [f"{copy}-{row}" for copy in range(3) for row in rows]
    (host.folder / "puzzles.csv").write_text("\n".join([header, *puzzles]), encoding="utf-8")
    async with host.running():
        channel = (await host.open_board()).channel
        beside = asyncio.gather(
            host.refused(),
            host.gambridge("play", "chess", typed="start\nmove b2 b3\nend\n"),
            host.gambridge("backup", "copy.db"),
            host.gambridge("puzzles", "import", "puzzles.csv"),
        )
        while not beside.done():
            await host.play(channel, "e4")
            assert not is_error(await host.do(ANN, channel, "chess undo"))
        second, played, copied, imported = await beside
    assert 'gambridge run" is using' in second
    assert (played.code, copied.code, imported.code) == (0, 0, 0), (played, copied, imported)
    assert "3 . P . . . . . ." in played.out
    assert f"Puzzles added: {len(puzzles)}." in imported.out
    with closing(sqlite3.connect(host.folder / "copy.db")) as copy:
        assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


async def test_a_backup_is_restored_by_copying_it_back_even_after_a_crash(host):
    (host.folder / ".copy.db.gambridge-partial").write_text("left by a backup that was killed")
    async with host.running(code=-signal.SIGKILL) as bot:
        board = await host.open_board("e4 e5")
        assert (await host.gambridge("backup", "copy.db")).code == 0
        await host.play(board.channel, "Nf3 Nc6")
        bot.kill()
    assert host.database.with_name("gambridge.db-wal").stat().st_size
    shutil.copy(host.folder / "copy.db", host.database)
    async with host.running():
        assert not is_error(await host.tap(ANN, board, "chess-move"))
        assert "2. d4" in (await host.play(board.channel, "d4")).content
    assert host.sql("PRAGMA integrity_check") == [("ok",)]
