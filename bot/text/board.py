"""The monospace board."""

from collections.abc import Iterator
from functools import cache

import chess
from chess.variant import CrazyhouseBoard, ThreeCheckBoard

EMPTY = "."
CHECKS_TO_WIN = 3
# A figurine is one cell wide in some fonts (DejaVu Sans Mono) and wider in others (Noto Sans Symbols 2).
# "▭" is as wide as a figurine in both, so it fills the empty squares and spaces out the file letters.
# U+FE0E asks for the text form of the black pawn, the one figurine that is also an emoji.
_FIGURINES = str.maketrans({**chess.UNICODE_PIECE_SYMBOLS, "p": "♟\ufe0e", EMPTY: "▭"})


def board_text(board: chess.Board, *, symbols: bool = False, flip: bool = False) -> str:
    """The board with its coordinates, then any pockets or check counts."""
    squares, extras = letters_by_square(board), "".join(f"\n{line}" for line in _extras(board))
    if symbols:
        squares, extras = [letter.translate(_FIGURINES) for letter in squares], extras.translate(_FIGURINES)
    return _layout(flip, symbols).format(*squares) + extras


def letters_by_square(board: chess.BaseBoard) -> list[str]:
    """The FEN letter or EMPTY on each square from a1 to h8; several times cheaper than `piece_at`."""
    letters = [EMPTY] * 64
    white = board.occupied_co[chess.WHITE]
    kinds = (board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings)
    for pieces, capital, small in zip(kinds, "PNBRQK", "pnbrqk", strict=True):
        while pieces:
            lowest = pieces & -pieces
            letters[lowest.bit_length() - 1] = capital if lowest & white else small
            pieces ^= lowest
    return letters


def pocket_of(board: CrazyhouseBoard, color: chess.Color) -> list[tuple[chess.Piece, int]]:
    """The pieces in hand and how many of each, strongest first."""
    counts = ((kind, board.pockets[color].count(kind)) for kind in reversed(chess.PIECE_TYPES))
    return [(chess.Piece(kind, color), count) for kind, count in counts if count]


def checks_against(board: ThreeCheckBoard, color: chess.Color) -> int:
    return CHECKS_TO_WIN - board.remaining_checks[not color]


@cache
def _layout(flip: bool, symbols: bool) -> str:
    files = range(7, -1, -1) if flip else range(8)
    rows = [f"{rank + 1} " + " ".join(f"{{{rank * 8 + file}}}" for file in files) for rank in files[::-1]]
    gap = EMPTY.translate(_FIGURINES) if symbols else " "
    return "\n".join([*rows, "  " + gap.join(chess.FILE_NAMES[file] for file in files)])


def _extras(board: chess.Board) -> Iterator[str]:
    if isinstance(board, CrazyhouseBoard):
        for color in chess.COLORS:
            held = (f"{piece}{count if count > 1 else ''}" for piece, count in pocket_of(board, color))
            yield f"[{' '.join(held)}]"
    elif isinstance(board, ThreeCheckBoard):
        for color in chess.COLORS:
            yield f"{chess.Piece(chess.KING, color)} +{checks_against(board, color)}/{CHECKS_TO_WIN}"
