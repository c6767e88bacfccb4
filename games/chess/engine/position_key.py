"""A quick stand-in for a position: who is to move, and what stands where."""

import chess


def position_key(board: chess.Board) -> tuple[int, ...]:
    pieces = (board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings)
    return board.turn, board.occupied_co[chess.WHITE], *pieces
