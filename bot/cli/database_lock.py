"""One bot to a database, and none while it is restored or moved."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from games.core.refusal import Refusal
from storage.db import private_files
from storage.db.errors import Unavailable


class AlreadyRunning(Refusal):
    path: str


class StopTheBotFirst(Refusal):
    path: str


@contextmanager
def locked(database: Path, refusal: type[AlreadyRunning | StopTheBotFirst]) -> Iterator[None]:
    """The system releases the lock however the process ends."""
    lock = FileLock(f"{database.resolve()}.lock", timeout=0, mode=private_files.FILE_MODE)
    try:
        private_files.make_folder(database.resolve().parent)
        lock.acquire()
    except Timeout:
        raise refusal(str(database)) from None
    except OSError as error:
        raise Unavailable(str(error)) from error
    try:
        yield
    finally:
        lock.release()
