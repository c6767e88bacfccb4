"""Which Discord application a database belongs to. It is read before the database is opened or upgraded."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from storage.db import files
from storage.db.connection import connect
from storage.db.errors import Unavailable

_MESSAGES = 200


class Posted(NamedTuple):
    guild_id: int
    channel_id: int
    message_id: int


class Traces(NamedTuple):
    """What an application has left in a database that does not name it."""

    servers: set[int]
    members: set[int]  # the servers that it was in at its last run
    messages: list[Posted]  # each channel's latest board, newest first


def owner(path: Path) -> int | None:
    if "application" not in _tables(path):
        return None
    with files.looking_at(path) as tx:
        row = tx.execute("SELECT discord FROM application").fetchone()
    return int(row[0]) if row else None


def traces(path: Path) -> Traces:
    if "servers" not in (tables := _tables(path)):
        return Traces(set(), set(), [])
    boards = " UNION ALL ".join(
        f"SELECT guild_id, channel_id, message_id FROM {it} WHERE message_id NOT NULL"
        for it in ("chess_games", "bridges")
    )
    latest = (
        f"SELECT guild_id, channel_id, max(message_id) FROM ({boards}) GROUP BY 2 ORDER BY 3 DESC LIMIT ?"
    )
    with files.looking_at(path) as tx:
        servers = dict(tx.execute("SELECT id, left_at IS NULL FROM servers").fetchall())
        visited = {it for (it,) in tx.execute("SELECT guild_id FROM visits")} if "visits" in tables else set()
        messages = list(map(Posted._make, tx.execute(latest, (_MESSAGES,))))
    return Traces(set(servers), {it for it, is_in in servers.items() if is_in} - visited, messages)


def set_owner(path: Path, application_id: int) -> None:
    """The database must be of the current format."""
    try:
        with closing(connect(path)) as tx:
            tx.execute("REPLACE INTO application VALUES (1, ?)", (str(application_id),))
    except sqlite3.Error as error:
        raise Unavailable(str(error)) from error


def _tables(path: Path) -> set[str]:
    if not files.stored_version(path):
        return set()
    with files.looking_at(path) as tx:
        return {name for (name,) in tx.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
