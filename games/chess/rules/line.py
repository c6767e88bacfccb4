"""A game's moves, and the position that they lead to."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import blake2b
from itertools import accumulate
from operator import countOf, xor
from typing import NamedTuple

import chess
from chess.variant import CrazyhouseBoard

from games.chess.rules.endings import Ending, ending
from games.chess.rules.variants import new_board

_REPETITION = Ending(None, "repetition")
_PLIES_TO_REPEAT = 8  # a third time, at the least
_move_of = lru_cache(maxsize=2048)(chess.Move.from_uci)


class PlayedMove(NamedTuple):
    move: chess.Move
    san: str
    before: chess.Board


@dataclass(frozen=True, slots=True)
class Line:
    """A set-up and the moves played from it. Its boards are shared: copy one before changing it."""

    rules: str
    start_fen: str
    moves: tuple[str, ...]
    board: chess.Board = field(compare=False)
    last: PlayedMove | None = field(compare=False, repr=False)
    ending: Ending | None = field(compare=False)
    # A digest of each position that could still recur. Empty until one may have come three times.
    _seen: bytes = field(compare=False, repr=False)

    @classmethod
    def replay(cls, rules: str, start_fen: str, moves: Iterable[str] = ()) -> "Line":
        """The moves are trusted to be legal."""
        return cls.from_anchor(rules, start_fen, moves, start_fen, 0)

    @classmethod
    def from_anchor(cls, rules: str, start_fen: str, moves: Iterable[str], fen: str, ply: int) -> "Line":
        """As `replay`, but only from `fen`: an earlier position, which stood after `ply` moves."""
        board = new_board(rules, fen)
        played = tuple(map(sys.intern, moves))  # games share the texts of their moves
        if len(played) <= ply:
            return cls(rules, start_fen, played, board, None, ending(board), b"")
        for move in played[ply:-1]:
            board.push(_move_of(move))
        board.clear_stack()
        return cls(rules, start_fen, played[:-1], board, None, None, b"").after(_move_of(played[-1]))

    def after(self, move: chess.Move) -> "Line":
        """The move must be legal."""
        board = self.board.copy(stack=False)
        uci, san = board.uci(move), board.san_and_push(move)
        board.clear_stack()
        moves = (*self.moves, sys.intern(uci))
        last = PlayedMove(move, san, self.board)
        seen, over = b"", ending(board)
        if _past_can_recur(board) and (self._seen or _may_repeat(board, moves)):
            digest = _digest(board)
            reach = len(moves) if isinstance(board, CrazyhouseBoard) else board.halfmove_clock
            seen = (self._seen or self._digests(reach)) + digest
            over = over or (_REPETITION if seen.count(digest) >= 3 else None)
        return Line(self.rules, self.start_fen, moves, board, last, over, seen)

    def _digests(self, count: int) -> bytes:
        """Of the last `count` positions."""
        board, seen = new_board(self.rules, self.start_fen), []
        for ply, move in enumerate(self.moves, 1):
            if ply > len(self.moves) + 1 - count:
                seen.append(_digest(board))
            board.push(_move_of(move))
        return b"".join([*seen, _digest(board)])

    def unshared(self) -> "Line":
        """For another thread: python-chess pushes and pops on a board even to list or name its moves."""
        board = self.board.copy(stack=False)
        return Line(self.rules, self.start_fen, self.moves, board, self.last, self.ending, self._seen)

    def upto(self, plies: int) -> "Line":
        if plies >= len(self.moves):
            return self
        return Line.replay(self.rules, self.start_fen, self.moves[:plies])

    def steps(self) -> Iterator[tuple[chess.Board, chess.Move]]:
        """The position before each move, and the move. It is one board, changed at every step."""
        board = new_board(self.rules, self.start_fen)
        for move in map(chess.Move.from_uci, self.moves):
            yield board, move
            board.push(move)

    def full_board(self) -> chess.Board:
        """A fresh board with the whole move stack."""
        board = new_board(self.rules, self.start_fen)
        for move in map(chess.Move.from_uci, self.moves):
            board.push(move)
        return board


def _past_can_recur(board: chess.Board) -> bool:
    # Drops can undo a capture or a pawn move.
    return board.halfmove_clock > 0 or isinstance(board, CrazyhouseBoard)


def _may_repeat(board: chess.Board, moves: tuple[str, ...]) -> bool:
    """Whether the same squares were occupied twice before, since the last capture or pawn move."""
    if isinstance(board, CrazyhouseBoard):  # a move's text does not tell whether it captures
        return True
    if (quiet_plies := board.halfmove_clock) < _PLIES_TO_REPEAT:
        return False
    return countOf(accumulate(map(_path_of, reversed(moves[-quiet_plies:])), xor), 0) >= 2


@lru_cache(maxsize=2048)
def _path_of(uci: str) -> chess.Bitboard:
    move = _move_of(uci)
    return chess.BB_SQUARES[move.from_square] | chess.BB_SQUARES[move.to_square]


def _digest(board: chess.Board) -> bytes:
    return blake2b(board.epd().encode(), digest_size=16).digest()  # an EPD has pockets and check counts too
