"""A person's statistics, and a server's leaderboards."""

import math
from typing import NamedTuple

from games.chess.access import may_see
from games.community.members import Members
from games.core import streaks
from games.core.caller import Caller
from games.core.core import Core
from games.core.refusal import NeedsServer
from games.puzzles.results import solver_rating
from games.ratings.glicko import IDLE_GROWTH, PROVISIONAL_DEVIATION, Rating
from games.ratings.ranking import establish
from games.ratings.rating import current_rating
from storage import bridges, moderation, ratings, seasons, standings, tournaments
from storage.bridge_duels import DuelRecord, duel_records
from storage.chess_games import GameRow
from storage.db.connection import Tx
from storage.puzzle_races import RECORDS, Record
from storage.solvers import SOLVERS
from storage.standings import Board, Entry, Score

_PAGE_SIZE = 10
_RECENT_GAMES = 10


class PuzzleStats(NamedTuple):
    rating: Rating
    solved: int
    failed: int
    streak: int


class Stats(NamedTuple):
    user_id: int
    against_people: Score
    against_computer: Score
    against_caller: Score | None
    rating: Rating | None
    provisional: bool  # that chess rating
    history: list[tuple[float, float]]
    best_level: int | None
    puzzles: PuzzleStats | None
    bridges_crossed: int
    bridge_streak: int
    recent: list[GameRow]  # those that the caller may see
    podiums: tuple[int, int, int]  # first, second and third places in tournaments
    seasons_won: int
    rushes: Record | None
    bridge_duels: tuple[DuelRecord, ...]


class Ranked(NamedTuple):
    place: int  # not shown for a provisional player, who comes after all the others
    user_id: int
    value: int
    played: int
    provisional: bool


class Leaderboard(NamedTuple):
    board: Board
    page: int  # from 0
    pages: int
    entries: list[Ranked]
    own: Ranked | None
    recomputing: bool
    banned: bool  # the caller is


class Standings:
    def __init__(self, core: Core) -> None:
        self._database, self._time = core.database, core.time
        self.members = Members(core)

    async def stats(self, caller: Caller, user_id: int) -> Stats:
        guild_id, wall, today = caller.place.guild_id, self._time.wall(), self._time.today()
        other = user_id != caller.user_id
        if other and not guild_id:
            raise NeedsServer
        established = await establish(self._database, guild_id, wall)

        def job(tx: Tx) -> Stats:
            rated = ratings.RATINGS.get(tx, guild_id, user_id)
            record, puzzles = bridges.record(tx, guild_id, user_id), None
            if solver := SOLVERS.get(tx, user_id):
                streak = streaks.standing(solver.streak, solver.streak_day, today)
                puzzles = PuzzleStats(solver_rating(solver, wall), solver.solved, solver.failed, streak)
            recent = standings.recent_games(tx, guild_id, user_id, 5 * _RECENT_GAMES)
            return Stats(
                user_id,
                against_people=standings.score(tx, guild_id, user_id, "duel"),
                against_computer=standings.score(tx, guild_id, user_id, "computer"),
                against_caller=standings.score(tx, guild_id, user_id, "duel", caller.user_id)
                if other
                else None,
                rating=current_rating(rated, wall) if rated else None,
                provisional=not standings.is_established(tx, guild_id, user_id, established),
                history=ratings.course(tx, guild_id, user_id),
                best_level=standings.best_level_beaten(tx, guild_id, user_id),
                puzzles=puzzles,
                bridges_crossed=record.crossed,
                bridge_streak=streaks.standing(record.streak, record.streak_day, today),
                recent=[row for row in recent if may_see(caller, row)][:_RECENT_GAMES],
                bridge_duels=duel_records(tx, guild_id, user_id),
                podiums=tournaments.medals(tx, guild_id, user_id),
                seasons_won=seasons.won_by(tx, guild_id, user_id),
                rushes=RECORDS.get(tx, user_id),
            )

        return await self._database.read(job)

    async def leaderboard(self, caller: Caller, board: Board, page: int) -> Leaderboard:
        if not (guild_id := caller.place.guild_id):
            raise NeedsServer

        wall, today = self._time.wall(), self._time.today()
        limits = (
            await establish(self._database, guild_id, wall)
            if board == "chess"
            else standings.Provisional(wall, IDLE_GROWTH, PROVISIONAL_DEVIATION)
        )

        def ranked(entry: Entry) -> Ranked:
            return Ranked(
                entry.place, entry.user_id, round(entry.value), entry.played, bool(entry.provisional)
            )

        def job(tx: Tx) -> Leaderboard:
            ranking = standings.Ranking(tx, board, guild_id, today, caller.user_id, limits)
            pages = max(1, math.ceil(ranking.size / _PAGE_SIZE))
            shown = min(max(page, 0), pages - 1)
            entries = ranking.entries(range(shown * _PAGE_SIZE, (shown + 1) * _PAGE_SIZE))
            own = ranked(ranking.own) if ranking.own else None
            recomputing = board == "chess" and ratings.oldest_stale(tx, guild_id) is not None
            banned = moderation.is_banned(tx, guild_id, caller.user_id)
            return Leaderboard(board, shown, pages, list(map(ranked, entries)), own, recomputing, banned)

        return await self._database.read(job)
