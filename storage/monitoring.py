"""Counts for a host's monitoring."""

from typing import NamedTuple

from storage.db.connection import Tx


class Backlog(NamedTuple):
    letters: int
    oldest_written_at: float | None


def backlog(tx: Tx, *, failed: bool) -> Backlog:
    """The letters that are to be sent, and have been tried in vain or have not."""
    query = "SELECT count(*), min(number) / 1e9 FROM letters WHERE NOT held AND (failures > 0) = ?"
    return Backlog(*tx.execute(query, (failed,)).fetchone())


def live_games(tx: Tx) -> dict[str, int]:
    # Each condition is that of a partial index, so finished games are never read.
    queries = {
        "chess": "SELECT count(*) FROM chess_games WHERE state = 'live'",
        "bridge": "SELECT count(*) FROM bridges WHERE state IN ('lobby', 'live') AND mode != 'daily'",
    }
    return {game: tx.execute(query).fetchone()[0] for game, query in queries.items()}
