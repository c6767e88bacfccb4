"""Chess ratings, per server."""

from typing import NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table


class RatingRow(NamedTuple):
    guild_id: int
    user_id: int
    rating: float
    deviation: float
    volatility: float
    games: int
    rated_at: float


class RatingChange(NamedTuple):
    game_id: int
    user_id: int
    guild_id: int
    rated_at: float
    old: float
    new: float
    old_deviation: float | None = None  # these four are None for a game rated under format 1
    old_volatility: float | None = None
    new_deviation: float | None = None
    new_volatility: float | None = None
    opponent_rating: float | None = None  # these two outlast an opponent who is forgotten
    opponent_deviation: float | None = None
    score: float = 0.5  # the result that was rated
    share: float | None = None  # how much of the game counted, 0 to 1; None if rated before the limit
    pair_gain: float = 0  # net, from this opponent, up to and with this game
    opponent_forgotten_at: float | None = None
    stale: bool = False  # waits to be recomputed

    @property
    def is_limited(self) -> bool:
        return self.share is not None and self.share < 1


class StartingRating(NamedTuple):
    guild_id: int
    user_id: int
    rating: int
    given_at: float


STARTS = Table("starting_ratings", StartingRating, key=("guild_id", "user_id"))
RATINGS = Table("ratings", RatingRow, key=("guild_id", "user_id"))
CHANGES = Table("rating_changes", RatingChange, key=("game_id", "user_id"))

_OWN = "user_id = ?1 AND guild_id = ?2"
_EARLIER = f"{_OWN} AND (rated_at, game_id) < (?3, ?4)"
_OLDEST, _NEWEST = "ORDER BY rated_at, game_id", "ORDER BY rated_at DESC, game_id DESC"


def standing_after(change: RatingChange, games: int) -> RatingRow:
    assert change.new_deviation
    assert change.new_volatility
    rating = change.new, change.new_deviation, change.new_volatility
    return RatingRow(change.guild_id, change.user_id, *rating, games, change.rated_at)


def changes_in(tx: Tx, game_id: int) -> list[RatingChange]:
    """None while they wait to be recomputed."""
    changes = all_changes_in(tx, game_id)
    return [] if any(it.stale for it in changes) else changes


def all_changes_in(tx: Tx, game_id: int) -> list[RatingChange]:
    return CHANGES.all(tx, "game_id = ?", game_id)


def has_played(tx: Tx, guild_id: int, user_id: int) -> bool:
    return CHANGES.first(tx, _OWN, user_id, guild_id) is not None


def course(tx: Tx, guild_id: int, user_id: int, count: int = -1) -> list[tuple[float, float]]:
    """The time and the rating, before the latest `count` games and after each. -1 takes all."""
    changes = tx.execute(
        "SELECT rated_at, old, new FROM rating_changes WHERE user_id = ? AND guild_id = ? AND NOT stale"
        " ORDER BY rated_at DESC, game_id DESC LIMIT ?",
        (user_id, guild_id, count),
    ).fetchall()[::-1]
    return [(at, old) for at, old, _ in changes[:1]] + [(at, new) for at, _, new in changes]


def preceding(tx: Tx, change: RatingChange) -> RatingChange | None:
    return CHANGES.first(tx, f"{_EARLIER} {_NEWEST}", *_place(change))


def following(tx: Tx, change: RatingChange) -> RatingChange | None:
    return CHANGES.first(tx, f"{_OWN} AND (rated_at, game_id) > (?3, ?4) {_OLDEST}", *_place(change))


def games_counted(tx: Tx, change: RatingChange) -> int:
    query = f"SELECT count(*) FROM rating_changes WHERE {_OWN} AND share IS NOT 0"
    return int(tx.execute(query, (change.user_id, change.guild_id)).fetchone()[0])


def gained_from(tx: Tx, change: RatingChange, opponent_id: int) -> float:
    """Net, in the games before this one."""
    met = "EXISTS (SELECT 1 FROM rating_changes o WHERE o.game_id = rating_changes.game_id AND user_id = ?5)"
    last = CHANGES.first(tx, f"{_EARLIER} AND {met} {_NEWEST}", *_place(change), opponent_id)
    return last.pair_gain if last else 0


def gained_from_forgotten(tx: Tx, change: RatingChange) -> float:
    """Net, from those who had been forgotten by the time of this game."""
    query = f"SELECT total(new - old) FROM rating_changes WHERE {_EARLIER} AND opponent_forgotten_at <= ?3"
    return float(tx.execute(query, _place(change)).fetchone()[0])


def mark_opponents(tx: Tx, leaving_id: int, wall: float) -> None:
    theirs = "SELECT game_id FROM rating_changes WHERE user_id = ?"
    tx.execute(
        f"UPDATE rating_changes SET opponent_forgotten_at = ? WHERE game_id IN ({theirs})", (wall, leaving_id)
    )


def oldest_stale(tx: Tx, guild_id: int) -> RatingChange | None:
    return CHANGES.first(tx, f"guild_id = ? AND stale {_OLDEST}", guild_id)


def oldest_bare(tx: Tx, guild_id: int) -> RatingChange | None:
    """Of those for which only the ratings were stored."""
    return CHANGES.first(tx, f"guild_id = ? AND opponent_rating IS NULL {_OLDEST}", guild_id)


def _place(change: RatingChange) -> tuple[int, int, float, int]:
    return change.user_id, change.guild_id, change.rated_at, change.game_id
