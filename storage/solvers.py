"""People's puzzle attempts and puzzle ratings."""

from typing import NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table


class Solver(NamedTuple):
    user_id: int
    rating: float
    deviation: float
    volatility: float
    rated_at: float
    solved: int = 0
    failed: int = 0
    streak: int = 0
    streak_day: int | None = None  # of the latest daily result
    style: str | None = None


class AttemptRow(NamedTuple):
    id: int
    user_id: int
    puzzle_id: int
    rated: bool
    theme: str  # with `asked_rating`, what to look for next
    asked_rating: int | None
    day: int | None  # set for the daily puzzle
    played: str  # the moves on the board so far
    live: bool = True
    failed: bool = False
    rating_change: float | None = None
    hints: int = 0  # given for the position on the board
    next_daily: float | None = None  # Unix time, where a server's post sets it
    solution: str | None = None  # in place of the puzzle's moves, after another way to mate


SOLVERS = Table("solvers", Solver, key=("user_id",))
ATTEMPTS = Table("puzzle_attempts", AttemptRow)


def live_attempt(tx: Tx, user_id: int) -> AttemptRow | None:
    return ATTEMPTS.first(tx, "user_id = ? AND live", user_id)


def daily_attempt(tx: Tx, user_id: int, day: int) -> AttemptRow | None:
    return ATTEMPTS.first(tx, "user_id = ? AND day = ?", user_id, day)


def has_daily_before(tx: Tx, user_id: int, day: int) -> bool:
    return ATTEMPTS.first(tx, "user_id = ? AND day < ?", user_id, day) is not None


def dailies_since(tx: Tx, user_id: int, day: int) -> list[int]:
    return [it.day for it in ATTEMPTS.all(tx, "user_id = ? AND day >= ?", user_id, day) if it.day is not None]


def has_tried(tx: Tx, user_id: int, puzzle_id: int) -> bool:
    return ATTEMPTS.first(tx, "user_id = ? AND puzzle_id = ?", user_id, puzzle_id) is not None


def list_on_server(tx: Tx, guild_id: int, user_id: int) -> None:
    tx.execute("INSERT OR IGNORE INTO solver_servers VALUES (?, ?)", (guild_id, user_id))


def servers_of(tx: Tx, user_id: int) -> list[int]:
    return [it for (it,) in tx.execute("SELECT guild_id FROM solver_servers WHERE user_id = ?", (user_id,))]
