"""A clock runs only while its player can see the board, and a takeback gives nobody time."""

import asyncio
from functools import partial

import pytest

from games.chess.engine.engines import Engines
from games.chess.game import GameUpdate
from games.chess.notices import notice_of
from games.chess.setup import Setup
from games.core.caller import Place, Ref
from games.core.outbox import Delivered
from games.core.play_time import DAY, HOUR
from storage.chess_games import GAMES
from tests.games.table import ANN, BOB, GUILD, HERE, THERE, by


async def think_and_play(table, game, *turns):
    for seconds, move in turns:
        await table.wait(seconds)
        game = await table.play(game, move)
    return game


async def take_back(table, asker):
    await table.services.offers.undo(by(asker))
    return await table.do(table.services.offers.undo(by(ANN + BOB - asker)))


def clocks(game):
    return game.row.white_left, game.row.black_left


@pytest.mark.parametrize("restart", [False, True])
async def test_a_move_that_stands_unseen_costs_the_opponent_nothing(table, restart):
    game = await table.duel("e4 e5", clock="3+0", rated=True)
    table.failing.add(HERE.channel_id)
    await table.play(game, "Nf3")
    await table.wait(DAY)
    if restart:
        await table.restart(down=HOUR)
    table.failing.clear()
    await table.wait(1)
    await table.wait(179)
    assert (await table.game(game)).row.state == "live"
    await table.wait(1)
    assert (await table.game(game)).row.result == "1-0"


async def test_the_late_delivery_of_an_older_board_starts_no_clock(table):
    game = await table.duel("e4 e5", clock="3+0")
    await table.services.playing.move(by(ANN), "Nf3")
    (older,) = await table.read(lambda tx: table.services.outbox.waiting_in(tx, HERE.channel_id))
    await table.services.playing.move(by(BOB), "Nc6")
    await table.services.outbox.settle([Delivered(older, 1, table.services.time.now())])
    assert (await table.game(game)).is_held


async def test_a_reminder_and_a_result_outlast_a_failing_channel(table):
    game = await table.duel("e4 e5", clock="1d", rated=True)
    for seconds, event in ((18 * HOUR, "reminder"), (6 * HOUR, "ended")):
        table.failing.add(HERE.channel_id)
        await table.wait(seconds)
        await table.restart()
        table.failing.clear()
        await table.wait(1)
        assert table.news()[-1].event == event
    assert (len(table.news()), len((await table.game(game)).rating_changes)) == (2, 2)


async def test_a_clock_whose_board_was_seen_runs_on_although_its_reminder_cannot_be_posted(table):
    game = await table.duel("e4 e5", clock="1d", rated=True)
    table.forbidden.add(HERE.channel_id)
    await table.wait(18 * HOUR)
    await table.wait(6 * HOUR - 1)
    assert (await table.game(game)).row.state == "live"
    await table.wait(1)
    game = await table.game(game)
    assert (game.row.result, game.row.reason, len(game.rating_changes)) == ("0-1", "time", 2)


@pytest.mark.parametrize(("asker", "plies"), [(BOB, 5), (ANN, 4)])
async def test_a_takeback_restores_both_clocks(table, asker, plies):
    game, seen = await table.duel("e4 e5", clock="3+10"), {}
    for turn in ((5, "Nf3"), (20, "Nc6"), (30, "Bb5"), (1, "a6")):
        game = await think_and_play(table, game, turn)
        seen[game.row.plies] = clocks(game)
    await table.wait(40)
    await table.restart()
    undone = await take_back(table, asker)
    assert (undone.row.plies, clocks(undone)) == (plies, seen[plies])


@pytest.mark.parametrize("opening", ["", "e4 e5"])
async def test_moving_and_undoing_gains_no_time(table, opening):
    game = await table.duel(opening, clock="3+30")
    for _ in range(3):
        await table.play(game, "Nf3 Nc6")
        assert clocks(await take_back(table, ANN)) == clocks(game) == (180, 180)


async def test_flags_fall_beside_300_computer_turns_that_are_stuck(table, monkeypatch):
    thinking = []

    async def stuck(self, line, level, person=None):
        thinking.append(person)
        await asyncio.Event().wait()

    monkeypatch.setattr(Engines, "move", stuck)
    game = await table.duel("e4 e5", clock="3+0")
    await table.wait(179)
    start, setup = table.services.starting.start, Setup(level=1, color="black")
    await asyncio.gather(*(start(by(n, Place(GUILD, n)), setup) for n in range(100, 400)))
    running = asyncio.create_task(table.services.scheduler.run(lambda: True))
    async with asyncio.timeout(10):
        while len(thinking) < 200:
            await asyncio.sleep(0.01)
        table.wall += 1
        table.services.scheduler.wake()
        while "ended" not in [it.event for it in table.news(HERE)]:
            await asyncio.sleep(0.01)
    running.cancel()
    await asyncio.wait([running])
    assert (await table.game(game)).row.reason == "time"


async def test_a_game_that_ends_before_its_board_is_seen_leaves_no_deadline(table):
    game = await table.duel("e4 e5", clock="3+0")
    await table.services.playing.move(by(ANN), "Nf3")
    await table.services.offers.resign(by(BOB), Ref(game.row.id, None))
    assert table.sql("SELECT * FROM deadlines WHERE kind = 'chess'") == []


@pytest.mark.parametrize(
    "change",
    [
        lambda game, time: game.put_away(time),
        lambda game, time: game.changed(stranded=True),
        lambda game, time: game.running(time.now() - 9),
        lambda game, time: game.changed(white_left=7, black_left=7),
        lambda game, time: game.changed(channel_id=THERE.channel_id),
        lambda game, time: game.changed(active_at=time.wall() + 1, absent_side=game.turn),
    ],
)
async def test_a_delivery_goes_by_the_game_as_it_is_stored_by_then(table, change):
    """A restart forgets the game as it was at its move, so both runs must end alike."""
    stored = []
    for at, restart in ((HERE, False), (Place(GUILD, 20), True)):
        game = await table.duel("e4 e5", clock="3+0", at=at)
        moved = (await table.services.playing.move(by(ANN, at), "Nf3")).game
        store, time = table.services.playing._store, table.services.time
        await table.write(partial(store.save, old=moved, new=change(moved, time)))
        if restart:
            table.failing.add(at.channel_id)
            await table.restart()
        await table.services.outbox.settle([Delivered(notice_of(GameUpdate(moved, "moved")), 1, time.now())])
        row = await table.read(lambda tx, game=game: GAMES.get(tx, game.row.id))
        due = table.sql("SELECT due FROM deadlines WHERE kind = 'chess' AND subject = ?", game.row.id)
        stored.append((row.state, row.stranded, row.turn_started, due))
        table.sql("DELETE FROM chess_games")
    assert stored[0] == stored[1]


async def test_an_earlier_turns_deadline_neither_reminds_nor_flags_too_soon(table):
    game = await think_and_play(table, await table.duel("e4 e5", clock="1d"), (10 * HOUR, "Nf3"))
    seen = []
    for seconds in (18 * HOUR - 1, 1, 6 * HOUR - 1, 1):
        await table.wait(seconds)
        row = (await table.game(game)).row
        seen.append((row.reminded, row.state))
    assert seen == [(False, "live"), (True, "live"), (True, "live"), (True, "over")]
