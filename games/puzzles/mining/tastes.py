"""What makes a position promising for a theme against the `victim`, in centipawns."""

from collections.abc import Callable, Iterator

import chess

Taste = Callable[[chess.Board, chess.Color], int]

_MOST_FORCING_MOVES = 9  # more to choose among make a puzzle little harder
_LINES = {
    chess.BISHOP: [attacks[0] for attacks in chess.BB_DIAG_ATTACKS],
    chess.ROOK: [chess.BB_RANK_ATTACKS[it][0] | chess.BB_FILE_ATTACKS[it][0] for it in chess.SQUARES],
}


def tension(board: chess.Board, victim: chess.Color) -> int:
    """Many captures and checks to choose among, with many pieces left."""
    captures = sum(
        (reach & board.occupied_co[victim]).bit_count() for _, reach in _reaches(board, not victim)
    )
    forcing = captures + sum(squares.bit_count() for squares in _checks(board, victim))
    return 45 * min(forcing, _MOST_FORCING_MOVES) + 40 * (board.occupied & ~board.pawns).bit_count()


def open_king(board: chess.Board, victim: chess.Color) -> int:
    return 30 * sum(it.bit_count() for it in _checks(board, victim)) - 15 * board.pawns.bit_count()


def bait(board: chess.Board, victim: chess.Color) -> int:
    """Checks from beside the king, which it may have to take."""
    beside = chess.BB_KING_ATTACKS[_king(board, victim)]
    return tension(board, victim) + 90 * min(3, sum(bool(it & beside) for it in _checks(board, victim)))


def counterplay(board: chess.Board, victim: chess.Color) -> int:
    return bait(board, not victim) // 2


def walled_king(board: chess.Board, victim: chess.Color) -> int:
    king, home = _king(board, victim), chess.BB_RANK_1 if victim == chess.WHITE else chess.BB_RANK_8
    gaps = chess.BB_KING_ATTACKS[king] & ~home & ~board.pieces_mask(chess.PAWN, victim)
    entries = sum((it & home).bit_count() for _, it in _reaches(board, not victim))
    return -120 * gaps.bit_count() + 50 * min(entries, 3) + 60 * (board.rooks | board.queens).bit_count()


def smothered_king(board: chess.Board, victim: chess.Color) -> int:
    king, knights = _king(board, victim), board.pieces(chess.KNIGHT, not victim)
    gaps = chess.BB_KING_ATTACKS[king] & ~board.occupied_co[victim]
    nearness = sum(6 - abs(chess.square_knight_distance(it, king) - 2) for it in knights)
    return -120 * gaps.bit_count() + 50 * nearness


def battery(board: chess.Board, victim: chess.Color) -> int:
    """One of the attacker's own pieces is all that hides the king from another."""
    return tension(board, victim) // 2 + _screens(board, victim, board.occupied_co[not victim] & ~board.pawns)


def pins(board: chess.Board, victim: chess.Color) -> int:
    return tension(board, victim) // 2 + _screens(board, victim, board.occupied_co[victim])


def cramped_piece(board: chess.Board, victim: chess.Color) -> int:
    """A piece away from home with few squares that are not attacked."""
    defended, home = chess.BB_EMPTY, chess.BB_RANK_1 if victim == chess.WHITE else chess.BB_RANK_8
    for square in chess.scan_forward(board.occupied_co[not victim]):
        defended |= board.attacks_mask(square)
    own = board.occupied_co[victim]
    return sum(
        (70 if board.queens & chess.BB_SQUARES[square] else 25)
        * max(5 - (board.attacks_mask(square) & ~own & ~defended).bit_count(), 0)
        for square in chess.scan_forward(own & ~board.pawns & ~board.kings & ~home)
    )


def far_pawns(board: chess.Board, victim: chess.Color) -> int:
    ranks = [chess.square_rank(it) for it in board.pieces(chess.PAWN, not victim)]
    return 50 * max((7 - it if victim == chess.WHITE else it for it in ranks), default=0)


def _screens(board: chess.Board, victim: chess.Color, screens: chess.Bitboard) -> int:
    """For each line to the king that holds one of `screens`: the fewer men on it, the better."""
    king, worth = _king(board, victim), 0
    for kind, lines in _LINES.items():
        aimed = lines[king] & (
            board.pieces_mask(kind, not victim) | board.pieces_mask(chess.QUEEN, not victim)
        )
        for square in chess.scan_forward(aimed):
            if (between := chess.between(square, king) & board.occupied) & screens:
                worth += 300 // between.bit_count()
    return worth


def _checks(board: chess.Board, victim: chess.Color) -> Iterator[chess.Bitboard]:
    """For each of the attacker's pieces, the squares from which it could check next."""
    king = _king(board, victim)
    diagonal = chess.BB_DIAG_ATTACKS[king][chess.BB_DIAG_MASKS[king] & board.occupied]
    straight = (
        chess.BB_RANK_ATTACKS[king][chess.BB_RANK_MASKS[king] & board.occupied]
        | chess.BB_FILE_ATTACKS[king][chess.BB_FILE_MASKS[king] & board.occupied]
    )
    checking = {
        chess.KNIGHT: chess.BB_KNIGHT_ATTACKS[king],
        chess.BISHOP: diagonal,
        chess.ROOK: straight,
        chess.QUEEN: diagonal | straight,
    }
    for kind, reach in _reaches(board, not victim):
        yield reach & checking.get(kind, chess.BB_EMPTY)


def _reaches(board: chess.Board, color: chess.Color) -> Iterator[tuple[chess.PieceType, chess.Bitboard]]:
    own = board.occupied_co[color]
    for square in chess.scan_forward(own & ~board.kings):
        yield board.piece_type_at(square) or chess.PAWN, board.attacks_mask(square) & ~own


def _king(board: chess.Board, color: chess.Color) -> chess.Square:
    return chess.msb(board.kings & board.occupied_co[color])
