"""Clocks and flags of games that are open in a browser, and what their channel is told."""

import asyncio
from contextlib import ExitStack

import pytest

from games.chess.browser import service
from games.chess.game import GameUpdate
from games.chess.store import TimeIsUp
from storage.db.errors import Unavailable
from tests.games.table import ANN, BOB, HERE, by


class Pages:
    """Players' sockets, which get every change as the server's do."""

    def __init__(self, table, game):
        self.table, self.id, self.browser = table, game.row.id, table.services.browser
        self.seats, self._stacks = {}, {}

    async def open(self, *people):
        for person in people:
            self._stacks[person] = stack = ExitStack()
            self.seats[person] = stack.enter_context(self.browser.seat(person, self.id))
        return await self.push()

    def close(self, *people):
        for person in people or list(self.seats):
            self._stacks.pop(person).close()
            del self.seats[person]

    async def push(self):
        for _ in range(2):  # a clock that starts is a change too
            await asyncio.gather(*(self.browser._tasks - {self.browser._ticking}))
            game = await self.table.game(self.id)
            for seat in self.seats.values():
                seat.sent(game)
        return game

    async def pass_time(self, seconds, *, discord=True):
        """With no `discord`, play time stands still, and the scheduler serves nothing."""
        time = self.table.services.time
        for _ in range(round(seconds * 10)):
            stretch = time._stretch
            if discord:
                time._stretch = stretch._replace(end=self.table.wall + 10)
            else:
                time.pause()
            self.table.wall = round(self.table.wall + 0.1, 1)
            self.browser.tick()
            if self.browser._tasks - {self.browser._ticking}:
                await self.push()

    async def move(self, person, move, lag=0, think=0, **how):
        await self.pass_time(lag, **how)
        self.seats[person].acknowledged((await self.table.game(self.id)).row.version)
        await self.pass_time(think, **how)
        await self.seats[person].act(by(person), lambda it: self.table.services.playing.move(it, move))
        return await self.push()


@pytest.fixture
async def pages(table, monkeypatch):
    monkeypatch.setattr(service, "_TICK_SECONDS", 3600)
    pages = Pages(table, await table.duel("e4 e5", clock="1+0", rated=True))
    yield pages
    pages.close()


async def test_a_player_is_charged_their_thinking_and_not_their_lag(pages):
    await pages.open(ANN, BOB)
    await pages.move(ANN, "Nf3", lag=0.4, think=2)
    game = await pages.move(BOB, "Nc6", lag=0, think=1)
    assert (game.row.white_left, game.row.black_left) == pytest.approx((58, 59), abs=0.01)


async def test_a_page_that_holds_back_its_word_gains_only_the_quota_even_by_reconnecting(pages):
    await pages.open(ANN, BOB)
    for white, black in zip(["Nf3", "Nc3", "d3", "h3"], ["Nc6", "Nf6", "d6", "h6"], strict=True):
        await pages.move(ANN, white, lag=5)
        game = await pages.move(BOB, black)
        pages.close(ANN)
        await pages.open(ANN)
    assert game.row.white_left == pytest.approx(60 - 4 * 5 + (3 + 3) * 0.62, abs=0.01)


async def test_the_turn_begins_when_the_page_is_sent_the_move_although_the_channel_fails(pages, table):
    await pages.open(BOB)
    table.failing.add(HERE.channel_id)
    await table.services.playing.move(by(ANN), "Nf3")
    assert pages.browser.clocks(await pages.push()) == (60, 60, False)
    assert (await pages.move(BOB, "Nc6", think=3)).row.black_left == pytest.approx(57, abs=0.01)


@pytest.mark.parametrize("discord", [True, False])
async def test_a_flag_falls_within_half_a_second_with_or_without_discord(pages, table, discord):
    await pages.open(ANN, BOB)
    await pages.pass_time(59.9, discord=discord)
    game = await table.game(pages.id)
    assert (game.row.state, pages.browser.clocks(game).white) == ("live", pytest.approx(0.1, abs=0.01))
    await pages.pass_time(0.4, discord=discord)
    assert (await table.game(pages.id)).row.reason == "time"


