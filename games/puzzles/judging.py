"""Whether a move answers a puzzle."""

from typing import Literal, NamedTuple

import chess

from games.chess.notation.moves import read_move
from games.chess.rules.line import Line


class Verdict(NamedTuple):
    event: Literal["right", "wrong", "solved"]
    move: chess.Move
    san: str


def judge(line: Line, remaining: list[str], text: str) -> Verdict:
    """Any mate is right. An illegal move is refused."""
    board = line.board
    move = read_move(board, text)
    san, mates = board.san(move), line.after(move).board.is_checkmate()
    if not mates and move != board.parse_uci(remaining[0]):
        return Verdict("wrong", move, san)
    return Verdict("solved" if mates or len(remaining) == 1 else "right", move, san)
