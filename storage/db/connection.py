"""An aiosqlite connection that runs whole functions on its thread."""

import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias, TypeVar

import aiosqlite

T = TypeVar("T")
Tx: TypeAlias = sqlite3.Connection

# Short enough to tell a player about a locked database inside Discord's three seconds.
LOCK_WAIT_SECONDS = 1.0
FULL_SYNC = "fullfsync = ON"  # macOS's plain fsync leaves data in the drive's cache; others ignore this
_KEPT_LOG_BYTES = 8 << 20  # the log swells while a backup reads, and would otherwise never shrink


class Connection(aiosqlite.Connection):
    """One trip to the thread per transaction instead of one per statement, and no task can interleave."""

    def __init__(self, path: Path) -> None:
        super().__init__(lambda: connect(path), iter_chunk_size=64)

    async def run(self, function: Callable[[Tx], T]) -> T:
        result: T = await self._execute(function, self._conn)  # type: ignore[no-untyped-call]
        return result


def connect(path: Path, lock_wait: float = LOCK_WAIT_SECONDS) -> Tx:
    connection = sqlite3.connect(path, timeout=lock_wait, isolation_level=None, cached_statements=256)
    # Damaged text must spoil one record, not every query that meets it.
    connection.text_factory = partial(str, errors="replace")
    try:
        for setting in (
            FULL_SYNC,
            "journal_mode = WAL",
            "synchronous = FULL",
            "foreign_keys = ON",
            "secure_delete = ON",
            f"journal_size_limit = {_KEPT_LOG_BYTES}",
        ):
            connection.execute(f"PRAGMA {setting}")
    except BaseException:
        connection.close()
        raise
    return connection
