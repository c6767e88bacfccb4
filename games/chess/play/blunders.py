"""Whether a move throws away a piece or the game, by a short search that counts only material and mate.

It needs no Stockfish, and runs in a worker process.
"""

from collections.abc import Iterable
from contextlib import suppress

import chess

from games.chess.motifs.material import material_lead, rank_at, worth
from games.chess.motifs.reasons import Reason, allowed_by

STALEMATE = Reason("allows", "stalemate", (), "")

_MATE = 1000
_BLUNDER = 2  # pawns, as a rook for a bishop
_WINNING = 3
_DEPTHS = (1, 2)  # plies of all moves after the one in question. Then come checks once, and captures
_CAPTURES = 7
_BUDGET = 12_000  # positions: counted, not timed, so that every machine warns alike

_Scored = tuple[int, list[chess.Move]]


def blunder(board: chess.Board, move: chess.Move) -> Reason | None:
    """What the move allows, if another would not have. None also where the search is not sure."""
    after = board.copy(stack=False)
    after.push(move)
    if after.is_stalemate() and material_lead(board, board.turn) >= _WINNING:
        return STALEMATE if board.legal_moves.count() > 1 else None
    search, reason = _Search(board), None
    with suppress(_OutOfBudget):
        for depth in _DEPTHS:
            reason = search.loss(move, depth)
    return reason


class _OutOfBudget(Exception):
    pass


class _Search:
    def __init__(self, board: chess.Board) -> None:
        self._root, self._board = board, board.copy(stack=False)
        self._left = _BUDGET

    def loss(self, move: chess.Move, depth: int) -> Reason | None:
        lead = material_lead(self._root, self._root.turn)
        score, line = self.after(move, depth, -_MATE, lead - _BLUNDER + 1)
        if score > lead - _BLUNDER:
            return None
        is_mated = score < -_MATE // 2
        enough = -_MATE // 2 if is_mated else score + _BLUNDER
        others = (it for it in self._ordered(self._root.legal_moves) if it != move)
        if not any(self.after(it, depth, enough - 1, enough)[0] >= enough for it in others):
            return None
        reason = allowed_by(self._root, move, line[1:])
        return reason if reason.mate_in or reason.gain >= _BLUNDER else None

    def after(self, move: chess.Move, depth: int, alpha: int, beta: int) -> _Scored:
        """The mover's score, exact between `alpha` and `beta`, and the line that begins with the move."""
        self._left -= 1
        if self._left < 0:
            raise _OutOfBudget
        self._board.push(move)
        score, line = self._best(depth, -beta, -alpha)
        self._board.pop()
        return -score, [move, *line]

    def _best(self, depth: int, alpha: int, beta: int) -> _Scored:
        board = self._board
        lead, in_check = material_lead(board, board.turn), board.is_check()
        best: _Scored = (len(board.move_stack) - _MATE, [])
        if depth > 0 or in_check:
            moves = self._ordered(board.legal_moves)
            if not moves and not in_check:
                return 0, []
            if moves and depth < -_CAPTURES:
                return lead, []
        elif lead >= beta or depth < -_CAPTURES:
            return lead, []
        else:
            best = lead, []
            moves = self._ordered(self._forcing(alpha - lead, checks=depth == 0))
        for move in moves:
            found = self.after(move, depth - 1, max(alpha, best[0]), beta)
            if found[0] > best[0]:
                best = found
            if best[0] >= beta:
                break
        return best

    def _forcing(self, needed: int, *, checks: bool) -> Iterable[chess.Move]:
        board = self._board
        for move in board.generate_legal_moves() if checks else board.generate_legal_captures():
            if self._gain(move) > max(needed, 0) or (checks and board.gives_check(move)):
                yield move

    def _ordered(self, moves: Iterable[chess.Move]) -> list[chess.Move]:
        return sorted(moves, key=lambda it: (-self._gain(it), rank_at(self._board, it.from_square)))

    def _gain(self, move: chess.Move) -> int:
        return worth(self._board.piece_type_at(move.to_square)) + worth(move.promotion)
