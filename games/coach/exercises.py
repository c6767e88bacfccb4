"""Turning a review's slips into its players' exercises."""

import json

from games.chess.review.move_labels import KINDS
from games.chess.review.report import Slip
from games.chess.review.service import Judged, Reviews, learner
from games.chess.terms import imported_side
from games.coach.goals import goal_of
from games.coach.habits import QUIET, habit_of
from games.core.core import Core
from storage import exercises
from storage.chess_games import GAMES
from storage.db.connection import Tx
from storage.exercises import EXERCISES, ExerciseRow

_MOST_EACH = 2000
_OLD_REVIEWS_AT_ONCE = 25


class ExerciseMaker:
    def __init__(self, core: Core, reviews: Reviews) -> None:
        self._core, self._reviews = core, reviews
        core.events.on(Judged, self._gather)

    async def catch_up(self, user_id: int) -> None:
        """Take in some of the person's reviews that are marked as unharvested. It needs no engine."""
        database = self._core.database
        for game_id in await database.read(
            lambda tx: exercises.unharvested(tx, user_id, _OLD_REVIEWS_AT_ONCE)
        ):
            await self._take_in(game_id, user_id)

    async def _take_in(self, game_id: int, user_id: int) -> None:
        judged = await self._reviews.stored(game_id, user_id)

        def job(tx: Tx) -> None:
            if exercises.strike_off(tx, game_id) and judged:
                self._gather(tx, judged)

        await self._core.database.write(job)

    def _gather(self, tx: Tx, judged: Judged) -> None:
        """A game that is reviewed again keeps the progress on those slips that still stand."""
        game_id, now = judged.game.row.id, self._core.time.wall()
        row = GAMES.get(tx, game_id)  # a player may have been forgotten since the review began
        earlier = {(it.user_id, it.fen): it for it in exercises.from_game(tx, game_id)}
        found: dict[tuple[int, str], ExerciseRow] = {}
        # An import from before there was a side to say keeps the exercises that it has.
        is_unsaid = row and row.imported and imported_side(row) is None
        owners = {fen: user_id for user_id, fen in earlier if is_unsaid}
        for slip in judged.report.slips:
            if row and (user_id := learner(row, slip.color) or owners.get(slip.fen)):
                around = json.dumps(judged.evaluations[slip.ply : slip.ply + 2])
                found[user_id, slip.fen] = ExerciseRow(
                    *(0, user_id, game_id, row.rules, slip.fen, judged.game.line.moves[slip.ply], around),
                    *(KINDS.index(slip.kind), habit_of(slip), 0, now),
                    answers=None if _may_be_asked(slip) else "",
                )
        for key, new in found.items():
            if old := earlier.pop(key, None):
                EXERCISES.update(tx, old, _with_progress(new, old))
            else:
                EXERCISES.add(tx, new)
        for gone in earlier.values():
            EXERCISES.delete(tx, gone.id)
        for user_id in {user_id for user_id, _ in found}:
            exercises.keep_newest(tx, user_id, _MOST_EACH)
        exercises.strike_off(tx, game_id)


def _may_be_asked(slip: Slip) -> bool:
    return habit_of(slip) != QUIET and goal_of(slip.reason).is_stated


def _with_progress(new: ExerciseRow, old: ExerciseRow) -> ExerciseRow:
    """One that has been asked goes on being asked, and as it was, since its buttons are out."""
    return old._replace(grade=new.grade, habit=new.habit) if old.shown_at else new._replace(id=old.id)
