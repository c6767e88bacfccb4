"""Proving a forced mate, with no engine. Pure and picklable, for a worker process."""

from collections import Counter
from contextlib import suppress

import chess

_MOST_POSITIONS = 60_000  # a second or two. A longer mate is then found only if all its moves are checks


class _TooLong(Exception):
    pass


def mate_after(fen: str, uci: str, moves: int) -> list[str] | None:
    """That move and the longest defence to it, if it forces mate within so many moves, itself included."""
    for checks_only in (True, False):
        board = chess.Board(fen)
        board.push_uci(uci)
        with suppress(_TooLong):
            if (rest := _Search(board, checks_only).defend(moves - 1)) is not None:
                return [uci, *(it.uci() for it in rest)]
    return None


class _Search:
    """Each turn returns the line to mate, or None if `moves` more of the attacker's force none."""

    def __init__(self, board: chess.Board, checks_only: bool) -> None:
        self._board, self._checks_only, self._positions = board, checks_only, 0
        self._worked: Counter[chess.Move] = Counter()  # what served in one line is tried first in the next

    def defend(self, moves: int) -> list[chess.Move] | None:
        board, longest = self._board, list[chess.Move]()
        for reply in sorted(board.legal_moves, key=lambda it: (-self._worked[it], not board.is_capture(it))):
            board.push(reply)
            rest = next(filter(None, map(self._attack, range(1, moves + 1))), None)
            board.pop()
            if not rest:
                self._worked[reply] += 1
                return None
            longest = max(longest, [reply, *rest], key=len)
        return longest if longest or board.is_check() else None

    def _attack(self, moves: int) -> list[chess.Move] | None:
        board = self._board
        for move in sorted(board.legal_moves, key=lambda it: -self._worked[it]):
            self._positions += 1
            if self._positions > _MOST_POSITIONS:
                raise _TooLong
            board.push(move)
            may_be_quiet = moves > 1 and not self._checks_only
            rest = self.defend(moves - 1) if may_be_quiet or board.is_check() else None
            board.pop()
            if rest is not None:
                self._worked[move] += 1
                return [move, *rest]
        return None
