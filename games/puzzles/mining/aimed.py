"""Mining for what a set is short of. A line is labelled first, and proved only if it is wanted."""

import random
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from operator import itemgetter

import chess

from games.chess.engine.engines import Engines
from games.chess.engine.evaluation import Evaluation
from games.chess.motifs.material import is_in_danger
from games.chess.puzzle_finder.finder import MinedPuzzle, make_puzzle
from games.chess.puzzle_finder.proof import (
    LONGEST_MATE,
    LONGEST_TACTIC,
    SOLVE_NODES,
    WINNING,
    Solution,
    confirm,
    shortfall,
    solve,
    suggested,
)
from games.puzzles.mining.collecting import Find
from games.puzzles.mining.lengthening import last_moves, lead_ins
from games.puzzles.mining.only_moves import follow, has_zugzwang, is_obvious
from games.puzzles.mining.pawn_endings import pawn_ending
from games.puzzles.mining.refining import find_flaws, refine
from games.puzzles.mining.scout import Scout
from games.puzzles.mining.sparring import HARD, spar
from games.puzzles.picking import THEMES

_LEAST_OF_A_THEME, _LEAST_HARD, _HARD_RATING = 30, 100, 2000
_TRIES_OF_AN_IDEA = 2
_ENDINGS = 200  # take about as long as a game
_THREATS = 5  # followed in one position
_LEAD_INS, _LAST_MOVES, _GLANCE_NODES = 120, 20, 1_500
_PLAYABLE = -220  # centipawns
_NEARLY = 220  # centipawns short of a puzzle
_MOST_GROWTH = 650  # of a rating, that one more move is likely to bring
_OF_OFFERS = ("attraction", "sacrifice")


class Shortage:
    """How many more puzzles each theme needs, and how many more hard ones."""

    def __init__(self, puzzles: Iterable[MinedPuzzle]) -> None:
        self.missing = Counter(dict.fromkeys(THEMES, _LEAST_OF_A_THEME))
        self.missing[HARD] = _LEAST_HARD
        self._known: set[str] = set()
        for puzzle in puzzles:
            self.add(puzzle)

    def wants(self, puzzle: MinedPuzzle) -> bool:
        return puzzle.id not in self._known and any(kind in self.missing for kind in _kinds(puzzle))

    def add(self, puzzle: MinedPuzzle) -> None:
        self._known.add(puzzle.id)
        self.missing -= Counter(_kinds(puzzle))


