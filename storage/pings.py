"""Whose challenges do not ping whom, for a while."""

from typing import NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table


class Ping(NamedTuple):
    user_id: int
    opponent_id: int
    guild_id: int
    quiet_until: float


PINGS = Table("pings", Ping, key=("user_id", "opponent_id", "guild_id"))


def drop_past(tx: Tx, wall: float) -> None:
    tx.execute("DELETE FROM pings WHERE quiet_until <= ?", (wall,))
