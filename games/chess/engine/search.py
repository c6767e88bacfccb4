"""The built-in engine: a small alpha-beta search for every rule set. It runs in a worker process."""

from collections.abc import Iterable

import chess

from games.chess.engine.aims import AIMS, VALUES
from games.chess.engine.alpha_beta import AlphaBeta, OutOfBudget, ScoreAndMoves
from games.chess.engine.evaluation import MATE
from games.chess.engine.levels import BuiltIn
from games.chess.engine.position_key import position_key
from games.chess.rules.endings import Ending, ending
from games.chess.rules.line import Line

_BUDGET = 200_000  # a listed move is 1
_POSITION_COST = 12
_MOVE_COSTS = {"atomic": 10, "racing-kings": 8}  # these play each move out to see if it is legal
_HOPELESS = 6  # temperatures below the best move, where a move's weight is too small to matter
_FEW_PIECES = 4  # from here down, the material may be dead
_FIFTY_MOVES = 100


def score_moves(line: Line, level: BuiltIn) -> dict[chess.Move, int]:
    """The moves worth choosing among, scored for the mover by the deepest search that fits the budget."""
    search = _Search(line, level)
    scores = search.at_a_glance()
    for depth in range(1, level.depth + 1):
        if len(scores) == 1 or max(scores.values()) > MATE / 2:
            break
        try:
            scores = search.at_depth(depth, sorted(scores, key=scores.__getitem__, reverse=True))
        except OutOfBudget:
            break
        if search.spent > _BUDGET / 3:  # the next depth would not finish
            break
    floor = max(scores.values()) - search.margin
    return {move: score for move, score in scores.items() if score > floor}


class _Search(AlphaBeta):
    def __init__(self, line: Line, level: BuiltIn) -> None:
        super().__init__(line.board, _BUDGET)
        self.margin = round(_HOPELESS * level.temperature)
        self._aim = AIMS[line.rules]
        self._move_cost = _MOVE_COSTS.get(line.rules, 1)
        self._captures = level.captures
        self._sees_threats = level.sees_threats
        self._seen = {position_key(board) for board, _ in line.steps()}
        # Found outside the budget, so that a win in one is never missed.
        self._endings = {move: line.after(move).ending for move in line.board.legal_moves}

    def at_a_glance(self) -> dict[chess.Move, int]:
        return {move: self._glance(move) for move in self._endings}

    def at_depth(self, depth: int, moves: list[chess.Move]) -> dict[chess.Move, int]:
        """Scores are exact within `margin` of the best, and upper bounds below that."""
        scores = {}
        best = -MATE
        for move in moves:
            if self._endings[move]:
                scores[move] = self._glance(move)
            else:
                scores[move], _ = self.after(move, depth - 1, best - self.margin, MATE)
            best = max(best, scores[move])
        return scores

    def _glance(self, move: chess.Move) -> int:
        self._board.push(move)
        reply = self._final(end, 1) if (end := self._endings[move]) else self._worth()
        self._board.pop()
        return -reply

    def _choices(self, depth: int, ply: int, alpha: int, beta: int) -> ScoreAndMoves:
        """From depth 0 down, only captures and escapes from check are tried."""
        board = self._board
        self._spend(_POSITION_COST)
        if ply <= 2 and position_key(board) in self._seen:  # going round in circles is as good as a draw
            return 0, []
        in_check = board.is_check()
        may_be_over = (
            in_check
            or board.is_variant_end()
            or board.halfmove_clock >= _FIFTY_MOVES
            or board.occupied.bit_count() <= _FEW_PIECES
        )
        if may_be_over:
            self._spend(_POSITION_COST * self._move_cost)
            if end := ending(board):
                return self._final(end, ply), []
        if depth <= -self._captures:
            return self._worth(), []
        if depth > 0 or in_check:
            moves = self._ordered(board.generate_legal_moves(), ply)
            if not moves and (end := ending(board)):
                return self._final(end, ply), []
            return -MATE, moves
        in_view = chess.BB_ALL if self._sees_threats else chess.BB_SQUARES[board.move_stack[0].to_square]
        captures = board.generate_legal_captures(to_mask=in_view)
        if board.captures_compulsory:
            moves = self._ordered(captures, ply)
            return -MATE if moves else self._worth(), moves
        if (worth := self._worth()) >= beta:
            return worth, []
        return worth, self._ordered(filter(self._is_promising, captures), ply)

    def _is_promising(self, capture: chess.Move) -> bool:
        """Leaves out giving a piece for a defended lesser one, except where captures explode."""
        board = self._board
        return (
            board.connected_kings
            or bool(board.kings & chess.BB_SQUARES[capture.to_square])
            or self._value_at(capture.from_square) - self._value_at(capture.to_square) <= VALUES[chess.PAWN]
            or not board.is_attacked_by(not board.turn, capture.to_square)
        )

    def _ordered(self, moves: Iterable[chess.Move], ply: int) -> list[chess.Move]:
        refutation = self._refutations.get(ply)

        def promise(move: chess.Move) -> int:
            if gain := self._value_at(move.to_square) + VALUES[move.promotion or 0]:
                return 10 * gain - self._value_at(move.from_square) + 2
            return move == refutation

        ordered = sorted(moves, key=promise, reverse=True)
        self._spend(self._move_cost * (len(ordered) + 2))
        return ordered

    def _value_at(self, square: chess.Square) -> int:
        return VALUES[self._board.piece_type_at(square) or 0]

    def _worth(self) -> int:
        return self._aim(self._board, self._board.turn) - self._aim(self._board, not self._board.turn)

    def _final(self, end: Ending, ply: int) -> int:
        if end.winner is None:
            return 0
        return MATE - ply if end.winner == self._board.turn else ply - MATE
