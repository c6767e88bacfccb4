"""Lichess's theme names for a puzzle, as far as they can be told from its moves."""

from typing import NamedTuple

import chess

from games.puzzles.mining.proof import material_lead, worth

_LENGTHS = {1: "oneMove", 2: "short", 3: "long"}
_CRUSHING = 600  # centipawns


class Step(NamedTuple):
    """One of the solver's moves."""

    before: chess.Board
    move: chess.Move
    after: chess.Board


def solver_steps(before: chess.Board, moves: tuple[chess.Move, ...]) -> list[Step]:
    """`moves` begin with the opponent's, as in a puzzle."""
    boards = [before]
    for move in moves:
        boards.append(boards[-1].copy(stack=False))
        boards[-1].push(move)
    return [Step(boards[ply], moves[ply], boards[ply + 1]) for ply in range(1, len(moves), 2)]


def themes(before: chess.Board, moves: tuple[chess.Move, ...], score: int) -> tuple[str, ...]:
    steps = solver_steps(before, moves)
    end = steps[-1].after
    mates = end.is_checkmate()
    found = {
        "mate": mates,
        f"mateIn{len(steps)}": mates,
        "backRankMate": mates and _is_back_rank_mate(end),
        "smotheredMate": mates and _is_smothered(end),
        "crushing" if score >= _CRUSHING else "advantage": not mates,
        _LENGTHS.get(len(steps), "veryLong"): True,
        _phase(steps[0].before): True,
        "fork": any(map(_is_fork, steps, steps[1:])),
        "pin": any(map(_uses_pin, steps)),
        "attraction": any(map(_attracts_king, steps, steps[1:])),
        "pawnEndgame": _only(steps[0].before, steps[0].before.pawns),
        "rookEndgame": bool(end.rooks)
        and _only(steps[0].before, steps[0].before.pawns | steps[0].before.rooks),
        "skewer": any(map(_is_skewer, steps, steps[1:])),
        "hangingPiece": not mates
        and _takes_hanging_piece(steps)
        and not _is_trade(before, moves[0], steps[0]),
        "sacrifice": is_sacrifice(steps),
        "promotion": any(step.move.promotion for step in steps),
        "doubleCheck": any(len(step.after.checkers()) > 1 for step in steps),
        "discoveredAttack": any(map(_discovers_check, steps))
        or any(map(_discovers_attack, steps, steps[1:])),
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


def _is_fork(step: Step, following: Step) -> bool:
    """The piece threatens two at once, and goes on to take one of them."""
    board, square = step.after, step.move.to_square
    targets = [
        target
        for target in board.attacks(square) & board.occupied_co[board.turn] & ~board.pawns
        if board.piece_type_at(target) == chess.KING
        or worth(board.piece_type_at(target)) > worth(board.piece_type_at(square))
        or not board.is_attacked_by(board.turn, target)
    ]
    return len(targets) > 1 and following.move.from_square == square and following.move.to_square in targets


def _uses_pin(step: Step) -> bool:
    """The piece lands where only a pin to the king keeps it from being taken."""
    board, square = step.after, step.move.to_square
    guards = board.attackers(board.turn, square) & ~board.kings
    return bool(guards) and all(square not in board.pin(board.turn, guard) for guard in guards)


def _attracts_king(step: Step, following: Step) -> bool:
    """The king is made to capture, and is then checked where it stands."""
    return following.before.king(step.after.turn) == step.move.to_square and following.after.is_check()


def _only(board: chess.Board, pieces: chess.Bitboard) -> bool:
    return board.occupied == board.kings | pieces


def _is_skewer(step: Step, following: Step) -> bool:
    """A greater piece steps off the line, and the one behind it is taken."""
    board, (start, end) = step.after, (following.move.from_square, following.move.to_square)
    in_front = chess.between(start, end) & board.occupied_co[board.turn]
    behind = board.piece_type_at(end)
    if start != step.move.to_square or not in_front or behind in (None, chess.PAWN):
        return False
    is_greater = bool(in_front & board.kings) or worth(board.piece_type_at(chess.msb(in_front))) > worth(
        behind
    )
    return is_greater and board.color_at(end) == board.turn and _wins_material(following)


def _discovers_check(step: Step) -> bool:
    others = step.after.checkers_mask() & ~chess.BB_SQUARES[step.move.to_square]
    return bool(others) and not step.before.is_castling(step.move)


def _discovers_attack(step: Step, following: Step) -> bool:
    """The move opens the line along which another piece then captures."""
    start, end = following.move.from_square, following.move.to_square
    opened = chess.between(start, end) & step.before.occupied == chess.BB_SQUARES[step.move.from_square]
    is_target = step.before.color_at(end) == step.after.turn and end != step.move.to_square
    return opened and is_target and start != step.move.to_square and _wins_material(following)


def _wins_material(step: Step) -> bool:
    taken, taker = (
        worth(step.before.piece_type_at(at)) for at in (step.move.to_square, step.move.from_square)
    )
    return taken > taker or not step.after.is_attacked_by(step.after.turn, step.move.to_square)


def _takes_hanging_piece(steps: list[Step]) -> bool:
    board, move, after = steps[0]
    is_piece = board.piece_type_at(move.to_square) not in (None, chess.PAWN)
    is_kept = material_lead(steps[-1].after, board.turn) >= material_lead(after, board.turn)
    return is_piece and is_kept and not after.is_attacked_by(after.turn, move.to_square)


def _is_trade(before: chess.Board, setup: chess.Move, first: Step) -> bool:
    return worth(before.piece_type_at(setup.to_square)) >= worth(
        first.before.piece_type_at(first.move.to_square)
    )


def _is_back_rank_mate(board: chess.Board) -> bool:
    """Mated along the home rank, behind a wall of its own men."""
    home = chess.BB_RANK_1 if board.turn == chess.WHITE else chess.BB_RANK_8
    king = board.kings & board.occupied_co[board.turn]
    ahead = chess.BB_KING_ATTACKS[chess.msb(king)] & ~home
    return bool(king & home and board.checkers_mask() & home) and all(
        board.color_at(square) == board.turn and not board.is_attacked_by(not board.turn, square)
        for square in chess.scan_forward(ahead)
    )


def _is_smothered(board: chess.Board) -> bool:
    around = chess.BB_KING_ATTACKS[chess.msb(board.kings & board.occupied_co[board.turn])]
    return bool(board.checkers_mask() & board.knights) and not around & ~board.occupied_co[board.turn]
