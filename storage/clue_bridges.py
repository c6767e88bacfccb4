"""A bridge's clues, and each person's run at the daily."""

from typing import NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table


class ClueSheet(NamedTuple):
    bridge_id: int
    grade: str
    clues: str  # JSON
    hints: int
    told: int
    just_told: int
    pencil: str = ""  # a row or a space for each step


class DailyRun(NamedTuple):
    bridge_id: int
    guild_id: int
    user_id: int
    day: int
    began: float | None  # play time
    falls: int | None = None  # with hints; set by a crossing
    seconds: int | None = None
    shared: bool = False


SHEETS = Table("clue_sheets", ClueSheet, key=("bridge_id",))
RUNS = Table("daily_runs", DailyRun, key=("bridge_id",))

UNTIMED = 10**9  # ranks a daily from before seconds were counted


def runs_on(tx: Tx, user_id: int, day: int) -> list[DailyRun]:
    return RUNS.all(tx, "user_id = ? AND day = ?", user_id, day)
