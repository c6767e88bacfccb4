"""Between bitboards and letters, a whole board at a time. python-chess goes square by square."""

import re
from functools import lru_cache

import chess

EMPTY = "."

_LETTERS = str.maketrans("0123456789abcdef", f"{EMPTY}pnbrqk??PNBRQK?")
_LONGEST_GAPS_FIRST = [(EMPTY * gap, str(gap)) for gap in range(8, 0, -1)]
_NO_PIECES = chess.Board(None)
_CASTLING_ROOKS = {"K": chess.BB_H1, "Q": chess.BB_A1, "k": chess.BB_H8, "q": chess.BB_A8}
_PLAIN_FEN = re.compile(r"([pnbrqkPNBRQK1-8/]+) ([wb]) (\S+) (-|[a-h][36]) ([0-9]+) ([1-9][0-9]*)")
_BITS = [
    bytes(ord("1" if chr(code) in letters else "0") for code in range(256))
    for letters in ("pP", "nN", "bB", "rR", "qQ", "kK", "pnbrqk", "PNBRQK")
]


def placement(board: chess.BaseBoard) -> str:
    """The FEN letter or EMPTY on each square from a1 to h8."""
    return _letters(
        board.pawns | board.bishops | board.queens,
        board.knights | board.bishops | board.kings,
        board.rooks | board.queens | board.kings,
        board.occupied_co[chess.WHITE],
    )


@lru_cache(maxsize=1)  # a board and its menus ask in turn
def _letters(ones: int, twos: int, fours: int, white: int) -> str:
    """Read as hexadecimal, the binary digits give each square a digit: its piece's type and colour."""
    digits = (
        int(f"{ones:b}", 16)
        | int(f"{twos:b}", 16) << 1
        | int(f"{fours:b}", 16) << 2
        | int(f"{white:b}", 16) << 3
    )
    return f"{digits:064x}"[::-1].translate(_LETTERS)


def fen_of(board: chess.Board) -> str:
    """As `board.fen()`."""
    if type(board) is not chess.Board or (board.ep_square is not None and board.has_legal_en_passant()):
        return board.fen()
    letters = placement(board)
    ranks = "/".join([letters[first : first + 8] for first in range(56, -1, -8)])
    for gap, digit in _LONGEST_GAPS_FIRST:
        ranks = ranks.replace(gap, digit)
    turn, castling = "w" if board.turn else "b", board.castling_xfen()
    return f"{ranks} {turn} {castling} - {board.halfmove_clock} {board.fullmove_number}"


def trusted_board(fen: str, *, chess960: bool = False) -> chess.Board:
    """As `chess.Board`, for a FEN that python-chess has written: its ranks are not checked."""
    if not (fields := _PLAIN_FEN.fullmatch(fen)):
        return chess.Board(fen, chess960=chess960)
    ranks, turn, castling, en_passant, halfmoves, number = fields.groups()
    for gap, digit in _LONGEST_GAPS_FIRST:
        ranks = ranks.replace(digit, gap)
    from_h8 = "".join(ranks.split("/")[::-1])[::-1].encode()
    masks = [int(from_h8.translate(bits), 2) for bits in _BITS]
    board = position_of(_NO_PIECES)
    board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings = masks[:6]
    board.occupied_co, board.occupied = masks[6:], masks[6] | masks[7]
    board.turn, board.halfmove_clock, board.fullmove_number = turn == "w", int(halfmoves), int(number)
    board.ep_square = None if en_passant == "-" else chess.parse_square(en_passant)
    board.chess960 = chess960
    if chess960:
        board.set_castling_fen(castling)
    elif castling != "-":
        board.castling_rights = sum(_CASTLING_ROOKS.get(it, 0) for it in castling)
    return board


def position_of(board: chess.Board) -> chess.Board:
    """As `board.copy(stack=False)`, which first sets up an empty board."""
    if type(board) is not chess.Board:
        return board.copy(stack=False)
    copy = object.__new__(chess.Board)
    copy.occupied_co, copy.occupied, copy.promoted = list(board.occupied_co), board.occupied, board.promoted
    copy.pawns, copy.knights, copy.bishops = board.pawns, board.knights, board.bishops
    copy.rooks, copy.queens, copy.kings = board.rooks, board.queens, board.kings
    copy.chess960, copy.turn, copy.ep_square = board.chess960, board.turn, board.ep_square
    copy.castling_rights, copy.move_stack, copy._stack = board.castling_rights, [], []
    copy.halfmove_clock, copy.fullmove_number = board.halfmove_clock, board.fullmove_number
    return copy
