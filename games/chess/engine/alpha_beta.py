"""The search behind the built-in engine and the blunder guard. Each says which moves to try."""

from abc import ABC, abstractmethod

import chess

ScoreAndMoves = tuple[int, list[chess.Move]]


class OutOfBudget(Exception):
    pass


class AlphaBeta(ABC):
    """Work is counted, not timed, so that every machine finds the same."""

    def __init__(self, board: chess.Board, budget: int) -> None:
        self.spent = 0
        self._budget = budget
        self._board = board.copy(stack=False)
        self._refutations: dict[int, chess.Move] = {}  # by ply, the last move that cut the search short

    def after(self, move: chess.Move, depth: int, alpha: int, beta: int) -> ScoreAndMoves:
        """The mover's score, exact between `alpha` and `beta`, and the line that begins with the move."""
        self._board.push(move)
        score, line = self._best(depth, -beta, -alpha)
        self._board.pop()
        return -score, [move, *line]

    def _best(self, depth: int, alpha: int, beta: int) -> ScoreAndMoves:
        ply = len(self._board.move_stack)
        best, moves = self._choices(depth, ply, alpha, beta)
        best_line: list[chess.Move] = []
        for move in moves:
            score, line = self.after(move, depth - 1, max(alpha, best), beta)
            if score > best:
                best, best_line = score, line
            if best >= beta:
                self._refutations[ply] = move
                break
        return best, best_line

    @abstractmethod
    def _choices(self, depth: int, ply: int, alpha: int, beta: int) -> ScoreAndMoves:
        """The score that the side to move has without searching on, and the moves to try, in order."""

    def _spend(self, work: int) -> None:
        self.spent += work
        if self.spent > self._budget:
            raise OutOfBudget
