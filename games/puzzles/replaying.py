"""Checking an imported puzzle by playing it. This is most of an import's work."""

import chess

# The moves, with castling spelled one way; or else what is wrong: "fen" or "moves".
Replayed = tuple[str, str]


def read_position(fen: str) -> chess.Board | None:
    try:
        board = chess.Board(fen)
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
