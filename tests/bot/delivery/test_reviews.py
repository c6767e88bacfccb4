"""A review that takes longer than its interaction lasts still shows."""

import asyncio

import pytest

from games.chess.engine.evaluation import Evaluation
from games.chess.engine.stockfish import Stockfish
from tests.bot.club import ANN, FOOLS_MATE
from tests.wire import UNAVAILABLE, Fault


@pytest.mark.parametrize("lapse", ["on time", "early"])
@pytest.mark.slow
async def test_a_review_that_outlasts_its_token_is_posted_once(club, monkeypatch, lapse):
    may_finish = asyncio.Event()

    async def search(self, board, nodes, multipv):
        await may_finish.wait()
        return [Evaluation(0, next(iter(board.legal_moves)).uci())]

    monkeypatch.setattr(Stockfish, "_search_once", search)
    monkeypatch.setattr("bot.cogs.chess.commands.files._PROGRESS_SECONDS", 0.01)
    club.stockfish = "unused"
    await club.restart()
    await club.duel(FOOLS_MATE)
    progress = (await club.slash(ANN, club.here, "chess review")).messages[-1]
    if lapse == "on time":
        monkeypatch.setattr("bot.delivery.exchange.TOKEN_SECONDS", 0)
        await club.until(lambda: "I will post it here" in progress.content)
    club.age_tokens()
    club.faults.append(Fault("POST /channels/*/messages", UNAVAILABLE, after=True))
    may_finish.set()
    await club.settle()
    await club.retries()
    assert (len(club.saying("'s accuracy")), club.faults) == (1, [])
    assert club.newest.files
