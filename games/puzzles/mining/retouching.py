"""Small changes to a position that leave it looking like one from a game."""

import random

import chess

_FULL_SET = {chess.PAWN: 8, chess.KNIGHT: 2, chess.BISHOP: 2, chess.ROOK: 2, chess.QUEEN: 1}
_HALVES = {
    chess.WHITE: chess.BB_RANK_1 | chess.BB_RANK_2 | chess.BB_RANK_3 | chess.BB_RANK_4,
    chess.BLACK: chess.BB_RANK_8 | chess.BB_RANK_7 | chess.BB_RANK_6 | chess.BB_RANK_5,
}


def lost_men(board: chess.Board, color: chess.Color, square: chess.Square) -> list[chess.PieceType]:
    """The kinds of man that the side has lost, and that could stand on `square`."""
    is_light = chess.BB_SQUARES[square] & chess.BB_LIGHT_SQUARES
    in_the_way = {
        chess.BISHOP: chess.BB_LIGHT_SQUARES if is_light else chess.BB_DARK_SQUARES,
        chess.PAWN: chess.BB_FILES[chess.square_file(square)],
    }
    return [
        kind
        for kind, full in _FULL_SET.items()
        if (own := board.pieces_mask(kind, color)).bit_count() < full and not own & in_the_way.get(kind, 0)
    ]


def shift(board: chess.Board, square: chess.Square, rng: random.Random) -> None:
    """The man there makes a quiet move, or takes one back."""
    reach = board.attacks_mask(square)
    if board.piece_type_at(square) == chess.PAWN:
        reach = chess.BB_KING_ATTACKS[square] & chess.BB_FILES[chess.square_file(square)]
    if empty := list(chess.SquareSet(reach & ~board.occupied)):
        board.set_piece_at(rng.choice(empty), board.remove_piece_at(square))


def restore(board: chess.Board, color: chess.Color, rng: random.Random) -> None:
    """A man that the side has lost comes back, in its own half."""
    square = rng.choice(list(chess.SquareSet(_HALVES[color] & ~board.occupied)))
    if kinds := lost_men(board, color, square):
        board.set_piece_at(square, chess.Piece(rng.choice(kinds), color))
