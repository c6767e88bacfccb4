"""Looking at and copying a database file without changing it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from storage.connection import FULL_SYNC, Tx
from storage.errors import NewerDatabase, NotOurDatabase, Unavailable

APPLICATION_ID = 0x47414D42  # "GAMB"
_SMALLEST_DATABASE = 512
_JOURNAL_BYTES, _ROLLBACK_JOURNAL = slice(18, 20), b"\x01\x01"  # in the file's header


class Health(NamedTuple):
    version: int
    problems: list[str]
    games: int
    live_games: int
    puzzles: int
    imported_puzzles: int = 0


def stored_version(path: Path, newest: int | None = None) -> int:
    """The file's format; 0 if there is nothing in it yet."""
    try:
        size = path.stat().st_size
    except FileNotFoundError:
        return 0
    except OSError as error:
        raise Unavailable(str(error)) from error
    if 0 < size < _SMALLEST_DATABASE and path.is_file():  # SQLite would overwrite a one-byte file
        raise NotOurDatabase("file is not a database")
    with _looking_at(path) as tx:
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
    with _looking_at(path) as tx:
        problems = [text for (text,) in tx.execute("PRAGMA integrity_check(5)") if text != "ok"]
        games, live = tx.execute("SELECT count(*), total(state = 'live') FROM chess_games").fetchone()
        query = "SELECT count(*), total(NOT estimated AND owner_id IS NULL) FROM puzzles"
        puzzles, imported = tx.execute(query).fetchone()
    return Health(version, problems, games, int(live), puzzles, int(imported))


def copy(path: Path, target: Path) -> None:
    """Write one consistent snapshot. `target` appears only when it is whole."""
    unfinished = target.with_name(f".{target.name}.gambridge-partial")
    try:
        try:
            unfinished.unlink(missing_ok=True)  # left by a copy that was killed
            with _looking_at(path) as tx, closing(sqlite3.connect(unfinished)) as snapshot:
                snapshot.execute(f"PRAGMA {FULL_SYNC}")
                tx.backup(snapshot)
                snapshot.execute("PRAGMA journal_mode = DELETE")
            unfinished.replace(target)
        finally:
            unfinished.unlink(missing_ok=True)
    except OSError as error:
        raise Unavailable(str(error)) from error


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
def _looking_at(path: Path) -> Iterator[Tx]:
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
