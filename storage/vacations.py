"""When people's daily clocks stood still."""

from typing import NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table


class Vacation(NamedTuple):
    id: int
    user_id: int
    began_at: float
    began: float  # this and `ends` are play time
    ends: float
    days: int  # what it takes from the allowance


VACATIONS = Table("vacations", Vacation)


def since(tx: Tx, user_id: int, wall: float) -> list[Vacation]:
    """Oldest first."""
    return VACATIONS.all(tx, "user_id = ? AND began_at > ? ORDER BY id", user_id, wall)


def current(tx: Tx, user_id: int | None, now: float) -> Vacation | None:
    return VACATIONS.first(tx, "user_id = ? AND ends > ?", user_id, now)


def drop_before(tx: Tx, user_id: int, wall: float) -> None:
    tx.execute("DELETE FROM vacations WHERE user_id = ? AND began_at <= ?", (user_id, wall))
