"""Made-up pawn endings. Those of engine games are mostly races, in which the kings have little to decide."""

import random

import chess

_WHITE_PAWN, _BLACK_PAWN = chess.Piece(chess.PAWN, chess.WHITE), chess.Piece(chess.PAWN, chess.BLACK)
_MOVE_NUMBER = 45


def pawn_ending(rng: random.Random) -> chess.Board:
    """A few pawns, most of them blocked, with the kings in sight of each other."""
    while True:
        board = chess.Board.empty()
        board.turn, board.fullmove_number = rng.choice(chess.COLORS), _MOVE_NUMBER
        for file in rng.sample(range(8), rng.randint(2, 5)):
            rank, gap = rng.randint(2, 4), rng.choice((1, 1, 1, 2, 2))
            if rng.random() < 0.85:
                board.set_piece_at(chess.square(file, rank), _WHITE_PAWN)
            if rng.random() < 0.85:
                board.set_piece_at(chess.square(file, rank + gap), _BLACK_PAWN)
        middle = rng.randint(2, 5)
        for color, ranks in (chess.WHITE, (1, 4)), (chess.BLACK, (3, 6)):
            square = chess.square(middle + rng.randint(-2, 2), rng.randint(*ranks))
            board.set_piece_at(square, chess.Piece(chess.KING, color))
        if board.is_valid() and not board.is_check() and not board.is_game_over():
            return board
