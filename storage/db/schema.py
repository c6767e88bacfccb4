"""Recognising, creating and upgrading the database file."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from storage.db import private_files
from storage.db.connection import Tx, connect
from storage.db.errors import Damaged, MigrationFailed, NotOurDatabase, Unavailable
from storage.db.files import APPLICATION_ID, copies_beside, copy, copy_name, drop_stale_log, stored_version


def migrations() -> list[str]:
    """The script at index n takes format n to format n + 1."""
    scripts = sorted((files("storage") / "migrations").iterdir(), key=lambda file: file.name)
    return [file.read_text(encoding="utf-8") for file in scripts if file.name.endswith(".sql")]


def prepare(path: Path, scripts: Sequence[str] | None = None) -> None:
    """Leave a writable database of the current format at `path`, or raise and change nothing."""
    scripts = scripts or migrations()
    try:
        version = stored_version(path, newest=len(scripts))
        drop_stale_log(path)
        if 0 < version < len(scripts):
            copy(path, copy_name(path, f"format-{version}"))
        _make_private(path)
        with closing(connect(path, lock_wait=10)) as tx:
            _migrate(tx, scripts)
    except Damaged as error:
        raise NotOurDatabase(str(error)) from error
    except (OSError, sqlite3.Error) as error:
        raise Unavailable(str(error)) from error


def _make_private(path: Path) -> None:
    """Earlier releases left their files as the umask had them."""
    real = path.resolve()
    private_files.make_folder(real.parent)
    private_files.make_file(real)
    in_use = [Path(f"{real}{ending}") for ending in ("", *private_files.COMPANIONS)]
    private_files.restrict([*in_use, *copies_beside(path)])
    private_files.restrict_folder(real.parent, real)


def _migrate(tx: Tx, scripts: Sequence[str]) -> None:
    tx.execute("BEGIN IMMEDIATE")
    # Read again under the lock: another process may have got here first.
    (version,) = tx.execute("PRAGMA user_version").fetchone()
    try:
        for script in scripts[version:]:
            for statement in _statements(script):
                tx.execute(statement)
    except sqlite3.Error as error:
        raise MigrationFailed(str(error)) from error
    # Written every time, which also proves that the file takes writes.
    tx.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    tx.execute(f"PRAGMA user_version = {max(version, len(scripts))}")
    tx.execute("COMMIT")


def _statements(script: str) -> Iterator[str]:
    """One by one, because `executescript` would commit the open transaction."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement
