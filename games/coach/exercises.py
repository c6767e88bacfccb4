"""Turning a review's slips into its players' exercises."""

import json

from games.chess.review.move_labels import KINDS
from games.chess.review.service import Judged, Reviews, learner
from games.coach.habits import habit_of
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
        """Take in some of the person's reviews from before there were exercises. It needs no engine."""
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
        for slip in judged.report.slips:
            if row and (user_id := learner(row, slip.color)) is not None:
                around = json.dumps(judged.evaluations[slip.ply : slip.ply + 2])
                found[user_id, slip.fen] = ExerciseRow(
                    *(0, user_id, game_id, row.rules, slip.fen, judged.game.line.moves[slip.ply], around),
                    *(KINDS.index(slip.kind), habit_of(slip.reason), 0, now),
                )
        for key, new in found.items():
            if old := earlier.pop(key, None):
                kept = new._replace(
                    id=old.id, successes=old.successes, due_at=old.due_at, shown_at=old.shown_at
                )
                EXERCISES.update(tx, old, kept)
            else:
                EXERCISES.add(tx, new)
        for gone in earlier.values():
            EXERCISES.delete(tx, gone.id)
        for user_id in {user_id for user_id, _ in found}:
            exercises.keep_newest(tx, user_id, _MOST_EACH)
        exercises.strike_off(tx, game_id)
