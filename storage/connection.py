"""An aiosqlite connection that runs whole functions on its thread."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias, TypeVar

import aiosqlite

T = TypeVar("T")
Tx: TypeAlias = sqlite3.Connection

# Short enough to tell a player about a locked database inside Discord's three seconds.
LOCK_WAIT_SECONDS = 1.0


class Connection(aiosqlite.Connection):
    """One trip to the thread per transaction instead of one per statement, and no task can interleave."""

    def __init__(self, path: Path) -> None:
        super().__init__(lambda: connect(path), iter_chunk_size=64)

    async def run(self, function: Callable[[Tx], T]) -> T:
        result: T = await self._execute(function, self._conn)  # type: ignore[no-untyped-call]
        return result


def connect(path: Path, lock_wait: float = LOCK_WAIT_SECONDS) -> Tx:
    connection = sqlite3.connect(path, timeout=lock_wait, isolation_level=None, cached_statements=256)
    try:
        for setting in (
            "journal_mode = WAL",
            "synchronous = FULL",
            "foreign_keys = ON",
            "secure_delete = ON",
        ):
            connection.execute(f"PRAGMA {setting}")
    except BaseException:
        connection.close()
        raise
    return connection