class AimedCollector:
    def __init__(self, scout: Scout, engines: Engines, rng: random.Random, shortage: Shortage) -> None:
        self.tally: Counter[str] = Counter()
        self._scout = scout
        self._engines = engines
        self._rng = rng
        self._shortage = shortage

    async def puzzles(self) -> AsyncIterator[MinedPuzzle]:
        """Until nothing is short. What is nearly complete comes first."""
        while missing := self._shortage.missing:
            (aim,) = self._rng.choices(list(missing), [count**-0.5 for count in missing.values()])
            self.tally["games"] += 1
            search = {
                "pawnEndgame": self._endings,
                "zugzwang": self._endings,
                "quietMove": self._endings,
                "defensiveMove": self._defences,
            }
            async for puzzle in search.get(aim, self._tactics)(aim):
                self._shortage.add(puzzle)
                yield puzzle

    async def _tactics(self, aim: str) -> AsyncIterator[MinedPuzzle]:
        tries: Counter[chess.Square] = Counter()  # an idea is known by where its first move lands
        for board, survey in spar(self._scout, aim, self._rng):
            if puzzle := await self._examine(board, survey, tries):
                yield puzzle

    async def _endings(self, aim: str) -> AsyncIterator[MinedPuzzle]:
        for _ in range(_ENDINGS):
            board = pawn_ending(self._rng)
            glance = await follow(board, self._scout, _GLANCE_NODES)
            if not glance or is_obvious(board, glance, self._scout):
                continue
            if len(glance.moves) == 1 and not await has_zugzwang(board, glance, self._scout):
                continue
            if (mistake := await self._mistake(board)) and (
                puzzle := await self._prove_only_moves(Find(*mistake, glance), aim)
            ):
                yield puzzle

    async def _defences(self, aim: str) -> AsyncIterator[MinedPuzzle]:
        """One a game, since the same threat tends to stand for many moves."""
        for before, survey in spar(self._scout, aim, self._rng):
            threats = [it.moves[0] for it in survey if it.score_for(not before.turn) >= WINNING]
            for setup in threats[:_THREATS]:
                board = before.copy(stack=False)
                board.push(setup)
                glance = await follow(board, self._scout, _GLANCE_NODES)
                if not glance or is_obvious(board, glance, self._scout):
                    continue
                if puzzle := await self._prove_only_moves(Find(before, setup, glance), aim):
                    yield puzzle
                    return

    async def _prove_only_moves(self, find: Find, aim: str) -> MinedPuzzle | None:
        before, setup, glance = find
        board = before.copy(stack=False)
        board.push(setup)
        if not self._wants(find._replace(solution=glance._replace(zugzwang=aim == "zugzwang"))):
            return None
        self.tally["followed"] += 1
        solution = await follow(board, self._scout, SOLVE_NODES)
        if not solution or is_obvious(board, solution, self._scout):
            return None
        solution = solution._replace(zugzwang=await has_zugzwang(board, solution, self._scout))
        puzzle = make_puzzle(before, setup, solution)
        # Such lines are quickly found, and would leave no room for hard tactics.
        if not self._shortage.wants(puzzle) or not self._shortage.missing.keys() & set(puzzle.themes):
            return None
        return puzzle if await self._confirms(before, setup, solution) else None

    async def _examine(
        self, board: chess.Board, survey: list[Evaluation], tries: Counter[chess.Square]
    ) -> MinedPuzzle | None:
        for evaluation in survey:  # the least bad mistake first
            if not (guess := suggested(board, evaluation)):
                continue
            setup, idea = evaluation.moves[0], guess.moves[0].to_square
            is_gift = len(guess.moves) == 1 and not guess.mates and idea == setup.to_square
            if is_gift or tries[idea] >= _TRIES_OF_AN_IDEA:
                continue
            async for find in self._wanted(Find(board, setup, guess), tries):
                if puzzle := await self._prove(find):
                    tries[idea] = _TRIES_OF_AN_IDEA
                    return puzzle
        return None

    async def _wanted(self, find: Find, tries: Counter[chess.Square]) -> AsyncIterator[Find]:
        """The idea as it is, or else the best ways to lead into it."""
        idea = find.solution.moves[0].to_square
        if self._wants(find):
            tries[idea] += 1
            yield find
        elif self._may_grow(find) and (await find_flaws(self._scout, *find, _NEARLY)).size < _NEARLY:
            tries[idea] = _TRIES_OF_AN_IDEA
            self.tally["seeds"] += 1
            for start, longer in await self._lead_ins(find):
                if mistake := await self._mistake(start):
                    self.tally["lengthened"] += 1
                    yield Find(*mistake, longer)

    def _wants(self, find: Find) -> bool:
        return self._shortage.wants(make_puzzle(*find))

    def _wants_after_any_move(self, board: chess.Board, idea: Solution) -> bool:
        last = next(last_moves(board), None)
        return bool(last and self._wants(Find(*last, idea)))

    def _may_grow(self, find: Find) -> bool:
        missing, (_, _, idea) = self._shortage.missing, find
        if idea.mates:
            return len(idea.moves) < 2 * LONGEST_MATE - 1 and any(it in missing for it in _OF_OFFERS)
        is_short = len(idea.moves) < 2 * LONGEST_TACTIC - 1
        return is_short and HARD in missing and make_puzzle(*find).rating >= _HARD_RATING - _MOST_GROWTH

    async def _lead_ins(self, find: Find) -> list[tuple[chess.Board, Solution]]:
        board = find.before.copy(stack=False)
        board.push(find.setup)
        leads, near = list(lead_ins(board, find.solution)), []
        self._rng.shuffle(leads)
        for start, longer in leads[:_LEAD_INS]:
            if not longer.plays_out(start) or not self._wants_after_any_move(start, longer):
                continue
            found = await self._scout.analyse(start, nodes=_GLANCE_NODES, multipv=2, person=None)
            if (size := shortfall(found, start.turn, longer.moves[:2])) < _NEARLY:
                near.append((size, start, longer))
            if not size:
                break
        return [(start, longer) for _, start, longer in sorted(near, key=itemgetter(0))[:_TRIES_OF_AN_IDEA]]

    async def _mistake(self, board: chess.Board) -> tuple[chess.Board, chess.Move] | None:
        """A move that could have led here from a position that was not lost, and that hung nothing itself."""
        moves = [it for it in last_moves(board) if not is_in_danger(board, it[1].to_square)]
        for before, move in self._rng.sample(moves, min(len(moves), _LAST_MOVES)):
            (best,) = await self._scout.analyse(before, nodes=_GLANCE_NODES, person=None)
            if best.score_for(before.turn) >= _PLAYABLE:
                return before, move
        return None

    async def _prove(self, find: Find) -> MinedPuzzle | None:
        self.tally["ideas"] += 1
        before = await refine(self._scout, self._rng, *find, lambda it: self._wants(find._replace(before=it)))
        if not before:
            return None
        self.tally["refined"] += 1
        solution = await solve(before, find.setup, self._scout, SOLVE_NODES, person=None)
        if not solution or not self._shortage.wants(puzzle := make_puzzle(before, find.setup, solution)):
            return None
        return puzzle if await self._confirms(before, find.setup, solution) else None

    async def _confirms(self, before: chess.Board, setup: chess.Move, solution: Solution) -> bool:
        self.tally["checked"] += 1
        return await confirm(before, (setup, *solution.moves), self._engines, person=None)


def _kinds(puzzle: MinedPuzzle) -> tuple[str, ...]:
    return (*puzzle.themes, HARD) if puzzle.rating >= _HARD_RATING else puzzle.themes
