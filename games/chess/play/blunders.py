"""Whether a move throws away a piece or the game, by a short search that counts only material and mate.

It needs no Stockfish, and runs in a worker process.
"""

from collections.abc import Iterable
from contextlib import suppress

import chess

from games.chess.engine.alpha_beta import AlphaBeta, OutOfBudget, ScoreAndMoves
from games.chess.motifs.material import material_lead, rank_at, worth
from games.chess.motifs.reasons import Reason, allowed_by

STALEMATE = Reason("allows", "stalemate", (), "")

_MATE = 1000
_BLUNDER = 2  # pawns, as a rook for a bishop
_WINNING = 3
_DEPTHS = (1, 2)  # plies of all moves after the one in question. Then come checks once, and captures
_CAPTURES = 7
_BUDGET = 12_000  # positions


def blunder(board: chess.Board, move: chess.Move) -> Reason | None:
    """What the move allows, if another would not have. None also where the search is not sure."""
    after = board.copy(stack=False)
    after.push(move)
    if after.is_stalemate() and material_lead(board, board.turn) >= _WINNING:
        return STALEMATE if board.legal_moves.count() > 1 else None
    search, reason = _Search(board), None
    with suppress(OutOfBudget):
        for depth in _DEPTHS:
            reason = search.loss(move, depth)
    return reason


class _Search(AlphaBeta):
    def __init__(self, board: chess.Board) -> None:
        super().__init__(board, _BUDGET)
        self._root = board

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

    def _choices(self, depth: int, ply: int, alpha: int, beta: int) -> ScoreAndMoves:
        board = self._board
        self._spend(1)
        lead, in_check = material_lead(board, board.turn), board.is_check()
        if depth > 0 or in_check:
            if not (moves := self._ordered(board.legal_moves)):
                return ply - _MATE if in_check else 0, []
            return (lead, []) if depth < -_CAPTURES else (ply - _MATE, moves)
        if lead >= beta or depth < -_CAPTURES:
            return lead, []
        return lead, self._ordered(self._forcing(alpha - lead, checks=depth == 0))

    def _forcing(self, needed: int, *, checks: bool) -> Iterable[chess.Move]:
        board = self._board
        for move in board.generate_legal_moves() if checks else board.generate_legal_captures():
            if self._gain(move) > max(needed, 0) or (checks and board.gives_check(move)):
                yield move

    def _ordered(self, moves: Iterable[chess.Move]) -> list[chess.Move]:
        return sorted(moves, key=lambda it: (-self._gain(it), rank_at(self._board, it.from_square)))

    def _gain(self, move: chess.Move) -> int:
        return worth(self._board.piece_type_at(move.to_square)) + worth(move.promotion)
