"""Who has played rated games with whom in a server."""

from typing import NamedTuple

from storage.db.connection import Tx
from storage.ratings import RATINGS, RatingRow

TOO_FEW_GAMES = -1  # in place of a circle


class Meetings(NamedTuple):
    opponent_id: int
    games: int
    counted: int  # those within the limit on a pair
    score: float


_MET = """
    FROM rating_changes AS own CROSS JOIN rating_changes AS other
    ON other.game_id = own.game_id AND other.user_id != own.user_id
    WHERE own.user_id = ? AND own.guild_id = ?
"""


def meetings(tx: Tx, guild_id: int, user_id: int) -> list[Meetings]:
    totals = "count(*), sum(own.share IS NOT 0), total(own.score)"
    query = f"SELECT other.user_id, {totals} {_MET} GROUP BY other.user_id"
    return [Meetings(*it) for it in tx.execute(query, (user_id, guild_id))]


def opponents(tx: Tx, guild_id: int, user_id: int, at_most: int) -> set[int]:
    query = f"SELECT DISTINCT other.user_id {_MET} LIMIT ?"
    return {it for (it,) in tx.execute(query, (user_id, guild_id, at_most))}


def count_players(tx: Tx, guild_id: int, games: int, at_most: int) -> int:
    """Those who have that many games."""
    query = "SELECT count(*) FROM (SELECT 1 FROM ratings WHERE guild_id = ? AND games >= ? LIMIT ?)"
    return int(tx.execute(query, (guild_id, games, at_most)).fetchone()[0])


def unvouched(tx: Tx, guild_id: int, circle: int) -> list[RatingRow]:
    return RATINGS.all(tx, "guild_id = ? AND vouched >= 0 AND vouched < ?", guild_id, circle)


def vouch(tx: Tx, row: RatingRow, circle: int) -> None:
    """Unless the rating has changed since it was read."""
    tx.execute(
        "UPDATE ratings SET vouched = ? WHERE guild_id = ? AND user_id = ? AND rating = ? AND rated_at = ?",
        (circle, row.guild_id, row.user_id, row.rating, row.rated_at),
    )
