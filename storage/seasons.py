"""Seasons, the events that count towards them, and each person's running total."""

import json
from collections.abc import Collection
from typing import NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table


class Season(NamedTuple):
    id: int
    guild_id: int
    channel_id: int  # where its start, or its end, was announced
    language: str
    name: str
    best: int | None  # how many of a person's events count; None for all
    started_at: float
    events: int = 0
    ended_at: float | None = None
    ended_by: int | None = None
    champions: str = "[]"  # JSON: the ids of their totals, once it has ended


class SeasonEvent(NamedTuple):
    tournament_id: int
    season_id: int | None  # None if it finished outside any season
    number: int  # from 1


class Total(NamedTuple):
    id: int
    season_id: int
    user_id: int
    points: float
    wins: int  # of events
    events: int
    banned: bool


class Entry(NamedTuple):
    entrant_id: int
    total_id: int


class Score(NamedTuple):
    user_id: int
    number: int  # of the event
    points: float
    won: bool


SEASONS = Table("seasons", Season)
EVENTS = Table("season_events", SeasonEvent, key=("tournament_id",))
TOTALS = Table("season_totals", Total)
ENTRIES = Table("season_entries", Entry, key=("entrant_id",))


def newest(tx: Tx, guild_id: int, count: int) -> list[Season]:
    return SEASONS.all(tx, "guild_id = ? ORDER BY id DESC LIMIT ?", guild_id, count)


def open_in(tx: Tx, guild_id: int) -> Season | None:
    return SEASONS.first(tx, "guild_id = ? AND ended_at IS NULL", guild_id)


def totals(tx: Tx, season_id: int) -> list[Total]:
    """The best first."""
    return TOTALS.all(
        tx, "season_id = ? AND events AND NOT banned ORDER BY points DESC, wins DESC, id", season_id
    )


def top_three(tx: Tx, season_id: int) -> list[Total]:
    """With anyone who is level on points with the third."""
    scorers = [it for it in totals(tx, season_id) if it.points]
    return [it for it in scorers if it.points >= scorers[:3][-1].points]


def total_of(tx: Tx, season_id: int, user_id: int) -> Total | None:
    return TOTALS.first(tx, "user_id = ? AND season_id = ?", user_id, season_id)


def totals_on(tx: Tx, guild_id: int, user_id: int) -> list[Total]:
    return TOTALS.all(
        tx, "user_id = ? AND season_id IN (SELECT id FROM seasons WHERE guild_id = ?)", user_id, guild_id
    )


def scores(tx: Tx, season_id: int, people: Collection[int], after: int = 0) -> list[Score]:
    """In the events after that number. Someone who was removed from an event has no score in it."""
    query = """SELECT user_id, number, points, medal IS 1
        FROM season_events CROSS JOIN tournament_entrants USING (tournament_id)
        WHERE season_id = ? AND number > ? AND seed AND status != 'removed'
        AND user_id IN (SELECT value FROM json_each(?))"""
    return list(map(Score._make, tx.execute(query, (season_id, after, json.dumps(list(people))))))


def scores_in(tx: Tx, total_id: int) -> list[Score]:
    query = """SELECT user_id, number, points, medal IS 1
        FROM season_entries CROSS JOIN tournament_entrants ON id = entrant_id
        CROSS JOIN season_events USING (tournament_id)
        WHERE total_id = ? AND status != 'removed'"""
    return list(map(Score._make, tx.execute(query, (total_id,))))


def event_dates(tx: Tx, season_id: int) -> list[float]:
    query = "SELECT started_at FROM season_events JOIN tournaments ON id = tournament_id WHERE season_id = ?"
    return [it for (it,) in tx.execute(f"{query} ORDER BY number", (season_id,))]


def won_by(tx: Tx, guild_id: int, user_id: int) -> int:
    own = "SELECT id FROM season_totals WHERE user_id = ?"
    query = f"SELECT count(*) FROM seasons, json_each(champions) WHERE guild_id = ? AND value IN ({own})"
    return int(tx.execute(query, (guild_id, user_id)).fetchone()[0])
