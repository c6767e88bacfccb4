"""Whether a move that someone tries in place of a slip is good enough."""

from typing import Literal, NamedTuple

import chess

from games.chess.engine.engines import Engines, StockfishMissing
from games.chess.engine.evaluation import Evaluation
from games.chess.notation.moves import read_move
from games.chess.review.report import Slip, slip_of
from games.chess.rules.line import Line
from games.core.caller import Caller
from games.core.core import Core
from games.core.refusal import Refusal

_NODES = 150_000


class CannotJudgeMove(Refusal):
    pass


class Question(NamedTuple):
    """A position in which a slip was made."""

    line: Line
    played: chess.Move
    before: Evaluation
    after: Evaluation

    @property
    def slip(self) -> Slip:
        slip = slip_of(len(self.line.moves), self.line.board, self.played, self.before, self.after)
        assert slip, "only a slip is asked about"
        return slip


class Answer(NamedTuple):
    move: chess.Move
    verdict: Literal["best", "good", "same", "bad"]  # "same" is the slip itself
    after: Evaluation | None = None  # unless it is the best move

    @property
    def is_right(self) -> bool:
        return self.verdict in ("best", "good")


class Examiner:
    def __init__(self, core: Core, engines: Engines) -> None:
        self._limits, self._engines = core.limits, engines

    async def mark(self, caller: Caller, question: Question, text: str) -> Answer:
        """Any move is right that a review would not have called a slip."""
        line, best = question.line, question.before
        move = read_move(line.board, text)
        then = line.after(move)
        if move == best.moves[0] or then.board.is_checkmate():
            return Answer(move, "best")
        if move == question.played:
            return Answer(move, "same", question.after)
        after = Evaluation(0, "") if then.ending else await self._evaluate(caller, then)
        is_better = after.score_for(line.board.turn) > question.after.score_for(line.board.turn)
        is_good = is_better and not slip_of(0, line.board, move, best, after)
        return Answer(move, "good" if is_good else "bad", after)

    async def _evaluate(self, caller: Caller, line: Line) -> Evaluation:
        self._limits.spend(caller.user_id, "try")
        try:
            found = await self._engines.assess(
                line.full_board(), nodes=_NODES, person=caller.user_id, soon=True
            )
        except StockfishMissing:
            raise CannotJudgeMove from None
        return found[0]
