"""Whose chess rating has been tested enough for a place on the leaderboard.

Glicko's deviation cannot tell: it hardly falls for a player who always wins, be it in a club or against
their own second accounts. Whom the opponents have played can. A finding is stored until the rating changes.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cache

from games.core.play_time import DAY
from games.ratings.glicko import Rating
from games.ratings.rating import PAIR_LIMIT
from storage import circles
from storage.circles import Meetings
from storage.db.connection import Tx
from storage.db.database import Database
from storage.db.errors import Unavailable
from storage.ratings import RatingRow
from storage.standings import Established

_Opponents = Callable[[int], set[int]]

GAMES = 8
_IDLE_SECONDS = 365 * DAY
_NARROWEST, _WIDEST = 2, 10  # the circle that an opponent needs
_AMONG_FRIENDS = Rating().rating + PAIR_LIMIT  # the most that one opponent can give


async def establish(database: Database, guild_id: int, wall: float) -> Established:
    """Look at the ratings that are not known to be established, and say how to tell those that are."""

    def find(tx: Tx) -> tuple[int, dict[RatingRow, int]]:
        circle = max(_NARROWEST, circles.count_players(tx, guild_id, GAMES, 2 * _WIDEST) // 2)
        opponents = cache(lambda user_id: circles.opponents(tx, guild_id, user_id, circle + 1))
        found = {}
        for row in circles.unvouched(tx, guild_id, circle):
            met = circles.meetings(tx, guild_id, row.user_id)
            if sum(it.games for it in met) < GAMES:
                found[row] = circles.TOO_FEW_GAMES
            elif _is_tested(row, met, circle, opponents):
                found[row] = circle
        return circle, found

    def keep(tx: Tx) -> None:
        for row, finding in findings.items():
            circles.vouch(tx, row, finding)

    circle, findings = await database.read(find)
    if findings:
        with suppress(Unavailable):  # the leaderboard can still be read, and they are found again
            await database.write(keep)
    return Established(circle, wall - _IDLE_SECONDS)


def _is_tested(row: RatingRow, met: list[Meetings], circle: int, opponents: _Opponents) -> bool:
    games = 0
    for it in met:
        if len(met) > 1 and _has_circle(it.opponent_id, row.user_id, circle, opponents):
            games += it.games
        elif round(row.rating) <= _AMONG_FRIENDS and 0 < it.score < it.games:
            games += it.counted
        if games >= GAMES:
            return True
    return False


def _has_circle(user_id: int, without: int, size: int, opponents: _Opponents) -> bool:
    """Whether they, their opponents, those people's opponents and so on are that many."""
    found, waiting = {user_id}, [user_id]
    while waiting and len(found) < size:
        new = opponents(waiting.pop()) - found - {without}
        found |= new
        waiting += new
    return len(found) >= size
