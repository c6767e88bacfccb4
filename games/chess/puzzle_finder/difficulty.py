"""An estimate of a puzzle's rating, from what makes a move hard for people to see."""

from math import log, log1p

import chess

from games.chess.motifs.material import is_in_danger, material_lead
from games.chess.motifs.steps import Step

_LOWEST, _HIGHEST = 400, 2600

# A least-squares fit to ratings in the Lichess database, by tests.benchmarks.puzzle_ratings.
_WEIGHTS = {
    "base": 1089,
    "clear end": -558,
    "back-rank mate": -195,
    "pawns won": -50,
    "one move": -272,
    "third move": 212,
    "further moves": 146,
    "quiet first move": 244,
    "quiet later moves": 197,
    "first move is no check": 156,
    "pieces used": 38,
    "same piece again": -118,
    "same square again": -238,
    "captures to try": 109,
    "checks to try": 161,
    "checks to try for a clear end": 158,
    "checks to try next": 107,
    "replies to foresee": 27,
    "other targets": 128,
    "pieces": 13,
}


def estimate_rating(steps: list[Step]) -> int:
    rating = sum(_WEIGHTS[name] * amount for name, amount in traits(steps).items())
    return min(max(round(rating), _LOWEST), _HIGHEST)


def traits(steps: list[Step]) -> dict[str, float]:
    (board, move, after), later, end = steps[0], steps[1:], steps[-1].after
    # A single move that wins is as plain an end as a mate.
    clear_end = end.is_checkmate() or not later
    gain = material_lead(end, board.turn) - material_lead(board, board.turn)
    pieces = board.occupied & ~board.pawns & ~board.kings
    others = pieces & board.occupied_co[after.turn] & ~chess.BB_SQUARES[move.to_square]
    used = {step.move.from_square for step in steps} - {step.move.to_square for step in steps}
    checks = log1p(_checks(board))
    return {
        "base": 1,
        "clear end": clear_end,
        "back-rank mate": end.is_checkmate() and bool(end.checkers_mask() & chess.BB_BACKRANKS),
        "pawns won": 0 if clear_end else min(max(gain, 0), 9),
        "one move": not later,
        "third move": len(steps) > 2,
        "further moves": min(max(len(steps) - 3, 0), 3),
        "quiet first move": _is_quiet(steps[0]),
        "quiet later moves": min(sum(map(_is_quiet, later)), 2),
        "first move is no check": not after.is_check(),
        "pieces used": len(used),
        "same piece again": bool(later) and later[0].move.from_square == move.to_square,
        "same square again": bool(later) and later[0].move.to_square == move.to_square,
        "captures to try": log1p(sum(1 for _ in board.generate_legal_captures())),
        "checks to try": checks,
        "checks to try for a clear end": checks * clear_end,
        "checks to try next": log1p(_checks(later[0].before)) if later else 0,
        "replies to foresee": log(after.legal_moves.count()) if later else 0,
        "other targets": sum(is_in_danger(board, square) for square in chess.scan_forward(others)),
        "pieces": pieces.bit_count(),
    }


def _checks(board: chess.Board) -> int:
    return sum(map(board.gives_check, list(board.legal_moves)))


def _is_quiet(step: Step) -> bool:
    return not (step.after.is_check() or step.before.is_capture(step.move) or step.move.promotion)
