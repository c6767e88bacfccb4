"""Files and folders that are their owner's alone. On Windows they have their folder's permissions."""

import os
import stat
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

FILE_MODE, FOLDER_MODE = 0o600, 0o700
BACKUP_FOLDER = "backups"  # beside the database, unless the host names another
COMPANIONS = ("-wal", "-shm", "-journal", ".lock")  # files that belong to a database in use


def make_folder(folder: Path) -> None:
    folder.mkdir(FOLDER_MODE, parents=True, exist_ok=True)


def make_file(path: Path) -> None:
    """SQLite would make it readable by all. Its -wal and -shm files take after it."""
    with suppress(FileExistsError):
        path.touch(FILE_MODE, exist_ok=False)


def write(target: Path, data: bytes) -> None:
    """At no moment is the file half written, or open to others."""
    handle, name = tempfile.mkstemp(prefix=f"{target.name}.", dir=target.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(handle)
        Path(name).replace(target)
    finally:
        Path(name).unlink(missing_ok=True)


def restrict(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):  # it is gone, or someone else's, or the file system has no permissions
            if (mode := stat.S_IMODE(path.stat().st_mode)) & 0o077:
                path.chmod(mode & ~0o077)


def restrict_folder(folder: Path, database: Path) -> None:
    """Only if it holds nothing else: the database may lie in a home folder, or in /tmp."""
    with suppress(OSError):
        names = {it.name for it in folder.iterdir()} - {".env", BACKUP_FOLDER}
        is_shared = folder.stat().st_mode & stat.S_ISVTX
        if not is_shared and all(it.removeprefix(".").startswith(database.stem) for it in names):
            restrict([folder])
