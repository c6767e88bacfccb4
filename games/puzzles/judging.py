"""Whether a move answers a puzzle."""

from typing import Literal, NamedTuple

import chess

from games.chess.notation.moves import read_move
from games.chess.notation.refusals import MoveRefusal
from games.chess.rules.line import Line
from games.chess.rules.mates import mate_after
from games.core.workers import Workers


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


async def other_mate(
    workers: Workers, line: Line, remaining: list[str], text: str, person: int
) -> list[str] | None:
    """What takes the place of `remaining`, if the move is another that mates no later."""
    board = line.board.copy(stack=False)
    try:
        typed = read_move(board, text).uci()
    except MoveRefusal:  # which `judge` explains
        return None
    if len(remaining) == 1 or typed == remaining[0]:
        return None
    fen = board.fen()
    for move in remaining:
        board.push_uci(move)
    if not board.is_checkmate():
        return None
    return await workers.run(mate_after, fen, typed, (len(remaining) + 1) // 2, person=person)
