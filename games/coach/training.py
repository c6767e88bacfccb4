"""A person's own slips, asked again at growing intervals until they are learnt."""

import json
from functools import partial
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
_VETTED_AT_ONCE = 20  # that prove unclear, after which the next is asked as it is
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
        answers = tuple(map(chess.Move.from_uci, (self.row.answers or "").split()))
        return Question(
            line, chess.Move.from_uci(self.row.played), before, after, bool(self.row.turned), answers
        )


class Training:
    def __init__(self, core: Core, maker: ExerciseMaker, examiner: Examiner) -> None:
        self._database, self._time = core.database, core.time
        self._maker, self._examiner = maker, examiner

    async def another(self, caller: Caller, habit: str | None = None) -> Exercise | Workload:
        """The next one that is due; or of one `habit`, due or not. With none, what is waiting."""
        await self._maker.catch_up(caller.user_id)
        passed = 0
        while True:
            found = await self._database.read(lambda tx: self._next(tx, caller.user_id, habit))
            if isinstance(found, Workload):
                return found
            row = await self._vetted(caller, found) if passed < _VETTED_AT_ONCE else found.row
            if asked := await self._database.write(partial(self._ask, vetted=row)):
                return asked
            passed += 1

    async def drop(self, caller: Caller, exercise_id: int) -> None:
        """It is never asked again, and no longer counts as a slip."""

        def job(tx: Tx) -> None:
            row = EXERCISES.get(tx, exercise_id)
            if not row or row.user_id != caller.user_id:
                raise NoSuchExercise
            EXERCISES.set(tx, row.id, dropped=True)

        await self._database.write(job)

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

    def _next(self, tx: Tx, user_id: int, habit: str | None) -> Exercise | Workload:
        now = self._time.wall()
        if habit:
            candidates = exercises.of_habit(tx, user_id, habit, _CANDIDATES)
        else:
            candidates = exercises.due(tx, user_id, now, _CANDIDATES)
        workload, refusal = exercises.workload(tx, user_id, now), None
        for row in candidates:
            try:
                _require_fair(tx, row)
            except UNFAIR as unfair:
                refusal = unfair
            else:
                return Exercise(row, workload)
        if refusal:
            raise refusal
        return workload

    async def _vetted(self, caller: Caller, exercise: Exercise) -> ExerciseRow:
        """With its answers, which are worked out before it is first asked. Without an engine, as it is."""
        row = exercise.row
        if row.answers is not None or row.shown_at:
            return row
        try:
            clear = await self._examiner.clear_form(caller, exercise.question)
        except Refusal:
            return row
        if not clear:
            return row._replace(answers="")
        return row._replace(answers=" ".join(it.uci() for it in clear.answers), turned=clear.turned)

    def _ask(self, tx: Tx, vetted: ExerciseRow) -> Exercise | None:
        """None if it turns out not to be one."""
        if not (old := EXERCISES.get(tx, vetted.id)):
            return None
        row = old if old.shown_at else old._replace(answers=vetted.answers, turned=vetted.turned)
        if row.answers == "" or row.dropped:
            EXERCISES.update(tx, old, row)
            return None
        # Later than every other and than its own due time, which marks it as skipped.
        latest = exercises.last_shown(tx, row.user_id)
        shown_at = max(self._time.wall(), latest.shown_at if latest else 0) + 0.001
        return self._saved(tx, old, row._replace(shown_at=shown_at))

    def _own(self, tx: Tx, caller: Caller, exercise_id: int | None) -> ExerciseRow:
        row = EXERCISES.get(tx, exercise_id) if exercise_id else exercises.last_shown(tx, caller.user_id)
        if not row or row.user_id != caller.user_id or row.dropped:
            raise NoSuchExercise
        _require_fair(tx, row)
        return row

    def _saved(self, tx: Tx, old: ExerciseRow, new: ExerciseRow) -> Exercise:
        EXERCISES.update(tx, old, new)
        return Exercise(new, exercises.workload(tx, new.user_id, self._time.wall()))


def _require_fair(tx: Tx, row: ExerciseRow) -> None:
    """The position after the slip too, since the question may be turned round."""
    if game := GAMES.get(tx, row.game_id):
        after = Line.replay(row.rules, row.fen, [row.played]).board.fen()
        for fen in (row.fen, after):
            require_fair_position(tx, game, fen, row.user_id)


def _rescheduled(row: ExerciseRow, is_right: bool, now: float) -> ExerciseRow:
    if not is_right:
        return row._replace(successes=0, due_at=now + _AFTER_A_MISS)
    if row.due_at is None or row.due_at > now:  # a second try, or early practice, proves no memory
        return row
    is_learnt = row.successes >= len(_INTERVALS)
    return row._replace(
        successes=row.successes + 1, due_at=None if is_learnt else now + _INTERVALS[row.successes]
    )
