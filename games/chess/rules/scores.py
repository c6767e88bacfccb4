"""The points that each side has on the board."""

import chess

_POINTS = {chess.QUEEN: 9, chess.ROOK: 5, chess.BISHOP: 3, chess.KNIGHT: 2.5}


def score(board: chess.Board, color: chess.Color) -> float:
    """A pawn is worth 1, or 0.5 when a pawn of its own colour shares its file."""
    pawns = board.pieces_mask(chess.PAWN, color)
    pawns_by_file = ((pawns & file).bit_count() for file in chess.BB_FILES)
    pieces = sum(points * board.pieces_mask(piece, color).bit_count() for piece, points in _POINTS.items())
    return pieces + sum(count if count == 1 else count / 2 for count in pawns_by_file)
