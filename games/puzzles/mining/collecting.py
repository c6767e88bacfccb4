"""Plays loose engine games, and tries the tempting mistakes along them for puzzles."""

import random
from collections import Counter
from collections.abc import AsyncIterator
from typing import NamedTuple

import chess

from games.chess.engine.engines import Engines
from games.chess.engine.evaluation import Evaluation
from games.chess.engine.levels import BuiltIn, choose
from games.chess.engine.search import score_moves
from games.chess.motifs.material import material_lead
from games.chess.puzzle_finder.proof import LEAST_GAIN, SOLVE_NODES, Solution, confirm, solve
from games.chess.rules.line import Line

# By outcome and the solver's moves. One-movers are many times as common, and would crowd out the rest.
_LARGEST_SHARES = {"mate-1": 0.18, "mate-2": 0.25, "mate-3": 0.15, "win-1": 0.12, "win-2": 0.35, "win-3": 0.2}
_SURVEY_NODES, _GLANCE_NODES = 14_000, 4_000
_SURVEYED_MOVES = 40
_OPENING_LEVEL, _OPENING_PLIES, _LONGEST_GAME = 5, 12, 120
_TEMPERATURES = (20, 30, 50)
_CARELESS = BuiltIn(depth=1, captures=2, temperature=40)  # sees a loose piece, but no combination
_TRIES = 6  # mistakes tried in one position
_PLIES_APART = 7  # nearer positions of a game look too much alike
_ROUT = 6  # pawns ahead, from where no win is a puzzle
_PLAYABLE, _LOST = -90, -220  # centipawns


class Find(NamedTuple):
    before: chess.Board
    setup: chess.Move
    solution: Solution


class Collector:
    """`count` puzzles, mixed mates and tactics, each solved and then checked by a deeper search."""

    def __init__(self, engines: Engines, rng: random.Random, count: int) -> None:
        self.tally: Counter[str] = Counter()
        self._engines = engines
        self._rng = rng
        self._count = count
        self._room = Counter({kind: int(share * count) + 1 for kind, share in _LARGEST_SHARES.items()})
        self._ideas: set[chess.Move] = set()  # the first moves of this game's solutions

    async def finds(self) -> AsyncIterator[Find]:
        found = 0
        while found < self._count:
            self.tally["games"] += 1
            self._ideas.clear()
            next_ply = 0
            async for line, survey in self._game():
                if len(line.moves) >= next_ply and (find := await self._examine(line, survey)):
                    yield find
                    next_ply, found = len(line.moves) + _PLIES_APART, found + 1
                    if found == self._count:
                        return

    async def _game(self) -> AsyncIterator[tuple[Line, list[Evaluation]]]:
        """Each position after the opening, with a shallow evaluation of its moves."""
        line = Line.replay("standard", chess.STARTING_FEN)
        while len(line.moves) < _OPENING_PLIES and not line.ending:
            line = line.after(await self._engines.move(line, _OPENING_LEVEL, person=None))
        temperature = self._rng.choice(_TEMPERATURES)
        while len(line.moves) < _LONGEST_GAME and not line.ending:
            board = line.board
            is_quiet = board.halfmove_clock and not board.is_check()  # not in the middle of a trade
            if is_quiet and abs(material_lead(board, board.turn)) >= _ROUT:
                return
            survey = await self._engines.analyse(
                board, nodes=_SURVEY_NODES, multipv=_SURVEYED_MOVES, person=None
            )
            yield line, survey
            scores = {evaluation.moves[0]: _liveliness(board, evaluation) for evaluation in survey}
            line = line.after(choose(board, scores, temperature, self._rng))

    async def _examine(self, line: Line, survey: list[Evaluation]) -> Find | None:
        for setup in self._mistakes(line, survey)[:_TRIES]:
            if find := await self._prove(line.board, setup):
                return find
        return None

    def _mistakes(self, line: Line, survey: list[Evaluation]) -> list[chess.Move]:
        """Losing moves that a careless player might make, those that allow a mate first."""
        mover = line.board.turn
        is_playable = survey[0].score_for(mover) >= _PLAYABLE
        mated, losing = [], []
        for evaluation in survey:
            if mate_in := evaluation.mate_for(not mover):
                if self._room[f"mate-{mate_in}"]:
                    mated.append(evaluation.moves[0])
            elif is_playable and evaluation.score_for(mover) <= _LOST:
                # Whether the material is gone after the reply, and after each later move.
                gone = _material_gone(line.board, evaluation.moves)[1:]
                if gone and gone[-1] and (self._room["win-1"] or not all(gone)):
                    losing.append(evaluation.moves[0])
        if not mated and not losing:
            return []
        self._rng.shuffle(mated)
        self._rng.shuffle(losing)
        liked = score_moves(line, _CARELESS)
        return [move for move in mated + losing if move in liked]

    async def _prove(self, before: chess.Board, setup: chess.Move) -> Find | None:
        for nodes in (_GLANCE_NODES, SOLVE_NODES):
            solution = await solve(before, setup, self._engines, nodes, person=None)
            if not solution or solution.moves[0] in self._ideas or not self._room[kind := _kind(solution)]:
                return None
            if kind == "win-1" and before.is_capture(setup):  # taking back is too obvious for this set
                return None
        assert solution
        self._ideas.add(solution.moves[0])
        if not await confirm(before, (setup, *solution.moves), self._engines, person=None):
            self.tally["dropped by the deeper check"] += 1
            return None
        self.tally[kind] += 1
        self._room[kind] -= 1
        return Find(before, setup, solution)


def _liveliness(board: chess.Board, evaluation: Evaluation) -> int:
    """The score, tilted towards keeping the queens and nearing the king, which is where tactics are."""
    move, king = evaluation.moves[0], board.king(not board.turn)
    assert king is not None
    approach = chess.square_distance(move.from_square, king) - chess.square_distance(move.to_square, king)
    takes_queen = any(board.queens & chess.BB_SQUARES[move.to_square] for move in evaluation.moves[:2])
    return evaluation.score_for(board.turn) + 12 * approach - 100 * takes_queen


def _material_gone(board: chess.Board, moves: list[chess.Move]) -> list[bool]:
    mover, board = board.turn, board.copy(stack=False)
    floor = material_lead(board, mover) - LEAST_GAIN
    gone = []
    for move in moves:
        board.push(move)
        gone.append(material_lead(board, mover) <= floor)
    return gone


def _kind(solution: Solution) -> str:
    return f"{'mate' if solution.mates else 'win'}-{min((len(solution.moves) + 1) // 2, 3)}"
