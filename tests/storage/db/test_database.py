import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from storage import bridges, chess_games
from storage.bridges import BRIDGES, BridgeRow
from storage.chess_games import GAMES, GameRow, LoggedMove
from storage.db.database import open_database
from storage.db.errors import Unavailable
from storage.servers import SERVERS, Server

GAME = GameRow(0, 1, 2, None, "open", "live", "standard", "fen", 3, "en", 0, 0, 0)
BRIDGE = BridgeRow(0, 1, 2, "solo", "live", 3, "en", "UDD")


@pytest.fixture
async def database(tmp_path):
    async with open_database(tmp_path / "new folder" / "games.db") as database:
        yield database


def add_server(guild_id):
    return lambda tx: SERVERS.add(tx, Server(guild_id))


async def server_ids(database):
    return [server.id for server in await database.read(lambda tx: SERVERS.all(tx, "true"))]


async def test_it_is_durable_by_its_settings(database):
    settings = await database.write(
        lambda tx: [
            tx.execute(f"PRAGMA {it}").fetchone()[0] for it in ("journal_mode", "synchronous", "fullfsync")
        ]
    )
    assert settings == ["wal", 2, 1]


async def test_writes_that_wait_together_share_a_commit(database):
    statements = []
    await database.write(lambda tx: tx.set_trace_callback(statements.append))
    statements.clear()
    await asyncio.gather(*(database.write(add_server(n)) for n in range(1, 51)))
    assert statements.count("COMMIT") == 1
    assert len(await server_ids(database)) == 50


@pytest.mark.parametrize("before", [1, 50])
async def test_a_lone_write_never_waits_for_company(database, before):
    statements = []
    await database.write(lambda tx: tx.set_trace_callback(statements.append))
    await asyncio.gather(*(database.write(add_server(n)) for n in range(1, before + 1)))
    statements.clear()

    first = asyncio.create_task(database.write(add_server(100)))
    for _ in range(3):  # by now its commit has begun, unless it waits
        await asyncio.sleep(0)
    await asyncio.gather(first, database.write(add_server(101)))
    assert statements.count("COMMIT") == 2


async def test_a_write_that_fails_is_undone_alone(database):
    def half(tx):
        add_server(2)(tx)
        raise ZeroDivisionError

    outcomes = await asyncio.gather(
        *map(database.write, (add_server(1), half, add_server(3))), return_exceptions=True
    )
    assert isinstance(outcomes[1], ZeroDivisionError)
    assert await server_ids(database) == [1, 3]


async def test_nothing_is_answered_or_read_before_its_commit(database):
    entered, release = threading.Event(), threading.Event()
    first = asyncio.create_task(database.write(add_server(1)))
    second = asyncio.create_task(database.write(lambda tx: (entered.set(), release.wait(5))))
    await asyncio.to_thread(entered.wait)
    assert await server_ids(database) == []
    assert not first.done()
    first.cancel()
    release.set()
    await second
    assert await server_ids(database) == [1]


async def test_a_full_database_fails_the_whole_commit_and_recovers(database):
    def fill(tx):
        tx.execute("PRAGMA max_page_count = 1")
        SERVERS.add(tx, Server(2, "x" * 100_000))

    outcomes = await asyncio.gather(
        database.write(add_server(1)), database.write(fill), return_exceptions=True
    )
    assert [type(it) for it in outcomes] == [Unavailable, Unavailable]
    await database.write(add_server(3))
    assert await server_ids(database) == [3]


async def test_a_locked_database_refuses_writes_but_still_reads(database, tmp_path):
    with closing(sqlite3.connect(tmp_path / "new folder" / "games.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(Unavailable, match="locked"):
            await database.write(add_server(1))
        assert await server_ids(database) == []


@pytest.mark.parametrize(("table", "row"), [(GAMES, GAME), (BRIDGES, BRIDGE)])
async def test_the_schema_allows_one_live_game_of_a_kind_per_channel(database, table, row):
    await database.write(lambda tx: [table.add(tx, it) for it in (row, row._replace(state="over"))])
    with pytest.raises(sqlite3.IntegrityError):
        await database.write(lambda tx: table.add(tx, row))


async def test_a_stale_write_to_the_log_cannot_land(database):
    game = await database.write(lambda tx: GAMES.add(tx, GAME))
    entries = [LoggedMove("e2e4", 9), LoggedMove("e7e5"), LoggedMove(None)]
    await database.write(lambda tx: chess_games.append(tx, game.id, 0, entries))
    with pytest.raises(sqlite3.IntegrityError):
        await database.write(lambda tx: chess_games.append(tx, game.id, 2, [LoggedMove("g1f3")]))
    assert await database.read(lambda tx: chess_games.standing_moves(tx, game.id)) == ([("e2e4", 9)], 3)
    assert await database.read(lambda tx: chess_games.standing_uci(tx, game.id)) == (["e2e4"], 3)


async def test_what_a_move_looks_up_is_indexed(database):
    def plans(tx):
        queries = []
        tx.set_trace_callback(queries.append)
        for look_up in (
            chess_games.live_in,
            chess_games.latest_in,
            chess_games.unfinished_of,
            bridges.live_in,
        ):
            look_up(tx, 1)
        chess_games.within_reach(tx, 1, 2, 3, None, 25)
        tx.set_trace_callback(None)
        return [row[3] for query in queries for row in tx.execute(f"EXPLAIN QUERY PLAN {query}")]

    steps = await database.read(plans)
    assert len(steps) >= 9
    assert [step for step in steps if step.startswith("SCAN") or "chess_by_guild" in step] == []


async def test_long_reads_hold_up_nothing_and_only_two_run_at_once(database):
    loop, began, release = asyncio.get_running_loop(), asyncio.Queue(), threading.Event()

    def long_read(tx):
        before = len(SERVERS.all(tx, "true"))
        loop.call_soon_threadsafe(began.put_nowait, None)
        assert release.wait(60)
        return before, len(SERVERS.all(tx, "true"))

    reads = asyncio.gather(*(database.read_apart(long_read) for _ in range(3)))
    try:
        async with asyncio.timeout(30):
            for _ in range(2):
                await began.get()
            await database.write(add_server(1))
            assert await server_ids(database) == [1]
    finally:
        release.set()
    assert await reads == [(0, 0), (0, 0), (1, 1)]  # each saw one snapshot, and the third began late


async def test_a_read_apart_cannot_write_and_always_gives_up_its_connection(database):
    used = []

    def write(tx):
        used.append(tx)
        add_server(1)(tx)

    for _ in range(3):
        with pytest.raises(Unavailable, match="readonly"):
            await database.read_apart(write)
    assert await database.read_apart(lambda tx: SERVERS.all(tx, "true")) == []
    assert len(set(used)) == 3
