"""Putting a backup in the database's place."""

import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from storage import erasures
from storage.backups import Backups
from storage.db import files, private_files
from storage.db.errors import InUse, StorageError, Unavailable


def restore(backups: Backups, source: Path) -> Path | None:
    """Returns where the replaced database is kept. At every moment, one of the two is in place, whole."""
    database = backups.database.resolve()
    ready = database.with_name(f".{database.name}.gambridge-restoring")
    try:
        private_files.make_folder(database.parent)
        try:
            files.copy(source, ready, checked=True)
            kept = _retire(backups, database, ready) if database.exists() else None
            _give_to_owner(ready, database if kept else database.parent)
            ready.replace(database)
        finally:
            ready.unlink(missing_ok=True)
        files.drop_stale_log(database)
    except OSError as error:
        raise Unavailable(str(error)) from error
    return kept


def _retire(backups: Backups, database: Path, successor: Path) -> Path:
    files.drop_stale_log(database)
    _require_unused(database)
    with suppress(StorageError), files.looking_at(database) as old:  # it may be damaged, or from before these
        backups.note_erasures(erasures.everyone(old))
    with suppress(StorageError), files.looking_at(database) as old:
        _skip_ids(successor, old.execute("SELECT name, seq FROM sqlite_sequence").fetchall())
    return _keep(database)


def _require_unused(database: Path) -> None:
    """`gambridge play` and an import take no lock but SQLite's. This also folds the log into the file."""
    try:
        with closing(sqlite3.connect(database, timeout=0, isolation_level=None)) as tx:
            tx.execute("PRAGMA locking_mode = EXCLUSIVE")
            tx.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise InUse(str(error)) from error


def _skip_ids(path: Path, highest: list[tuple[str, int]]) -> None:
    """Buttons that were posted after the backup carry ids, and must never reach newer games."""
    with closing(sqlite3.connect(path)) as tx, tx:
        for table, last in highest:
            raised = tx.execute("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", (last, table))
            if not raised.rowcount:
                tx.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, last))


def _keep(database: Path) -> Path:
    """Byte for byte, since SQLite may be unable to read it."""
    second = int(time.time())
    while (kept := files.copy_name(database, f"replaced-{_stamp(second)}")).exists():
        second += 1
    for ending in ("-wal", ""):
        if (part := Path(f"{database}{ending}")).exists():
            with files.appearing_whole(Path(f"{kept}{ending}")) as unfinished:
                shutil.copyfile(part, unfinished)
                _give_to_owner(unfinished, database)
    return kept


def _stamp(second: int) -> str:
    return time.strftime("%Y%m%d-%H%M%S", time.gmtime(second))


def _give_to_owner(path: Path, model: Path) -> None:
    """Or a restore by root would leave a file that the service cannot open."""
    if hasattr(os, "chown"):
        with suppress(PermissionError):
            os.chown(path, model.stat().st_uid, model.stat().st_gid)
