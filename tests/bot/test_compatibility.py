"""What a release stored, and the buttons that it posted, must work in every later one.

The files under `formats/` were written by the release that introduced each format. Never regenerate them.
"""

import json
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from games.chess.pgn.reading import read_pgn
from games.core.play_time import DAY
from storage.db.schema import prepare
from tests.bot.club import NOON, Club, is_error, pinged
from tests.wire import Channel, Message, User
from tests.wire.model import PUBLIC_THREAD

FORMATS = Path(__file__).with_name("formats")
ANN, BOB, CAT = User("ann", id=1), User("bob", id=2), User("cat", id=3)


def restored(folder, name):
    with closing(sqlite3.connect(folder / "games.db")) as connection:
        connection.executescript((FORMATS / f"{name}.sql").read_text(encoding="utf-8"))
    club = Club(folder / "games.db")
    for user in (ANN, BOB):
        club.know(user)
    return club


def channel(club, channel_id):
    return club.channels.setdefault(channel_id, Channel(0, id=channel_id))


async def test_the_records_of_format_1_open_whole(tmp_path):
    async with restored(tmp_path, 1) as club:
        at = channel(club, 11)
        stats = (await club.do(BOB, "stats", at)).content
        assert "1662? (provisional)\nAgainst people: 1 won" in stats
        assert "Bridges crossed: 1 · daily streak 1" in stats
        pgn = read_pgn((await club.do(ANN, "chess export", at, game="1")).files[0].data)
        assert (pgn.line.moves, pgn.result) == (("f2f3", "e7e5", "g2g4", "d8h4"), "0-1")
        assert "`2. g4??`" in (await club.do(ANN, "chess review", at, game="1")).content
        assert "The game went `2. g4??`" in (await club.do(ANN, "puzzle train", at)).content
        assert "Barnes Opening: 0 won" in (await club.do(ANN, "insights", at)).content
        assert "White 9:35 · Black 10:00" in (await club.do(ANN, "chess board", channel(club, 12))).content
        assert "best move" in (await club.do(ANN, "puzzle status", at)).content
        assert club.logged == club.rejected == []


async def test_the_buttons_of_format_1_keep_working(tmp_path):
    posted = json.loads((FORMATS / "1.json").read_text(encoding="utf-8"))
    async with restored(tmp_path, 1) as club:
        assert set(posted["actions"]) <= club.client._router.handlers.keys()
        for user_id, channel_id, custom_id, expected in posted["presses"]:
            button = {"type": 2, "style": 2, "label": "old", "custom_id": custom_id}
            old = Message(channel(club, channel_id), components=[{"type": 1, "components": [button]}])
            club.messages[old.id] = old
            answer = await club.tap({1: ANN, 2: BOB}[user_id], old, "old")
            assert not is_error(answer), answer.content
            assert expected.replace("<@1>", "ann").replace("<@2>", "bob") in answer.content
        assert club.logged == club.rejected == []


def in_play(folder):
    """Games 1 to 5 are in channels 21 to 25, a party in 26, and the computer's games 6 to 11 in 31 on."""
    club = restored(folder, "1-in-play")
    club.know(CAT)
    for channel_id in (20, *range(22, 27), *range(31, 37)):
        channel(club, channel_id)
    club.channels[21] = club.channels[20].thread(PUBLIC_THREAD, 21)
    return club


@pytest.mark.parametrize("name", ["1", "1-in-play", "1-bridges", "10"])
def test_an_upgrade_keeps_every_value(tmp_path, name):
    path = restored(tmp_path, name).path
    prepare(path)
    before = f"{path}.format-{name.partition('-')[0]}.bak"
    with closing(sqlite3.connect(before)) as old, closing(sqlite3.connect(path)) as new:
        if name == "10":  # its board was lost, so it now waits as any unreachable game does
            old.execute("UPDATE chess_games SET stranded = 1 WHERE id = 3")
        for (table,) in old.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            columns = [it[1] for it in old.execute(f"PRAGMA table_info({table})")]
            if table == "deadlines":
                columns.remove("kind")
            if table == "game_openings":  # a cache, which the next test sees filled again
                continue
            query = f"SELECT {', '.join(columns)} FROM {table}"
            assert Counter(old.execute(query)) <= Counter(new.execute(query)), table
        assert new.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert new.execute("PRAGMA foreign_key_check").fetchall() == []


async def test_the_openings_of_format_10_are_named_again(tmp_path):
    club, named = restored(tmp_path, 10), "SELECT * FROM game_openings WHERE family != ''"
    before = club.sql(named)
    async with club:
        for (player,) in club.sql("SELECT white_id FROM chess_games UNION SELECT black_id FROM chess_games"):
            if player:
                await club.do(User("player", id=player), "insights", channel(club, 11))
        assert club.sql(named) == before


