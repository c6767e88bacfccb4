"""What a person's games add up to."""

from contextlib import suppress
from typing import NamedTuple

import chess

from games.chess.game import GameEnded
from games.chess.openings.lookup import BOOK_PLIES, opening_after, opening_of
from games.coach.exercises import ExerciseMaker
from games.coach.habits import QUIET
from games.core.caller import Caller
from games.core.core import Core
from storage import chess_games, exercises, insights, ratings
from storage.db.connection import Tx
from storage.exercises import Habit, Workload
from storage.insights import OPENINGS, GameOpening
from storage.standings import Score

LATEST_GAMES = 1000  # that are counted, so that a long record costs no more
_BATCH = 500  # older games named in one job


class SideResults(NamedTuple):
    score: Score
    openings: list[tuple[str, Score]]  # the most played first


class Overview(NamedTuple):
    sides: dict[chess.Color, SideResults]
    history: list[tuple[float, float]]  # of the rating here, or else where it last changed
    rated_here: bool
    habits: list[Habit]
    workload: Workload


class Insights:
    def __init__(self, core: Core, maker: ExerciseMaker) -> None:
        self._core, self._maker = core, maker
        core.events.on(GameEnded, _note_opening)

    async def overview(self, caller: Caller) -> Overview:
        user_id, here, database = caller.user_id, caller.place.guild_id, self._core.database
        await self._maker.catch_up(user_id)
        results = await database.read_apart(lambda tx: insights.results(tx, user_id, LATEST_GAMES))
        if any(it.family is None for it in results):
            await self._name_older_games(user_id)
            results = await database.read_apart(lambda tx: insights.results(tx, user_id, LATEST_GAMES))

        def job(tx: Tx) -> Overview:
            own = ratings.course(tx, here, user_id, LATEST_GAMES)
            elsewhere = insights.last_rated_on(tx, user_id) or here
            return Overview(
                {side: _side([it for it in results if it.as_white == side]) for side in chess.COLORS},
                own or ratings.course(tx, elsewhere, user_id, LATEST_GAMES),
                bool(own),
                [it for it in exercises.habits(tx, user_id) if it.name != QUIET],
                exercises.workload(tx, user_id, self._core.time.wall()),
            )

        return await database.read(job)

    async def _name_older_games(self, user_id: int) -> None:
        games = await self._core.database.read_apart(lambda tx: insights.unnamed(tx, user_id, LATEST_GAMES))
        for start in range(0, len(games), _BATCH):
            await self._name(games[start : start + _BATCH], user_id)

    async def _name(self, games: list[tuple[int, str, str]], user_id: int) -> None:
        def first_moves(tx: Tx) -> dict[int, list[str]]:
            return {
                game_id: chess_games.standing_uci(tx, game_id)[0][:BOOK_PLIES]
                if (rules, fen) == ("standard", chess.STARTING_FEN)
                else []
                for game_id, rules, fen in games
            }

        core = self._core
        named = await core.workers.run(_families, await core.database.read_apart(first_moves), person=user_id)
        await core.database.write(lambda tx: insights.name_openings(tx, named))


def _note_opening(tx: Tx, ended: GameEnded) -> None:
    if ended.game.terms.seated:
        opening = opening_of(ended.game.line)
        OPENINGS.put(tx, GameOpening(ended.game.row.id, opening.family if opening else ""))


def _families(games: dict[int, list[str]]) -> list[GameOpening]:
    named = []
    for game_id, moves in games.items():
        opening = None
        with suppress(ValueError):  # a damaged log
            opening = opening_after(moves)
        named.append(GameOpening(game_id, opening.family if opening else ""))
    return named


def _side(results: list[insights.Results]) -> SideResults:
    total = Score(*(sum(it.score[column] for it in results) for column in range(len(Score._fields))))
    named = [(it.family, it.score) for it in results if it.family]
    return SideResults(total, sorted(named, key=lambda it: (-sum(it[1]), it[0])))
