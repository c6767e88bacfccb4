"""An estimate of a puzzle's rating, from what makes a move hard for people to see."""

import chess

from games.chess.motifs.steps import Step
from games.chess.puzzle_finder.themes import is_sacrifice

_BASE, _LOWEST, _HIGHEST = 805, 500, 2400
MOST_FORCING_MOVES = 9  # Lichess's puzzles with more to choose among are no harder


def estimate_rating(steps: list[Step]) -> int:
    """The weights are a least-squares fit to the ratings of puzzles in the Lichess database."""
    board, move, after = steps[0]
    advance = chess.square_rank(move.to_square) - chess.square_rank(move.from_square)
    pieces_used = {step.move.from_square for step in steps} - {step.move.to_square for step in steps}
    forcing_moves = sum(board.is_capture(other) or board.gives_check(other) for other in board.legal_moves)
    rating = (
        _BASE
        - 330 * steps[-1].after.is_checkmate()
        + 195 * (len(steps) > 1)
        + 160 * max(len(steps) - 2, 0)
        + 170 * (not after.is_check())
        + 85 * (advance < 0 if board.turn == chess.WHITE else advance > 0)
        + 195 * is_sacrifice(steps)
        + 285 * sum(map(_is_quiet, steps))
        + 105 * (len(pieces_used) - 1)
        + 80 * min(forcing_moves, MOST_FORCING_MOVES)
    )
    return min(max(rating, _LOWEST), _HIGHEST)


def _is_quiet(step: Step) -> bool:
    return not (step.after.is_check() or step.before.is_capture(step.move) or step.move.promotion)
