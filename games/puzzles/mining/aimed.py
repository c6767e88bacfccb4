"""Mining for what a set is short of. A line is labelled first, and proved only if it is wanted."""

import random
from collections import Counter
from collections.abc import AsyncIterator, Iterable

import chess

from games.chess.engine.engines import Engines
from games.chess.engine.evaluation import Evaluation
from games.puzzles.mining.proof import SOLVE_NODES, Solution, confirm, solve, suggested
from games.puzzles.mining.puzzle import MinedPuzzle, make_puzzle
from games.puzzles.mining.refining import refine
from games.puzzles.mining.scout import Scout
from games.puzzles.mining.sparring import HARD, spar
from games.puzzles.picking import THEMES

_LEAST_OF_A_THEME, _LEAST_HARD, _HARD_RATING = 30, 100, 2000
_UNLABELLED = {"defensiveMove", "quietMove", "zugzwang"}  # only imported puzzles have these
_TRIES_OF_AN_IDEA = 2


class Shortage:
    """How many more puzzles each theme needs, and how many more hard ones."""

    def __init__(self, puzzles: Iterable[MinedPuzzle]) -> None:
        self.missing = Counter({theme: _LEAST_OF_A_THEME for theme in THEMES if theme not in _UNLABELLED})
        self.missing[HARD] = _LEAST_HARD
        self._known: set[str] = set()
        for puzzle in puzzles:
            self.add(puzzle)

    def wants(self, puzzle: MinedPuzzle) -> bool:
        return puzzle.id not in self._known and any(kind in self.missing for kind in _kinds(puzzle))

    def add(self, puzzle: MinedPuzzle) -> None:
        self._known.add(puzzle.id)
        self.missing -= Counter(_kinds(puzzle))


class AimedHarvest:
    def __init__(self, scout: Scout, engines: Engines, rng: random.Random, shortage: Shortage) -> None:
        self.tally: Counter[str] = Counter()
        self._scout = scout
        self._engines = engines
        self._rng = rng
        self._shortage = shortage

    async def puzzles(self) -> AsyncIterator[MinedPuzzle]:
        """Until nothing is short."""
        while missing := self._shortage.missing:
            (aim,) = self._rng.choices(list(missing), list(missing.values()))
            self.tally["games"] += 1
            tries: Counter[chess.Square] = Counter()  # an idea is known by where its first move lands
            for board, survey in spar(self._scout, aim, self._rng):
                self.tally["positions"] += 1
                if puzzle := await self._examine(board, survey, tries):
                    self._shortage.add(puzzle)
                    yield puzzle

    async def _examine(
        self, board: chess.Board, survey: list[Evaluation], tries: Counter[chess.Square]
    ) -> MinedPuzzle | None:
        for evaluation in survey:  # the least bad mistake first
            if not (guess := suggested(board, evaluation)):
                continue
            setup, idea = evaluation.moves[0], guess.moves[0].to_square
            if len(guess.moves) == 1 and not guess.mates and idea == setup.to_square:  # a mere gift
                continue
            if tries[idea] < _TRIES_OF_AN_IDEA and self._shortage.wants(make_puzzle(board, setup, guess)):
                tries[idea] += 1
                if puzzle := await self._prove(board, setup, guess):
                    tries[idea] = _TRIES_OF_AN_IDEA
                    return puzzle
        return None

    async def _prove(self, board: chess.Board, setup: chess.Move, guess: Solution) -> MinedPuzzle | None:
        def is_wanted(board: chess.Board) -> bool:
            return self._shortage.wants(make_puzzle(board, setup, guess))

        self.tally["ideas"] += 1
        if not (before := await refine(self._scout, self._rng, board, setup, guess, is_wanted)):
            return None
        self.tally["refined"] += 1
        solution = await solve(before, setup, self._engines, SOLVE_NODES)
        if not solution or not self._shortage.wants(puzzle := make_puzzle(before, setup, solution)):
            return None
        self.tally["checked"] += 1
        return puzzle if await confirm(before, (setup, *solution.moves), self._engines) else None


def _kinds(puzzle: MinedPuzzle) -> tuple[str, ...]:
    return (*puzzle.themes, HARD) if puzzle.rating >= _HARD_RATING else puzzle.themes
