"""What can be counted in one position, besides the pieces."""

import chess

from games.chess.motifs.material import exchange_gain, is_in_danger, rank_at, worth

_ENDING = 8  # pawns' worth of pieces for a side, as a rook and a bishop
_FIFTH = 4  # rank, from 0


def advance(square: chess.Square, side: chess.Color) -> int:
    """Its rank as that side sees it, from 0."""
    return chess.square_rank(square if side == chess.WHITE else chess.square_mirror(square))


def pieces_worth(board: chess.Board, side: chess.Color) -> int:
    """Without the pawns."""
    return sum(
        worth(board.piece_type_at(it)) for it in chess.SquareSet(board.occupied_co[side] & ~board.pawns)
    )


def is_ending(board: chess.Board) -> bool:
    return all(pieces_worth(board, side) <= _ENDING for side in chess.COLORS)


def can_hunt(board: chess.Board, side: chess.Color) -> bool:
    """Whether that side has the pieces to endanger a king: a queen, or as much."""
    return pieces_worth(board, side) > _ENDING


def passed_pawns(board: chess.Board, side: chess.Color) -> chess.SquareSet:
    return chess.SquareSet(
        it
        for it in board.pieces(chess.PAWN, side)
        if not board.pieces_mask(chess.PAWN, not side) & _ahead(it, side) & (_file(it) | _beside(it))
    )


def doubled_pawns(board: chess.Board, side: chess.Color) -> chess.SquareSet:
    """The front one of each pair."""
    pawns = board.pieces(chess.PAWN, side)
    return chess.SquareSet(it for it in pawns if pawns & _file(it) & _ahead(it, not side))


def isolated_pawns(board: chess.Board, side: chess.Color) -> chess.SquareSet:
    pawns = board.pieces(chess.PAWN, side)
    return chess.SquareSet(it for it in pawns if not pawns & _beside(it)) - passed_pawns(board, side)


def shelter(board: chess.Board, side: chess.Color) -> chess.SquareSet:
    """The pawns within two ranks in front of a king that is at home on a wing."""
    king = board.king(side)
    if king is None or advance(king, side) > 1 or _file(king) & (chess.BB_FILE_D | chess.BB_FILE_E):
        return chess.SquareSet()
    pawns = board.pieces(chess.PAWN, side) & (_file(king) | _beside(king))
    return chess.SquareSet(it for it in pawns if 0 <= advance(it, side) - advance(king, side) <= 2)


def king_attackers(board: chess.Board, side: chess.Color) -> chess.SquareSet:
    """That side's pieces that bear on the other king or a square next to it."""
    king = board.king(not side)
    zone = 0 if king is None else chess.BB_KING_ATTACKS[king] | chess.BB_SQUARES[king]
    pieces = chess.SquareSet(board.occupied_co[side] & ~board.pawns & ~board.kings)
    return chess.SquareSet(it for it in pieces if board.attacks_mask(it) & zone)


def mate_threat(board: chess.Board, side: chess.Color) -> chess.Move | None:
    """The mate in one that `side` would have if it were to move."""
    if board.is_check():
        return None
    turned = with_turn(board, side)
    return next((it for it in list(turned.legal_moves) if turned.gives_checkmate(it)), None)


def undeveloped(board: chess.Board, side: chess.Color) -> int:
    """Knights and bishops on their first rank."""
    home = chess.BB_RANK_1 if side == chess.WHITE else chess.BB_RANK_8
    return ((board.knights | board.bishops) & board.occupied_co[side] & home).bit_count()


def safe_squares(board: chess.Board, square: chess.Square) -> int:
    """To how many the piece could go without being lost, whoever is to move."""
    piece, count = board.piece_at(square), 0
    assert piece
    for target in board.attacks(square) & ~board.occupied_co[piece.color]:
        moved = board.copy(stack=False)
        moved.remove_piece_at(square)
        moved.set_piece_at(target, piece)
        count += rank_at(board, target) >= rank_at(board, square) or not is_in_danger(moved, target)
    return count


def is_outpost(board: chess.Board, square: chess.Square) -> bool:
    """In the other half and off the edge, guarded by a pawn, where no pawn can ever attack it."""
    side = bool(board.color_at(square))
    return bool(
        advance(square, side) >= _FIFTH
        and not _file(square) & (chess.BB_FILE_A | chess.BB_FILE_H)
        and board.attackers_mask(side, square) & board.pawns
        and not board.pieces_mask(chess.PAWN, not side) & _beside(square) & _ahead(square, side)
    )


def en_prise(board: chess.Board, side: chess.Color) -> chess.SquareSet:
    """That side's men that the other would win by capturing, if it were to move."""
    turned = with_turn(board, not side)
    men = chess.SquareSet(board.occupied_co[side] & ~board.kings)
    return chess.SquareSet(
        it for it in men if board.is_attacked_by(not side, it) and exchange_gain(turned, it)
    )


def off_centre(square: chess.Square) -> int:
    return min(chess.square_manhattan_distance(square, it) for it in chess.SquareSet(chess.BB_CENTER))


def pinned_by(board: chess.Board, square: chess.Square) -> tuple[chess.Square, chess.Square] | None:
    """A piece that the one on `square` pins, and the king or queen behind it."""
    piece = board.piece_at(square)
    if not piece or piece.piece_type not in (chess.BISHOP, chess.ROOK, chess.QUEEN):
        return None
    theirs = board.occupied_co[not piece.color]
    for front in board.attacks(square) & theirs & ~board.pawns & ~board.kings:
        for back in chess.SquareSet(theirs & (board.kings | board.queens)):
            is_alone = chess.between(square, back) & board.occupied == chess.BB_SQUARES[front]
            is_greater = rank_at(board, back) > max(rank_at(board, front), rank_at(board, square))
            if is_alone and is_greater and square not in board.attacks(front):
                return front, back
    return None


def with_turn(board: chess.Board, side: chess.Color) -> chess.Board:
    turned = board.copy(stack=False)
    turned.turn, turned.ep_square = side, None
    return turned


def _file(square: chess.Square) -> chess.Bitboard:
    return chess.BB_FILES[chess.square_file(square)]


def _beside(square: chess.Square) -> chess.Bitboard:
    return chess.shift_left(_file(square)) | chess.shift_right(_file(square))


def _ahead(square: chess.Square, side: chess.Color) -> chess.Bitboard:
    rank = chess.square_rank(square)
    return sum(chess.BB_RANKS[rank + 1 :] if side == chess.WHITE else chess.BB_RANKS[:rank])