async def test_the_computer_makes_the_moves_that_it_owed_under_format_1(tmp_path):
    club = in_play(tmp_path)
    prepare(club.path)
    owed = club.sql("SELECT subject FROM deadlines WHERE kind = 'chess-computer' ORDER BY subject")
    assert owed == [(6,), (7,), (8,), (9,), (11,)]
    async with club:
        assert club.sql("SELECT plies FROM chess_games WHERE id > 5") == [(1,), (2,), (1,), (2,), (0,), (1,)]
        assert [len(club.public(channel(club, it))) for it in range(31, 37)] == [1, 1, 1, 1, 0, 1]
        assert club.logged == []


async def test_the_clocks_of_format_1_run_on(tmp_path):
    async with in_play(tmp_path) as club:
        await club.wait(589)
        assert not club.public(channel(club, 21))
        await club.wait(1)
        assert "Rating of bob: 1500 → 1338" in club.public(channel(club, 21))[-1].content
        assert club.sql("SELECT sum(is_out) FROM party_members") == [(1,)]
        await club.wait(18 * 3600)
        assert "A reminder" in club.public(channel(club, 22))[0].content
        assert club.logged == []


async def test_the_games_of_format_1_play_on(tmp_path):
    async with in_play(tmp_path) as club:
        assert club.sql("SELECT id FROM chess_games WHERE imported") == [(3,)]
        exported = await club.do(ANN, "chess export", channel(club, 23))
        assert b'[Event "Club night"]' in exported.files[0].data
        assert "aborted" in (await club.do(ANN, "chess board", channel(club, 24))).content
        at = channel(club, 25)
        await club.play("Nf6 d3", BOB, ANN, at=at)
        for player in (BOB, ANN):
            undone = await club.do(player, "chess undo", at)
        assert "White 10:05 · Black 10:00" in undone.content
        party = (await club.do(CAT, "bridge status", channel(club, 26))).content
        assert all(it.name in party or f"<@{it.id}>" in party for it in (ANN, BOB, CAT))
        await club.services.places.close(20)
        assert club.sql("SELECT state, stranded FROM chess_games WHERE id = 1") == [("away", True)]
        assert club.logged == []


def bridges_in_play(folder):
    """Ann's daily is in channel 41, Bob's bridge in 42, a lobby in 43, and Bob, Ann and Cat's party in 44."""
    club = restored(folder, "1-bridges")
    club.wall = NOON + DAY
    club.know(CAT)
    for channel_id in range(41, 45):
        channel(club, channel_id)
    return club


async def step(club, user, channel_id, letters):
    for letter in letters:
        message = await club.do(user, "bridge move", channel(club, channel_id), direction=letter)
    return message


async def test_a_daily_of_format_1_is_finished_from_memory_and_its_streak_carries_over(tmp_path):
    async with bridges_in_play(tmp_path) as club:
        assert "[" not in (await club.do(ANN, "bridge daily", channel(club, 41))).content
        assert "[ " not in (await step(club, ANN, 41, "x")).content
        result = await step(club, ANN, 41, "DUUDUUDDU")
        assert "Attempts: 2 · streak: 2" in (await club.tap(ANN, result, "Share")).content
        await club.wait(DAY)
        assert "①" in (await club.do(ANN, "bridge daily", channel(club, 41))).content
        assert "streak: 3" in (await step(club, ANN, 41, [club.bridge_path()])).content
        assert club.logged == []
        assert all("Unknown Message" in it for it in club.rejected)  # the stand-in never saw the old posts


async def test_a_bridge_and_a_lobby_of_format_1_go_on(tmp_path):
    async with bridges_in_play(tmp_path) as club:
        assert "Total attempts: 2" in (await step(club, ANN, 42, "RDDDD")).content
        assert "Bridges crossed: 1" in (await club.do(BOB, "stats", channel(club, 42))).content
        await club.tap(ANN, await club.do(ANN, "bridge status", channel(club, 43)), "Start")
        assert "Everyone, pick a row" in club.public(channel(club, 43))[-1].content
        assert club.logged == club.rejected == []


async def test_a_party_of_format_1_goes_on_in_turn_from_the_last_safe_step(tmp_path):
    async with bridges_in_play(tmp_path) as club:
        assert is_error(await step(club, ANN, 44, "D"), "not your step")
        assert pinged(await step(club, BOB, 44, "DU")) == [ANN.id]
        await club.wait(59)
        assert pinged(club.public(channel(club, 44))[-1]) == [ANN.id]
        await club.wait(1)
        assert pinged(club.public(channel(club, 44))[-1]) == [CAT.id]
        await club.restart(down=DAY)
        assert "Winners: cat" in (await step(club, CAT, 44, "DU")).content
        for user, crossed in ((CAT, 1), (BOB, 0)):
            stats = (await club.do(user, "stats", channel(club, 44))).content
            assert f"Bridges crossed: {crossed}" in stats if crossed else "Bridges" not in stats
        assert club.logged == club.rejected == []
