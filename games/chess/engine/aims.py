"""What the built-in search wants under each rule set: one side's worth, in centipawns."""

from collections.abc import Callable

import chess
import chess.variant

Aim = Callable[[chess.Board, chess.Color], int]

VALUES = (0, 100, 310, 325, 500, 900, 0)  # by piece type

_EDGE = chess.BB_BACKRANKS | chess.BB_FILE_A | chess.BB_FILE_H
_WIDE_CENTER = 0x00003C3C3C3C0000  # c3 to f6
_SHELTERS = chess.BB_BACKRANKS & ~(chess.BB_FILE_D | chess.BB_FILE_E | chess.BB_FILE_F)
_RANKS = {chess.WHITE: chess.BB_RANKS, chess.BLACK: chess.BB_RANKS[::-1]}  # from each side's home
_STEPS_TO_CENTER = [
    min(chess.square_manhattan_distance(square, center) for center in chess.SquareSet(chess.BB_CENTER))
    for square in chess.SQUARES
]


def _material(board: chess.Board, ours: chess.Bitboard) -> int:
    return (
        VALUES[chess.PAWN] * (board.pawns & ours).bit_count()
        + VALUES[chess.KNIGHT] * (board.knights & ours).bit_count()
        + VALUES[chess.BISHOP] * (board.bishops & ours).bit_count()
        + VALUES[chess.ROOK] * (board.rooks & ours).bit_count()
        + VALUES[chess.QUEEN] * (board.queens & ours).bit_count()
    )


def _standard(board: chess.Board, color: chess.Color) -> int:
    ours, theirs, ranks = board.occupied_co[color], board.occupied_co[not color], _RANKS[color]
    pawns, minors = board.pawns & ours, (board.knights | board.bishops) & ours
    worth = (
        _material(board, ours)
        + 15 * (minors & _WIDE_CENTER).bit_count()
        - 15 * (minors & _EDGE).bit_count()
        + 25 * (pawns & chess.BB_CENTER).bit_count()
        + 25 * (pawns & ranks[5]).bit_count()
        + 60 * (pawns & ranks[6]).bit_count()
        + 15 * (board.rooks & ours & ranks[6]).bit_count()
    )
    if not (king_mask := board.kings & ours):
        return worth
    king = chess.msb(king_mask)
    attackers = theirs & ~board.pawns & ~board.kings
    if attackers.bit_count() + 2 * (attackers & board.queens).bit_count() > 3:
        shelter = 30 if king_mask & _SHELTERS else 0 if king_mask & ranks[0] else -30
        return worth + shelter + 8 * (chess.BB_KING_ATTACKS[king] & pawns).bit_count()
    worth += 10 * (pawns & ranks[3]).bit_count() + 20 * (pawns & (ranks[4] | ranks[5] | ranks[6])).bit_count()
    worth -= 6 * _STEPS_TO_CENTER[king]
    if attackers and ours == king_mask | pawns:
        worth -= _cornered(board, king, not color)
    return worth


def _cornered(board: chess.Board, king: chess.Square, hunter: chess.Color) -> int:
    """How far the hunt of a king with no pieces has come. Mate lies beyond the search's sight."""
    theirs = board.occupied_co[hunter]
    progress = 15 * _STEPS_TO_CENTER[king]
    for other_king in chess.scan_forward(board.kings & theirs):
        progress += 15 * (14 - chess.square_manhattan_distance(king, other_king))
    room = 64
    for fence in chess.scan_forward((board.rooks | board.queens) & theirs):
        files = _room(chess.square_file(king), chess.square_file(fence))
        room = min(room, files * _room(chess.square_rank(king), chess.square_rank(fence)))
    return progress + 64 - room


def _room(king: int, fence: int) -> int:
    return fence if king < fence else 7 - fence if king > fence else 8


def _king_pressure(board: chess.Board, color: chess.Color) -> int:
    """How many squares at the other king are attacked."""
    return sum(
        board.is_attacked_by(color, square)
        for king in chess.scan_forward(board.kings & board.occupied_co[not color])
        for square in chess.scan_forward(chess.BB_KING_ATTACKS[king])
    )


def _crazyhouse(board: chess.Board, color: chess.Color) -> int:
    assert isinstance(board, chess.variant.CrazyhouseBoard)
    pocket = board.pockets[color]
    in_hand = sum(VALUES[piece] * pocket.count(piece) for piece in range(chess.PAWN, chess.KING))
    return _standard(board, color) + in_hand + 20 * _king_pressure(board, color)


def _atomic(board: chess.Board, color: chess.Color) -> int:
    return _standard(board, color) + 30 * _king_pressure(board, color)


def _antichess(board: chess.Board, color: chess.Color) -> int:
    return -100 * board.occupied_co[color].bit_count()


def _horde(board: chess.Board, color: chess.Color) -> int:
    ours = board.occupied_co[color]
    if board.kings & ours:
        return _standard(board, color)
    pawns = board.pawns & ours
    advance = sum(steps * steps * (pawns & rank).bit_count() for steps, rank in enumerate(_RANKS[color]))
    return _material(board, ours) + 2 * advance


def _king_of_the_hill(board: chess.Board, color: chess.Color) -> int:
    king = board.king(color)
    assert king is not None
    return _standard(board, color) + 240 // (1 + _STEPS_TO_CENTER[king])


def _racing_kings(board: chess.Board, color: chess.Color) -> int:
    king = board.king(color)
    assert king is not None
    return _material(board, board.occupied_co[color]) // 2 + 200 * chess.square_rank(king)


def _three_check(board: chess.Board, color: chess.Color) -> int:
    assert isinstance(board, chess.variant.ThreeCheckBoard)
    return _standard(board, color) + {1: 550, 2: 200}.get(board.remaining_checks[color], 0)


AIMS: dict[str, Aim] = {
    "standard": _standard,
    "king-capture": _standard,
    "chess960": _standard,
    "crazyhouse": _crazyhouse,
    "atomic": _atomic,
    "antichess": _antichess,
    "horde": _horde,
    "king-of-the-hill": _king_of_the_hill,
    "racing-kings": _racing_kings,
    "three-check": _three_check,
}
