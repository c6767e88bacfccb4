"""Puzzle rushes and races, and each person's records in them."""

from typing import Literal, NamedTuple

from storage import departed
from storage.db.connection import Tx
from storage.db.table import Table

Mode = Literal["rush", "race"]
State = Literal["lobby", "held", "live", "over"]  # held: begun, but the clock waits until that is shown


class RaceRow(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    mode: Mode
    state: State
    language: str
    puzzle_ids: str  # spaced, easiest first
    expires: float  # play time: when this state ends
    version: int = 0
    message_id: int | None = None


class RunRow(NamedTuple):
    id: int
    race_id: int
    user_id: int
    open: bool = True
    solved: int = 0
    missed: int = 0
    plies: int = 1  # played of the current puzzle
    version: int = 0
    scored_at: float = 0
    is_best: bool = False  # it set the person's record
    to_replay: str = ""  # the ids of missed puzzles, spaced
    solution: str | None = None  # in place of the puzzle's moves, after another way to mate


class Record(NamedTuple):
    user_id: int
    best_rush: int = 0
    rushes: int = 0
    races: int = 0
    races_won: int = 0


RACES = Table("puzzle_races", RaceRow)
RUNS = Table("puzzle_runs", RunRow)
RECORDS = Table("puzzle_records", Record, key=("user_id",))


def open_in(tx: Tx, channel_id: int) -> RaceRow | None:
    return RACES.first(tx, "channel_id = ? AND mode = 'race' AND state != 'over'", channel_id)


def runs_in(tx: Tx, race_id: int) -> list[RunRow]:
    return RUNS.all(tx, "race_id = ? ORDER BY id", race_id)


def runs_of(tx: Tx, user_id: int) -> list[RunRow]:
    return RUNS.all(tx, "user_id = ?", user_id)


def runs_to_replay(tx: Tx, user_id: int) -> list[RunRow]:
    """The latest first. Not of a race in which others still play."""
    over = "(SELECT state FROM puzzle_races WHERE id = race_id) = 'over'"
    return RUNS.all(tx, f"user_id = ? AND to_replay != '' AND {over} ORDER BY id DESC", user_id)


def note_replayed(tx: Tx, user_id: int, puzzle_id: int) -> None:
    for run in runs_to_replay(tx, user_id):
        RUNS.set(tx, run.id, to_replay=" ".join(it for it in run.to_replay.split() if int(it) != puzzle_id))


def open_run(tx: Tx, user_id: int) -> RunRow | None:
    return RUNS.first(tx, "user_id = ? AND open", user_id)


def record(tx: Tx, user_id: int) -> Record:
    return RECORDS.get(tx, user_id) or Record(user_id)


def best_on_server(tx: Tx, guild_id: int, count: int) -> list[Record]:
    solvers = f"SELECT user_id FROM solver_servers WHERE guild_id = ? AND {departed.is_listed(tx, guild_id)}"
    listed = f"user_id IN ({solvers})"
    return RECORDS.all(tx, f"{listed} AND best_rush ORDER BY best_rush DESC, rushes LIMIT ?", guild_id, count)
