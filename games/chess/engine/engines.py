"""The one door to the computer's moves, hints and analysis."""

import logging
import os
import random
import time
from collections.abc import Callable
from contextlib import suppress

import chess

from games.chess.engine.book import book_moves
from games.chess.engine.breaker import StockfishFailed
from games.chess.engine.evaluation import MATE, Evaluation
from games.chess.engine.levels import (
    BOOK_CANDIDATES,
    LEVELS,
    STRONGEST_BUILT_IN,
    BuiltIn,
    Outside,
    choose,
    choose_like_a_person,
)
from games.chess.engine.search import score_moves
from games.chess.engine.stockfish import PositionNotAnalysable, Stockfish
from games.chess.rules.line import Line
from games.core.refusal import Refusal
from games.core.work_queue import Priority
from games.core.workers import WorkerFailed, Workers

_log = logging.getLogger(__name__)

STOCKFISH_RULES = ("standard", "chess960")
_PROCESSES = 2 if (os.cpu_count() or 1) > 2 else 1  # of each kind; one core is the bot's
_QUEUE = 256  # for each person; more than the computer moves that the scheduler runs at once
_TIMEOUT = 15.0  # many times what a search takes, since it yields the CPU to everything else
_HINT = Outside(nodes=120_000, candidates=1, temperature=1)


class StockfishMissing(Refusal):
    pass


class LevelNeedsStandardRules(Refusal):
    level: int
    rules: str


class ReviewNeedsStandardRules(Refusal):
    rules: str


class Engines:
    """Starts no process until one is needed. Whatever searches may raise `TooBusy`.

    Moves go before hints, and hints before analysis. Within each, every `person` gets a turn in order.
    """

    def __init__(
        self,
        stockfish: str | None,
        rng: random.Random,
        timeout: float = _TIMEOUT,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._stockfish = Stockfish(stockfish, _PROCESSES, _QUEUE, timeout, clock) if stockfish else None
        self._workers = Workers(_PROCESSES, _QUEUE, timeout)
        self._rng = rng

    def require(self, level: int, rules: str) -> None:
        if isinstance(LEVELS[level], Outside):
            if rules not in STOCKFISH_RULES:
                raise LevelNeedsStandardRules(level, rules)
            if not self._stockfish:
                raise StockfishMissing

    def require_analysis(self, rules: str) -> None:
        if rules not in STOCKFISH_RULES:
            raise ReviewNeedsStandardRules(rules)
        if not self._stockfish:
            raise StockfishMissing
        self._stockfish.require_ready()

    async def move(self, line: Line, level: int, *, person: int | None) -> chess.Move:
        """A move in an unfinished game. Where Stockfish is gone or broken, the built-in search plays on."""
        player = LEVELS[level]
        if isinstance(player, BuiltIn):
            player = player.for_one_move(self._rng)
        elif book_moves(line):
            player = player._replace(candidates=BOOK_CANDIDATES)
        scores, temperature = await self._score(line, player, person, Priority.MOVE)
        return choose_like_a_person(line, scores, temperature, self._rng)

    async def hint(self, line: Line, *, person: int | None) -> chess.Move:
        scores, temperature = await self._score(line, _HINT, person, Priority.HINT)
        return choose(line.board, scores, temperature, self._rng)

    async def analyse(
        self, board: chess.Board, *, nodes: int, multipv: int = 1, person: int | None
    ) -> list[Evaluation]:
        """Up to `multipv` moves, best first, or one evaluation with no line where there is no move.

        The board's move stack tells it about repetitions.
        """
        return await self._analyse(board, nodes, multipv, person, Priority.REVIEW)

    async def assess(
        self,
        board: chess.Board,
        *,
        nodes: int,
        multipv: int = 1,
        person: int | None,
        soon: bool = False,
    ) -> list[Evaluation]:
        """As `analyse`, in the centipawns that winning chances are reckoned from.

        With `soon`, for someone who is waiting, it goes before reviews.
        """
        found = await self._analyse(board, nodes, multipv, person, Priority.HINT if soon else Priority.REVIEW)
        assert self._stockfish
        return [it.stretched(self._stockfish.scale) for it in found]

    def waiting(self, priority: Priority) -> int:
        """How many searches have not had their turn."""
        return sum(pool.waiting(priority) for pool in (self._workers, self._stockfish) if pool)

    async def name(self) -> str | None:
        return await self._stockfish.name() if self._stockfish else None

    async def close(self) -> None:
        await self._workers.close()
        if self._stockfish:
            await self._stockfish.close()

    async def _analyse(
        self, board: chess.Board, nodes: int, multipv: int, person: int | None, priority: Priority
    ) -> list[Evaluation]:
        if not self._stockfish:
            raise StockfishMissing
        if board.is_checkmate():
            return [Evaluation(-MATE if board.turn == chess.WHITE else MATE, "")]
        if board.is_stalemate():
            return [Evaluation(0, "")]
        return await self._stockfish.search(board, nodes, multipv, person=person, priority=priority)

    async def _score(
        self, line: Line, level: BuiltIn | Outside, person: int | None, priority: Priority
    ) -> tuple[dict[chess.Move, int], float]:
        """The moves to choose among, and the temperature of whichever engine answered."""
        if isinstance(level, BuiltIn):
            scores = await self._ask_built_in(line, level, person, priority)
        elif not (scores := await self._ask_stockfish(line, level, person, priority)):
            return await self._score(line, STRONGEST_BUILT_IN, person, priority)
        return scores, level.temperature

    async def _ask_built_in(
        self, line: Line, level: BuiltIn, person: int | None, priority: Priority
    ) -> dict[chess.Move, int]:
        try:
            return await self._workers.run(score_moves, line, level, person=person, priority=priority)
        except WorkerFailed as error:
            _log.warning("Searching again in a new worker: %r", error.__cause__ or error)
            return await self._workers.run(score_moves, line, level, person=person, priority=priority)

    async def _ask_stockfish(
        self, line: Line, level: Outside, person: int | None, priority: Priority
    ) -> dict[chess.Move, int]:
        """Empty when Stockfish cannot help."""
        if self._stockfish and line.rules in STOCKFISH_RULES:
            with suppress(StockfishFailed, PositionNotAnalysable):
                found = await self._stockfish.search(
                    line.full_board(), level.nodes, level.candidates, person=person, priority=priority
                )
                return {evaluation.moves[0]: evaluation.score_for(line.board.turn) for evaluation in found}
        return {}