async def test_while_discord_is_down_both_are_charged_and_the_time_is_not_given_back(pages, table):
    await pages.open(ANN, BOB)
    pages.seats[ANN].acknowledged(2)
    await pages.pass_time(3)
    table.services.time.rewind()
    await pages.move(ANN, "Nf3", think=4, discord=False)
    game = await pages.move(BOB, "Nc6", think=12, discord=False)
    assert (game.row.white_left, game.row.black_left) == pytest.approx((53, 48), abs=0.01)


async def test_with_one_player_in_discord_its_outage_stops_the_clock(pages, table):
    game, heard = await pages.open(ANN), []
    table.services.feed.subscribe("chess", lambda _: heard.append(pages.browser.clocks(game).running))
    await pages.pass_time(70, discord=False)
    assert (heard, pages.browser.clocks(game)) == ([None], (60, 60, None))
    table.services.time.beat(table.services.time.next_beat())
    await pages.pass_time(1)
    assert (heard, pages.browser.clocks(game).white) == ([None, True], pytest.approx(59, abs=0.01))


async def test_the_bots_own_trouble_is_not_charged(pages, table):
    await pages.open(ANN, BOB)
    table.services.time.pause()
    table.wall += 30  # the process stood still
    pages.browser.tick()
    await pages.pass_time(14, discord=False)

    def unwritable(tx):
        tx.execute("PRAGMA defer_foreign_keys = ON")
        tx.execute("INSERT INTO chess_log VALUES (99, 1, 'e2e4', NULL)")

    with pytest.raises(Unavailable):
        await table.write(unwritable)
    assert (await pages.move(ANN, "Nf3", think=10, discord=False)).row.white_left == 60


async def test_a_move_after_the_flag_is_refused_in_an_outage_too(pages, table, monkeypatch):
    await pages.open(ANN, BOB)
    pages.seats[ANN].acknowledged(2)
    await pages.pass_time(56, discord=False)
    monkeypatch.setattr(pages.browser, "_is_due", lambda *_: False)
    with pytest.raises(TimeIsUp):
        await pages.move(ANN, "Nf3", think=4.1, discord=False)


async def test_while_both_are_there_the_channel_gets_one_quiet_board_and_then_the_result(pages, table):
    await pages.open(ANN, BOB)
    table.shown.clear()
    for person, move in zip([ANN, BOB] * 2, ["Bc4", "Nc6", "Qh5", "Nf6"], strict=True):
        await pages.move(person, move, think=0.5)
        await table.services.scheduler.run_due()
    await pages.seats[ANN].act(by(ANN), table.services.offers.draw)
    await table.wait(2)
    assert [(it.event, it.game.row.plies) for it in table.news()] == [("shown", 6)]
    await pages.move(ANN, "Qxf7")
    await table.wait(10)
    assert [it.event for it in table.news()] == ["shown", "ended"]


async def test_an_opponent_in_discord_is_called_at_once(pages, table):
    await pages.open(ANN)
    game = await pages.move(ANN, "Nf3")
    await table.services.scheduler.run_due()
    assert table.news()[-1] == GameUpdate(table.news()[-1].game, "moved")
    assert table.news()[-1].game.row.version == game.row.version


@pytest.mark.parametrize(("has_seen", "event"), [(True, "shown"), (False, "moved")])
async def test_a_page_that_dies_before_it_shows_the_move_has_its_player_called(pages, table, has_seen, event):
    await pages.open(ANN, BOB)
    game = await pages.move(ANN, "Nf3")
    if has_seen:
        pages.seats[BOB].acknowledged(game.row.version)
    pages.close(BOB)
    await pages.push()
    await table.wait(3)
    assert table.news()[-1].event == event
