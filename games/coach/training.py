"""A person's own slips, asked again at growing intervals until they are learnt."""

import json
from typing import NamedTuple

import chess

from games.chess.engine.evaluation import Evaluation
from games.chess.fair_play.check import UNFAIR
from games.chess.review.service import require_fair_position
from games.chess.rules.line import Line
from games.coach.attempts import Answer, Examiner, Question
from games.coach.exercises import ExerciseMaker
from games.core.caller import Caller
from games.core.core import Core
from games.core.play_time import DAY, MINUTE
from games.core.refusal import Refusal
from storage import exercises
from storage.chess_games import GAMES
from storage.db.connection import Tx
from storage.exercises import EXERCISES, ExerciseRow, Workload

_INTERVALS = (DAY, 3 * DAY, 7 * DAY, 21 * DAY)  # after each success in a row; one more, and it is learnt
_AFTER_A_MISS = 10 * MINUTE
_CANDIDATES = 20  # some may be positions of a game in play
SUCCESSES_TO_LEARN = len(_INTERVALS) + 1


class NoSuchExercise(Refusal):
    pass


class Exercise(NamedTuple):
    row: ExerciseRow
    workload: Workload
    answer: Answer | None = None
    revealed: bool = False

    @property
    def question(self) -> Question:
        before, after = (Evaluation(*it) for it in json.loads(self.row.evaluations))
        line = Line.replay(self.row.rules, self.row.fen)
        return Question(line, chess.Move.from_uci(self.row.played), before, after)


class Training:
    def __init__(self, core: Core, maker: ExerciseMaker, examiner: Examiner) -> None:
        self._database, self._time = core.database, core.time
        self._maker, self._examiner = maker, examiner

    async def another(self, caller: Caller, habit: str | None = None) -> Exercise | Workload:
        """The next one that is due; or of one `habit`, due or not. With none, what is waiting."""
        user_id = caller.user_id
        await self._maker.catch_up(user_id)

        def job(tx: Tx) -> Exercise | Workload:
            now = self._time.wall()
            if habit:
                candidates = exercises.of_habit(tx, user_id, habit, _CANDIDATES)
            else:
                candidates = exercises.due(tx, user_id, now, _CANDIDATES)
            refusal = None
            for row in candidates:
                try:
                    _require_fair(tx, row)
                except UNFAIR as unfair:
                    refusal = unfair
                    continue
                # Later than every other and than its own due time, which marks it as skipped.
                latest = exercises.last_shown(tx, user_id)
                shown_at = max(now, latest.shown_at if latest else 0) + 0.001
                return self._saved(tx, row, row._replace(shown_at=shown_at))
            if refusal:
                raise refusal
            return exercises.workload(tx, user_id, now)

        return await self._database.write(job)

    async def show(self, caller: Caller, exercise_id: int | None = None) -> Exercise:
        """That one, or the one that was asked last."""

        def job(tx: Tx) -> Exercise:
            row = self._own(tx, caller, exercise_id)
            return Exercise(row, exercises.workload(tx, row.user_id, self._time.wall()))

        return await self._database.read(job)

    async def attempt(self, caller: Caller, exercise_id: int | None, move: str) -> Exercise:
        exercise = await self.show(caller, exercise_id)
        answer = await self._examiner.mark(caller, exercise.question, move)
        return (await self._record(caller, exercise.row.id, answer.is_right))._replace(answer=answer)

    async def reveal(self, caller: Caller, exercise_id: int) -> Exercise:
        return (await self._record(caller, exercise_id, is_right=False))._replace(revealed=True)

    async def _record(self, caller: Caller, exercise_id: int, is_right: bool) -> Exercise:
        def job(tx: Tx) -> Exercise:
            row = self._own(tx, caller, exercise_id)
            return self._saved(tx, row, _rescheduled(row, is_right, self._time.wall()))

        return await self._database.write(job)

    def _own(self, tx: Tx, caller: Caller, exercise_id: int | None) -> ExerciseRow:
        row = EXERCISES.get(tx, exercise_id) if exercise_id else exercises.last_shown(tx, caller.user_id)
        if not row or row.user_id != caller.user_id:
            raise NoSuchExercise
        _require_fair(tx, row)
        return row

    def _saved(self, tx: Tx, old: ExerciseRow, new: ExerciseRow) -> Exercise:
        EXERCISES.update(tx, old, new)
        return Exercise(new, exercises.workload(tx, new.user_id, self._time.wall()))


def _require_fair(tx: Tx, row: ExerciseRow) -> None:
    if game := GAMES.get(tx, row.game_id):
        require_fair_position(tx, game, row.fen, row.user_id)


def _rescheduled(row: ExerciseRow, is_right: bool, now: float) -> ExerciseRow:
    if not is_right:
        return row._replace(successes=0, due_at=now + _AFTER_A_MISS)
    if row.due_at is None or row.due_at > now:  # a second try, or early practice, proves no memory
        return row
    is_learnt = row.successes >= len(_INTERVALS)
    return row._replace(
        successes=row.successes + 1, due_at=None if is_learnt else now + _INTERVALS[row.successes]
    )
