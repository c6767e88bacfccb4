"""Stockfish's word that a position has one clearly best move at every step."""

from typing import NamedTuple, Protocol

import chess

from games.chess.engine.engines import Engines
from games.chess.engine.evaluation import MATE, Evaluation
from games.chess.motifs.material import material_lead

SOLVE_NODES = 30_000
_CONFIRM_NODES = 250_000
LONGEST_MATE = 3
LONGEST_TACTIC = 4
WINNING = 250  # centipawns
RIVAL_OF_TACTIC = 130  # the most that the second-best move may keep
_RIVAL_OF_MATE = 600
_LEAST_GAP = 250
LEAST_GAIN = 2  # pawns
_SETTLING_PLIES = 4
_SLACK = 60  # that a glance should have to spare
_DETOUR = 50  # what it counts as when the best reply is another


class _Analyst(Protocol):
    async def analyse(
        self, board: chess.Board, *, nodes: int, multipv: int = 1, person: int | None
    ) -> list[Evaluation]: ...


class Solution(NamedTuple):
    moves: tuple[chess.Move, ...]  # the solver's and the replies, ending with the solver's
    score: int  # for the solver, at the end
    zugzwang: bool = False

    @property
    def mates(self) -> bool:
        return self.score == MATE - 1

    def plays_out(self, board: chess.Board, *first: chess.Move) -> bool:
        """Whether it is legal after the `first` moves, and mates just if it should."""
        board = board.copy(stack=False)
        for move in (*first, *self.moves):
            if not board.is_legal(move):
                return False
            board.push(move)
        return board.is_checkmate() == self.mates


def stands_out(found: list[Evaluation], solver: chess.Color) -> bool:
    """Whether the first of an analysis's two moves wins and the second does not."""
    best = found[0]
    if best.mate_for(solver) == 1:  # any other mate is right too, and no slower win is
        return True
    if len(found) == 1:  # the only legal move
        return best.score_for(solver) >= WINNING
    score, rival = best.score_for(solver), found[1].score_for(solver)
    if best.mate_for(solver):
        return rival <= _RIVAL_OF_MATE
    return score >= WINNING and rival <= RIVAL_OF_TACTIC and score - rival >= _LEAST_GAP


def shortfall(found: list[Evaluation], solver: chess.Color, moves: tuple[chess.Move, ...]) -> int:
    """How many centipawns a move and its reply are from standing out clearly, in an analysis of two."""
    own = next((it for it in found if it.moves[0] == moves[0]), None)
    if not own:
        return MATE
    score = own.score_for(solver)
    rival = max((it.score_for(solver) for it in found if it is not own), default=-MATE)
    detour = 0 if tuple(own.moves[: len(moves)]) == moves else _DETOUR
    if own.mate_for(solver):  # such scores are far apart
        return detour + max(min(rival, 3 * _RIVAL_OF_MATE) - _RIVAL_OF_MATE + _SLACK, 0) // 3
    level = max(WINNING - score, rival - RIVAL_OF_TACTIC) + _SLACK
    return detour + max(level, 0) // 2 + max(_LEAST_GAP + _SLACK - score + rival, 0)


def suggested(before: chess.Board, mistake: Evaluation) -> Solution | None:
    """What `solve` might find, read from the line of a losing move with no further search."""
    solver = not before.turn
    if (score := mistake.score_for(solver)) < WINNING:
        return None
    moves = mistake.moves
    if mate_in := mistake.mate_for(solver):
        is_whole = mate_in <= LONGEST_MATE and len(moves) == 2 * mate_in
        return Solution(tuple(moves[1:]), MATE - 1) if is_whole else None
    board, target = before.copy(stack=False), material_lead(before, solver) + LEAST_GAIN
    for ply, move in enumerate(moves[: 2 * LONGEST_TACTIC]):
        gains = ply % 2 and (move.promotion or board.is_capture(move))
        if gains and _keeps(board, [*moves[ply:], chess.Move.null()], target):
            return Solution(tuple(moves[1 : ply + 1]), score)
        board.push(move)
    return None


async def solve(
    before: chess.Board, setup: chess.Move, engines: _Analyst, nodes: int, *, person: int | None
) -> Solution | None:
    """The forced win after the opponent's `setup` move: a short mate, or material won for good."""
    board = before.copy(stack=False)
    solver = not board.turn
    board.push(setup)
    if board.legal_moves.count() < 2:
        return None
    # Taking back what was just taken wins nothing.
    target = material_lead(before, solver) + LEAST_GAIN
    mate_in = None
    for step in range(LONGEST_TACTIC):
        found = await engines.analyse(board, nodes=nodes, multipv=2, person=person)
        best, moves = found[0], found[0].moves
        if step == 0:
            mate_in = best.mate_for(solver)
        on_course = best.mate_for(solver) == (mate_in - step if mate_in else None)
        if not on_course or (mate_in or 0) > LONGEST_MATE or not stands_out(found, solver):
            return None
        is_done = best.mate_for(solver) == 1 if mate_in else _keeps(board, moves, target)
        if is_done:
            return Solution((*board.move_stack[1:], moves[0]), best.score_for(solver))
        if len(moves) < 2:
            return None
        board.push(moves[0])
        board.push(moves[1])
    return None


async def confirm(
    before: chess.Board, moves: tuple[chess.Move, ...], engines: Engines, *, person: int | None
) -> bool:
    """Checks a finished puzzle again and deeper, `moves` beginning with the opponent's."""
    board = before.copy(stack=False)
    solver = not board.turn
    for move in moves:
        board.push(move)
    mates = board.is_checkmate()
    if mates:  # the last move needs no engine
        board.pop()
        board.pop()
    while board.move_stack:
        move = board.pop()
        if board.turn == solver:
            found = await engines.analyse(board, nodes=_CONFIRM_NODES, multipv=2, person=person)
            mate_in = (len(moves) - len(board.move_stack) + 1) // 2 if mates else None
            if (
                found[0].moves[0] != move
                or found[0].mate_for(solver) != mate_in
                or not stands_out(found, solver)
            ):
                return False
    return True


def _keeps(board: chess.Board, moves: list[chess.Move], target: int) -> bool:
    """Whether the mover's lead reaches `target` with the first move and stays there."""
    solver, board = board.turn, board.copy(stack=False)
    for move in moves[:_SETTLING_PLIES]:
        board.push(move)
        if material_lead(board, solver) < target:
            return False
    return len(moves) > 1
