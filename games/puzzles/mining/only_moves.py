"""Wins that take no material yet: a row of only moves, as in a pawn ending or a defence."""

import chess

from games.chess.motifs.steps import Step, steps_of
from games.chess.puzzle_finder.proof import LONGEST_TACTIC, RIVAL_OF_TACTIC, Solution, stands_out
from games.puzzles.mining.scout import Scout

_PASS_NODES = 60_000


async def follow(start: chess.Board, scout: Scout, nodes: int) -> Solution | None:
    """The moves from here, for as long as just one wins."""
    board, solver, solution = start.copy(stack=False), start.turn, None
    if board.legal_moves.count() < 2:
        return None
    for _ in range(LONGEST_TACTIC):
        if board.is_game_over():
            return None
        found = await scout.analyse(board, nodes=nodes, multipv=2, person=None)
        if not stands_out(found, solver):
            return solution
        best, moves = found[0], found[0].moves
        if best.mate_for(solver) or len(moves) < 2:
            return None
        solution = Solution((*board.move_stack, moves[0]), best.score_for(solver))
        board.push(moves[0])
        board.push(moves[1])
    return solution


def is_obvious(start: chess.Board, solution: Solution, scout: Scout) -> bool:
    """Whether each move is the one that looks best at first sight, as in a race of pawns."""
    steps = steps_of(start, solution.moves)
    return not any(map(_is_kings_choice, steps)) and all(
        scout.first_choice(step.before) == step.move for step in steps
    )


def _is_kings_choice(step: Step) -> bool:
    """Stockfish knows the opposition at first sight, which people do not."""
    board, move = step.before, step.move
    return move.from_square == board.king(board.turn) and not board.is_capture(move) and not board.is_check()


async def has_zugzwang(start: chess.Board, solution: Solution, scout: Scout) -> bool:
    """Whether at some point the opponent would hold, if only they could pass."""
    for step in steps_of(start, solution.moves):
        if not step.after.is_check():
            board = step.after.copy(stack=False)
            board.push(chess.Move.null())
            if not board.is_game_over():
                (best,) = await scout.analyse(board, nodes=_PASS_NODES, person=None)
                if best.score_for(board.turn) <= RIVAL_OF_TACTIC:
                    return True
    return False
