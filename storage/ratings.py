"""Chess ratings, per server."""

from typing import NamedTuple

from storage.connection import Tx
from storage.table import Table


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


RATINGS = Table("ratings", RatingRow, key=("guild_id", "user_id"))
CHANGES = Table("rating_changes", RatingChange, key=("game_id", "user_id"))


def changes_in(tx: Tx, game_id: int) -> list[RatingChange]:
    return CHANGES.all(tx, "game_id = ?", game_id)


def history(tx: Tx, guild_id: int, user_id: int) -> list[RatingChange]:
    return CHANGES.all(tx, "user_id = ? AND guild_id = ? ORDER BY rated_at, game_id", user_id, guild_id)
