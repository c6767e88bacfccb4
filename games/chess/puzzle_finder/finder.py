"""A proved solution, dressed as a row of the Lichess puzzle database."""

from hashlib import blake2b
from typing import NamedTuple

import chess

from games.chess.engine.engines import Engines
from games.chess.puzzle_finder.difficulty import estimate_rating
from games.chess.puzzle_finder.proof import SOLVE_NODES, Solution, confirm, solve
from games.chess.puzzle_finder.themes import solver_steps, themes


class MinedPuzzle(NamedTuple):
    id: str  # 12 characters, where Lichess's have 5
    fen: str  # before the opponent's move
    moves: tuple[str, ...]  # UCI: the opponent's move, then the solution
    rating: int
    themes: tuple[str, ...]


def make_puzzle(before: chess.Board, setup: chess.Move, solution: Solution) -> MinedPuzzle:
    moves = (setup, *solution.moves)
    steps = solver_steps(before, moves)
    return MinedPuzzle(
        id=blake2b(steps[0].before.epd().encode(), digest_size=6).hexdigest(),
        fen=before.fen(),
        moves=tuple(move.uci() for move in moves),
        rating=estimate_rating(steps),
        themes=themes(before, moves, solution.score, solution.zugzwang),
    )


async def find_puzzle(
    before: chess.Board, setup: chess.Move, engines: Engines, *, person: int | None
) -> MinedPuzzle | None:
    """The puzzle that the move `setup` leaves, if it leaves one that standard rules can play."""
    board = chess.Board(before.fen())
    if before.chess960 and before.castling_rights:  # a puzzle has no rule set to say how to castle
        if before.is_castling(setup):
            return None
        board.castling_rights = chess.BB_EMPTY
    solution = await solve(board, setup, engines, SOLVE_NODES, person=person)
    if solution and await confirm(board, (setup, *solution.moves), engines, person=person):
        return make_puzzle(board, setup, solution)
    return None
