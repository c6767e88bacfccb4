"""Reviews that compete for a stand-in engine."""

import asyncio
from contextlib import suppress
from itertools import count

import pytest

from games.chess.engine.evaluation import Evaluation
from games.chess.engine.stockfish import Stockfish
from games.chess.pgn.game import PgnGame
from games.chess.review import service as reviews
from games.chess.review.service import TooManyReviews
from games.core.caller import Caller, Place
from games.core.work_queue import TooBusy
from games.services import open_services
from tests.benchmarks.load import line


class Desk:
    """Its engine searches only as often as `allow` has said."""

    def __init__(self, services):
        self._services, self._channels = services, count(1)
        self._allowed = asyncio.Semaphore(0)

    async def search(self, board, nodes, multipv):
        await self._allowed.acquire()
        return [Evaluation(0, next(iter(board.legal_moves)).uci())]

    def allow(self, searches):
        for _ in range(searches):
            self._allowed.release()

    async def review(self, person, plies):
        caller = Caller(person, Place(1, channel := next(self._channels)), "en")
        update = await self._services.records.bring_in(caller, PgnGame(line(channel, plies), {}, "1-0", ()))
        return (await self._services.reviews.review(caller, update.game.row.id)).result


@pytest.fixture
async def desk(tmp_path, monkeypatch):
    monkeypatch.setattr("games.chess.engine.engines._PROCESSES", 1)
    async with open_services(tmp_path / "games.db", "unused") as services:
        desk = Desk(services)
        monkeypatch.setattr(Stockfish, "_search_once", desk.search)
        yield desk


@pytest.mark.parametrize(("people", "ahead"), [((1, 1, 1, 1), 1), ((1, 1, 2, 2), 2), ((1, 2, 3, 4), 4)])
async def test_a_short_review_beside_long_ones_needs_only_its_share(desk, people, ahead):
    long = []
    for person in people:
        with suppress(TooManyReviews):
            long.append(await desk.review(person, 60))
    short = await desk.review(9, 9)
    desk.allow(10 * (ahead + 1))
    report = await asyncio.wait_for(short.task, 60)
    assert len(report.chances) == 10
    assert sum(it.done for it in long) == 10 * ahead


async def test_a_person_has_two_reviews_at_once(desk):
    first, second = await desk.review(1, 2), await desk.review(1, 2)
    with pytest.raises(TooManyReviews, match="limit=2"):
        await desk.review(1, 2)
    desk.allow(6)
    await asyncio.gather(first.task, second.task)
    assert (await desk.review(1, 2)).total == 3


async def test_all_reviews_together_are_bounded(desk, monkeypatch):
    monkeypatch.setattr(reviews, "_REVIEWS_AT_ONCE", 3)
    for person in (1, 2, 3):
        await desk.review(person, 2)
    with pytest.raises(TooBusy):
        await desk.review(4, 2)
