"""Checking an imported puzzle by playing it. This is most of an import's work."""

import re

import chess

Replayed = tuple[
    str, str
]  # the moves, with castling spelled one way; or else what is wrong: "fen" or "moves"

_PLACEMENT = re.compile(r"(?:[pnbrqkPNBRQK.]{8}/){8}")
_TWO_DIGITS = re.compile(r"[0-9]{2}|\.")  # or a dot, which would pass for an empty square
_SPELT_OUT = str.maketrans({str(count): "." * count for count in range(1, 9)})
_BITS = [  # for each of these, a table that turns a square's letter into its binary digit
    bytes(b"01"[chr(byte) in letters] for byte in range(256))
    for letters in ("pP", "nN", "bB", "rR", "qQ", "kK", "pnbrqk", "PNBRQK")
]


class _Board(chess.Board):
    """Reads a placement into whole bitboards, where the library sets one square at a time."""

    def _set_board_fen(self, fen: str) -> None:
        ranks = f"{fen}/".translate(_SPELT_OUT)
        if _TWO_DIGITS.search(fen) or not _PLACEMENT.fullmatch(ranks):
            return super()._set_board_fen(fen)
        squares = "".join(ranks.split("/")[::-1]).encode()[::-1]  # h8 first, as the highest bit
        *pieces, black, white = [int(squares.translate(table), 2) for table in _BITS]
        self.pawns, self.knights, self.bishops, self.rooks, self.queens, self.kings = pieces
        self.occupied_co, self.occupied, self.promoted = [black, white], black | white, chess.BB_EMPTY
        return None


def read_position(fen: str) -> chess.Board | None:
    try:
        board = _Board(fen)
    except ValueError:
        return None
    return board if " " in fen and board.is_valid() else None  # the library would guess whose turn it is


def replay(fen: str, moves: str) -> Replayed:
    """A good line is legal, and ends on the solver's move."""
    if not (board := read_position(fen)):
        return "", "fen"
    try:
        played = [board.push_uci(move) for move in moves.split()]
    except ValueError:
        return "", "moves"
    if not all(played) or len(played) % 2:
        return "", "moves"
    return " ".join([move.uci() for move in played]), ""


def replay_all(lines: list[tuple[str, str]]) -> list[Replayed]:
    return [replay(fen, moves) for fen, moves in lines]
