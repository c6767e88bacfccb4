"""Counting pieces, in pawns."""

import chess

_PAWNS = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 0}
_KING = 99


def worth(piece: chess.PieceType | None) -> int:
    return _PAWNS[piece] if piece else 0


def rank_at(board: chess.Board, square: chess.Square) -> int:
    """Its worth, but with the king above all."""
    piece = board.piece_type_at(square)
    return _KING if piece == chess.KING else worth(piece)


def material_lead(board: chess.Board, color: chess.Color) -> int:
    return sum(
        pawns
        * (board.pieces_mask(piece, color).bit_count() - board.pieces_mask(piece, not color).bit_count())
        for piece, pawns in _PAWNS.items()
    )


def exchange_gain(board: chess.Board, square: chess.Square) -> int:
    """What the side to move wins by capturing there, if each side uses its least piece and may stop."""
    captures = board.generate_legal_captures(to_mask=chess.BB_SQUARES[square])
    move = min(captures, key=lambda it: rank_at(board, it.from_square), default=None)
    if not move:
        return 0
    after = board.copy(stack=False)
    after.push(move)
    won = material_lead(after, board.turn) - material_lead(board, board.turn)
    return max(won - exchange_gain(after, square), 0)


def is_loose(board: chess.Board, square: chess.Square) -> bool:
    """Whether the piece has no defender, not even one behind an attacker."""
    color = bool(board.color_at(square))
    sliders = board.attackers_mask(not color, square) & (board.bishops | board.rooks | board.queens)
    return not board.attackers_mask(color, square, board.occupied & ~sliders)


def is_in_danger(board: chess.Board, square: chess.Square) -> bool:
    """Whether the piece is attacked while loose, or by a lesser one."""
    attackers = board.attackers(not board.color_at(square), square)
    return bool(attackers) and (
        is_loose(board, square) or any(rank_at(board, it) < rank_at(board, square) for it in attackers)
    )
