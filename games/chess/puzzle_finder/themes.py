"""Lichess's theme names for a puzzle, as far as they can be told from its moves."""

import chess

from games.chess.motifs.finder import find_motifs
from games.chess.motifs.material import material_lead
from games.chess.motifs.steps import Step, steps_of

_LENGTHS = {1: "oneMove", 2: "short", 3: "long"}
_CRUSHING = 600  # centipawns


def solver_steps(before: chess.Board, moves: tuple[chess.Move, ...]) -> list[Step]:
    """`moves` begin with the opponent's, as in a puzzle."""
    board = before.copy(stack=False)
    board.push(moves[0])
    return steps_of(board, moves[1:])


def themes(
    before: chess.Board, moves: tuple[chess.Move, ...], score: int, zugzwang: bool = False
) -> tuple[str, ...]:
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
        "quietMove": any(map(_prepares, steps[:-1])),
        "defensiveMove": _threatens_nothing(steps[-1]) and steps[-1].before.legal_moves.count() > 2,
        "zugzwang": zugzwang,
    }
    return tuple(sorted(name for name, applies in found.items() if applies))


def is_sacrifice(steps: list[Step]) -> bool:
    """Even with the chance to take back, the solver is two pawns poorer than at the start."""
    solver = steps[0].before.turn
    start = material_lead(steps[0].before, solver)
    return any(material_lead(step.after, solver) <= start - 2 for step in steps[1:])


def _prepares(step: Step) -> bool:
    is_forced = step.before.is_check()
    return (
        _threatens_nothing(step)
        and not is_forced
        and step.move.from_square != step.before.king(step.before.turn)
    )


def _threatens_nothing(step: Step) -> bool:
    """No check, capture or attack, and no pawn within two steps of queening."""
    before, move, after = step
    square = move.to_square if before.turn == chess.WHITE else chess.square_mirror(move.to_square)
    runs = before.piece_type_at(move.from_square) == chess.PAWN and square >= chess.A6
    attacks = after.attacks_mask(move.to_square) & after.occupied_co[after.turn]
    return not (after.is_check() or before.is_capture(move) or attacks or runs)


def _phase(board: chess.Board) -> str:
    pieces = (board.occupied & ~board.pawns & ~board.kings).bit_count()
    if pieces <= 6:
        return "endgame"
    return "opening" if pieces > 10 and board.fullmove_number <= 10 else "middlegame"


def _only(board: chess.Board, pieces: chess.Bitboard) -> bool:
    return board.occupied == board.kings | pieces
