"""A game begins with nobody asking."""

import sqlite3
from contextlib import closing

import pytest

from games.chess.game import GameUpdate, Waiting
from games.chess.setup import CannotPlayYourself
from games.core.caller import Place
from games.core.play_time import DAY, MINUTE
from storage.db.schema import migrations
from tests.games.table import ANN, BOB, CAT, DAN, GUILD, HERE, THERE, THREAD, by


async def test_a_free_channel_takes_the_game_and_is_shown_its_board(table):
    game = await table.seat(BOB, ANN, clock="3+2", rated=True)
    assert (game.row.state, game.place, game.row.white_id, game.row.black_id) == ("live", HERE, BOB, ANN)
    assert [(type(it), it.event) for it in table.news(HERE)] == [(GameUpdate, "started")]
    assert (await table.play(game, "e4 e5")).row.plies == 2


@pytest.mark.parametrize("busy", [HERE, THREAD])
async def test_beside_a_busy_channel_or_thread_it_gets_a_thread(table, busy):
    first = await table.duel("e4", at=busy)
    second = await table.seat(CAT, DAN, at=busy)
    assert (second.row.state, second.row.parent_id) == ("live", HERE.channel_id)
    assert second.place not in (HERE, THREAD)
    assert [it.event for it in table.news(second.place)] == ["started"]
    assert [(type(it), it.state) for it in table.news(HERE)] == [(Waiting, "seated")]
    assert await table.game(first) == first


async def test_many_games_seated_at_once_each_get_a_place(table):
    table.failing.add(HERE.channel_id)
    games = [await table.seat(10 + n, 20 + n) for n in range(5)]
    table.failing.clear()
    await table.restart()
    await table.wait(1)
    games = [await table.game(it) for it in games]
    assert {it.row.state for it in games} == {"live"}
    assert len({it.place for it in games}) == 5


async def test_a_thread_that_is_asked_for_leaves_the_channel_free(table):
    game = await table.seat(thread=True)
    assert game.row.parent_id == HERE.channel_id
    assert (await table.duel(white=CAT, black=DAN)).place == HERE


async def test_with_no_thread_to_be_had_it_waits_untimed_for_either_player(table):
    table.makes_threads = False
    game = await table.seat(thread=True, clock="3+0", conditions={"no_show": "forfeit"})
    assert [it.state for it in table.news(HERE)] == ["no-room"]
    await table.wait(30 * DAY)
    resumed = await table.do(table.services.offers.resume(by(BOB, THERE), game.row.id))
    assert (resumed.row.state, resumed.place) == ("live", THERE)


async def test_the_wait_for_a_first_move_starts_when_the_board_arrives(table):
    table.failing.add(HERE.channel_id)
    game = await table.seat(clock="3+0")
    await table.wait(DAY)
    table.failing.clear()
    await table.wait(1)
    await table.wait(15 * MINUTE - 1)
    assert (await table.game(game)).row.state == "live"
    await table.wait(1)
    assert (await table.game(game)).row.walkout == "no-show"


async def test_a_thread_that_comes_after_the_game_was_resumed_is_not_taken(table):
    table.failing.add(HERE.channel_id)
    game = await table.seat(thread=True)
    await table.do(table.services.offers.resume(by(ANN, THERE), game.row.id))
    table.failing.clear()
    await table.wait(1)
    assert ((await table.game(game)).place, table.news(HERE)) == (THERE, [])


async def test_a_refused_seating_leaves_nothing_behind(table):
    with pytest.raises(CannotPlayYourself):
        await table.seat(ANN, ANN, at=Place(GUILD, 50))
    assert table.sql("SELECT id FROM chess_games") == table.sql("SELECT kind FROM letters") == []


def test_an_upgrade_keeps_a_games_wait_for_its_thread():
    scripts = migrations()
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript("\n".join(scripts[:10]))
        for game, state in ((1, "wanted"), (2, "seated")):
            facts = f'{{"state":"{state}"}}'
            db.execute("INSERT INTO letters VALUES ('chess-table', ?, 7, 10, ?, 1, 0, 0, 0)", (game, facts))
        db.executescript("\n".join(scripts[10:]))
        assert db.execute("SELECT kind, subject FROM deadlines").fetchall() == [("chess-thread", 1)]
        assert db.execute("SELECT subject FROM letters").fetchall() == [(2,)]
