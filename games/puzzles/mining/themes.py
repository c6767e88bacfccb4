"""Lichess's theme names for a puzzle, as far as they can be told from its moves."""

import chess

from games.chess.motifs import find_motifs
from games.chess.motifs.material import material_lead
from games.chess.motifs.steps import Step, steps_of

__all__ = ["Step", "is_sacrifice", "solver_steps", "themes"]

_LENGTHS = {1: "oneMove", 2: "short", 3: "long"}
_CRUSHING = 600  # centipawns


def solver_steps(before: chess.Board, moves: tuple[chess.Move, ...]) -> list[Step]:
    """`moves` begin with the opponent's, as in a puzzle."""
    board = before.copy(stack=False)
    board.push(moves[0])
    return steps_of(board, moves[1:])


def themes(before: chess.Board, moves: tuple[chess.Move, ...], score: int) -> tuple[str, ...]:
    steps = solver_steps(before, moves)
    start, mates = steps[0].before, steps[-1].after.is_checkmate()
    found = {motif.theme: True for motif in find_motifs(start, moves[1:])} | {
        f"mateIn{len(steps)}": mates,
        "crushing" if score >= _CRUSHING else "advantage": not mates,
        _LENGTHS.get(len(steps), "veryLong"): True,
        _phase(start): True,
        "pawnEndgame": _only(start, start.pawns),
        "rookEndgame": bool(steps[-1].after.rooks) and _only(start, start.pawns | start.rooks),
        "sacrifice": is_sacrifice(steps),
    }
    return tuple(sorted(name for name, applies in found.items() if applies))


def is_sacrifice(steps: list[Step]) -> bool:
    """Even with the chance to take back, the solver is two pawns poorer than at the start."""
    solver = steps[0].before.turn
    start = material_lead(steps[0].before, solver)
    return any(material_lead(step.after, solver) <= start - 2 for step in steps[1:])


def _phase(board: chess.Board) -> str:
    pieces = (board.occupied & ~board.pawns & ~board.kings).bit_count()
    if pieces <= 6:
        return "endgame"
    return "opening" if pieces > 10 and board.fullmove_number <= 10 else "middlegame"


def _only(board: chess.Board, pieces: chess.Bitboard) -> bool:
    return board.occupied == board.kings | pieces
