"""The name of a game's opening."""

from collections.abc import Sequence
from contextlib import suppress

import chess
from lru import LRU

from games.chess.openings.names import Opening, named_positions
from games.chess.rules.line import Line

BOOK_PLIES = 36  # no name lies deeper

# By the hash of a game's first moves. Each move looks up its own position, and else takes the last answer.
_answers: "LRU[int, Opening | None]" = LRU(8192)


def opening_of(line: Line) -> Opening | None:
    """The last named position of a standard game, in whatever order its moves came."""
    if line.rules != "standard" or line.start_fen != chess.STARTING_FEN or not line.moves:
        return None
    moves = line.moves[:BOOK_PLIES]
    with suppress(KeyError):
        return _answers[hash(moves)]
    try:
        found = _answers[hash(line.moves[:-1])]
        found = _name(line.board) or found if len(line.moves) <= BOOK_PLIES else found
    except KeyError:
        found = opening_after(moves)
    _answers[hash(moves)] = found
    return found


def opening_after(moves: Sequence[str]) -> Opening | None:
    """As `opening_of`, from the usual start. Raises ValueError for an illegal move, but not for a pass."""
    board = chess.Board()
    for move in moves[:BOOK_PLIES]:
        board.push_uci(move)
    while board.move_stack:
        if opening := _name(board):
            return opening
        board.pop()
    return None


def opening_tags(line: Line) -> dict[str, str]:
    return {"ECO": it.eco, "Opening": it.name} if (it := opening_of(line)) else {}


def is_named(board: chess.Board) -> bool:
    """Whether this very position has a name."""
    return _name(board) is not None


def _name(board: chess.Board) -> Opening | None:
    return named_positions().name_of(board)
