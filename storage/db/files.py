"""Looking at and copying a database file without changing it."""

import glob
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from storage.db import private_files
from storage.db.connection import FULL_SYNC, Tx
from storage.db.errors import Damaged, NewerDatabase, NotOurDatabase, OldSqlite, Unavailable

APPLICATION_ID = 0x47414D42  # "GAMB"
OLDEST_SQLITE = (3, 34)
_SMALLEST_DATABASE = 512
_PAGES_PER_STEP, _INSTRUCTIONS_PER_LOOK = 1024, 100_000
_JOURNAL_BYTES, _ROLLBACK_JOURNAL = slice(18, 20), b"\x01\x01"  # in the file's header


class Health(NamedTuple):
    version: int
    problems: list[str]
    games: int
    live_games: int
    imported_puzzles: int


def stored_version(path: Path, newest: int | None = None) -> int:
    """The file's format; 0 if there is nothing in it yet."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise OldSqlite(".".join(map(str, sqlite3.sqlite_version_info)))
    try:
        size = path.stat().st_size
    except FileNotFoundError:
        return 0
    except OSError as error:
        raise Unavailable(str(error)) from error
    if 0 < size < _SMALLEST_DATABASE and path.is_file():  # SQLite would overwrite a one-byte file
        raise NotOurDatabase("file is not a database")
    with looking_at(path) as tx:
        owner, version, tables = tx.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
    if owner != APPLICATION_ID and (owner or version or tables):
        raise NotOurDatabase("the database belongs to another program")
    if newest is not None and version > newest:
        raise NewerDatabase(f"format {version} > {newest}")
    return int(version)


def health(path: Path, newest: int) -> Health | None:
    if not (version := stored_version(path, newest)):
        return None
    with looking_at(path) as tx:
        problems = _problems(tx)
        games, live = tx.execute("SELECT count(*), total(state = 'live') FROM chess_games").fetchone()
        query = "SELECT count(*) FROM puzzles WHERE NOT estimated AND owner_id IS NULL"
        (imported,) = tx.execute(query).fetchone()
    return Health(version, problems, games, int(live), imported)


def copy(path: Path, target: Path, *, checked: bool = False) -> None:
    """Not for a database that this process has open: see `_is_outside_wal_mode`."""
    with looking_at(path) as tx:
        snapshot(tx, target, checked=checked)


def snapshot(source: Tx, target: Path, *, checked: bool, stop: threading.Event | None = None) -> None:
    """Write one consistent copy. `target` appears only when it is whole, and if `checked`, sound."""
    is_stopped = stop.is_set if stop else lambda: False
    with (
        appearing_whole(target) as unfinished,
        unfinished.open("r+b") as file,
        closing(sqlite3.connect(unfinished)) as tx,
    ):

        def after_step(*_: int) -> None:
            if is_stopped():
                raise InterruptedError
            os.fsync(file.fileno())  # little by little, or a move's commit would wait behind all of it

        tx.execute(f"PRAGMA {FULL_SYNC}")
        tx.execute("PRAGMA journal_mode = OFF")
        tx.set_progress_handler(is_stopped, _INSTRUCTIONS_PER_LOOK)
        try:
            # One read transaction, or each commit beside it would start the copy over.
            source.execute("BEGIN")
            source.execute("SELECT count(*) FROM sqlite_master").fetchall()
            source.backup(tx, pages=_PAGES_PER_STEP, progress=after_step)
            tx.execute("PRAGMA journal_mode = DELETE")
            problems = _problems(tx) if checked else []
        except sqlite3.DatabaseError as error:
            if isinstance(error, sqlite3.OperationalError):
                raise
            problems = [str(error)]
        if problems:
            raise Damaged("; ".join(problems))


@contextmanager
def appearing_whole(target: Path) -> Iterator[Path]:
    """An empty private file, which becomes `target` if the block succeeds."""
    unfinished = target.with_name(partial_name(target.name))
    try:
        unfinished.unlink(missing_ok=True)  # left by a copy that was killed
        private_files.make_file(unfinished)
        yield unfinished
        with unfinished.open("r+b") as file:
            os.fsync(file.fileno())
        unfinished.replace(target)
    finally:
        unfinished.unlink(missing_ok=True)


def partial_name(name: str) -> str:
    return f".{name}.gambridge-partial"


def copy_name(database: Path, occasion: str) -> Path:
    return database.with_name(f"{database.name}.{occasion}.bak")


def copies_beside(database: Path) -> list[Path]:
    """Those made before an upgrade or a restore."""
    return sorted(
        {
            copy
            for path in (database, database.resolve())
            for occasion in ("format-[0-9]*", "replaced-[0-9]*")
            for copy in path.parent.resolve().glob(f"{glob.escape(path.name)}.{occasion}.bak")
        }
    )


def is_backup(path: Path) -> bool:
    """Made by `copy`, and not opened as a database since."""
    try:
        return _is_outside_wal_mode(path) and stored_version(path) > 0
    except NotOurDatabase:
        return False


def drop_stale_log(path: Path) -> None:
    """SQLite would apply the log of a crashed database to the backup that replaced it, and ruin it."""
    if _has_stale_log(path):
        for suffix in ("shm", "wal"):
            Path(f"{path.resolve()}-{suffix}").unlink(missing_ok=True)


def _problems(tx: Tx) -> list[str]:
    return [text for (text,) in tx.execute("PRAGMA integrity_check(5)") if text != "ok"]


def _has_log(path: Path) -> bool:
    return Path(f"{path.resolve()}-wal").exists()


def _has_stale_log(path: Path) -> bool:
    """A backup is not in WAL mode until it is first opened, so a log beside it is another file's."""
    return _has_log(path) and path.is_file() and _is_outside_wal_mode(path)


def _is_outside_wal_mode(path: Path) -> bool:
    # Closing the file drops this process's locks on it: call this before opening the database.
    with path.open("rb") as file:
        return file.read(_SMALLEST_DATABASE)[_JOURNAL_BYTES] == _ROLLBACK_JOURNAL


@contextmanager
def looking_at(path: Path) -> Iterator[Tx]:
    try:
        # On closing, a writable connection folds a log into the file and a read-only one leaves a new log.
        mode = "ro&immutable=1" if _has_stale_log(path) else "ro" if _has_log(path) else "rw"
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True)) as tx:
            tx.execute(f"PRAGMA {FULL_SYNC}")
            yield tx
    except (OSError, sqlite3.OperationalError) as error:
        raise Unavailable(str(error)) from error
    except sqlite3.DatabaseError as error:
        raise NotOurDatabase(str(error)) from error
