"""People who have left a server, and who is therefore, or for a ban, kept off its tables."""

from typing import NamedTuple

from storage import moderation
from storage.db.connection import Tx
from storage.db.table import Table


class Departed(NamedTuple):
    guild_id: int
    user_id: int
    asked_at: float


DEPARTED = Table("departed", Departed, key=("guild_id", "user_id"))

_ON_A_TABLE = " UNION ".join(
    f"SELECT user_id FROM {it} WHERE guild_id = ?1" for it in ("ratings", "solver_servers", "bridge_records")
)


def note(tx: Tx, departed: Departed) -> None:
    """Nothing is stored of someone who has erased their data meanwhile."""
    tx.execute(f"REPLACE INTO departed SELECT ?1, ?2, ?3 WHERE ?2 IN ({_ON_A_TABLE})", departed)


def longest_unasked(tx: Tx, guild_id: int, count: int) -> list[int]:
    return [it.user_id for it in DEPARTED.all(tx, "guild_id = ? ORDER BY asked_at LIMIT ?", guild_id, count)]


def unlisted(tx: Tx, guild_id: int) -> set[int]:
    banned = moderation.banned_in(tx, guild_id)
    if None in banned:  # they erased their data, and may have come back
        people = tx.execute(_ON_A_TABLE, (guild_id,)).fetchall()
        banned += [it for (it,) in people if moderation.is_banned(tx, guild_id, it)]
    gone = tx.execute("SELECT user_id FROM departed WHERE guild_id = ?", (guild_id,))
    return {*filter(None, banned), *(it for (it,) in gone)}


def is_listed(tx: Tx, guild_id: int) -> str:
    """A condition on a query's `user_id`."""
    return f"user_id NOT IN ({', '.join(f'{it:d}' for it in unlisted(tx, guild_id))})"
