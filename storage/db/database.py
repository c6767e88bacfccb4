"""Transactions: one writer that commits whatever is waiting together, and a reader beside it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from storage.db.connection import Connection, Tx
from storage.db.errors import Unavailable
from storage.db.schema import prepare

T = TypeVar("T")

_PAUSE_SECONDS, _MOST_PAUSES = 0.002, 8
_READS_APART = 2
_READER_WAIT_MILLISECONDS = 50  # moves wait as long
_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_PROTOCOL,
}


class _Write(NamedTuple):
    job: Callable[[Tx], Any]
    answer: asyncio.Future[Any]


class Database:
    def __init__(self, writer: Connection, reader: Connection, path: Path) -> None:
        self._writer, self._reader, self._path = writer, reader, path
        self._apart = asyncio.Semaphore(_READS_APART)
        self.failures = 0  # commits that the file did not take
        self._waiting: list[_Write] = []
        self._afterwards: list[Callable[[], object]] = []
        self._if_committed: list[tuple[Any, ...]] = []
        self._committing: asyncio.Task[None] | None = None

    async def write(self, job: Callable[[Tx], T]) -> T:
        """Run `job` alone on the writer's thread, and return once it is on disk.

        A job that raises is undone and does not disturb the others in its commit.
        """
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(job, answer))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_waiting())
        return await answer

    def after_commit(self, callback: Callable[[], object]) -> None:
        """For a job: call this on the event loop once its commit is over, whether or not that succeeded."""
        self._afterwards.append(callback)

    def if_committed(self, callback: Callable[..., object], *arguments: Hashable) -> None:
        """For a job: call this on the event loop once the job is on disk. A commit's repeats are left out."""
        self._if_committed.append((callback, *arguments))

    async def read(self, job: Callable[[Tx], T]) -> T:
        """Run `job` on one snapshot of what is committed."""
        with _outages_as_unavailable():
            return await self._reader.run(partial(_read, job))

    async def read_apart(self, job: Callable[[Tx], T]) -> T:
        """A long `read`, on a connection of its own so that it holds up no other. A few run at once."""
        with _outages_as_unavailable():
            async with self._apart, _open_reader(self._path) as reader:
                return await reader.run(partial(_read, job))

    async def empty_log(self) -> bool:
        """Leave nothing in the -wal file. False if a long reader, such as a backup, still needs it."""
        try:
            with _outages_as_unavailable():
                return await self._writer.run(_empty_log)
        except Unavailable:
            return False

    async def _commit_waiting(self) -> None:
        while self._waiting:
            await self._let_writes_gather()
            batch, self._waiting = self._waiting, []
            try:
                outcomes = await self._writer.run(
                    partial(_commit, [partial(self._run, it.job) for it in batch])
                )
            except Exception as error:
                # Those who queued meanwhile would wait for the same fault, and be answered too late.
                batch, self._waiting = batch + self._waiting, []
                outcomes = [(None, Unavailable(str(error))) for _ in batch]
                self._if_committed.clear()
                self.failures += 1
            while self._afterwards:
                self._afterwards.pop()()
            for callback, *arguments in dict.fromkeys(self._if_committed):
                asyncio.get_running_loop().call_soon(callback, *arguments)
            self._if_committed.clear()
            for (_, answer), (result, failure) in zip(batch, outcomes, strict=True):
                if answer.cancelled():
                    continue
                if failure is None:
                    answer.set_result(result)
                else:
                    answer.set_exception(failure)
        self._committing = None

    def _run(self, job: Callable[[Tx], T], tx: Tx) -> T:
        before = len(self._if_committed)
        try:
            return job(tx)
        except BaseException:
            del self._if_committed[before:]
            raise

    async def _let_writes_gather(self) -> None:
        """While writes keep arriving, a larger commit costs each of them less. A lone one never waits."""
        seen = 1
        for _ in range(_MOST_PAUSES):
            if len(self._waiting) == seen:
                return
            seen = len(self._waiting)
            await asyncio.sleep(_PAUSE_SECONDS)

    async def _drain(self) -> None:
        if self._committing:
            await self._committing


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Open the file, first creating or upgrading it."""
    await asyncio.to_thread(prepare, path)
    async with Connection(path) as writer, _open_reader(path) as reader:
        assert isinstance(writer, Connection)
        await writer.execute("PRAGMA temp_store = MEMORY")  # or a job's undo log spills into a new file
        database = Database(writer, reader, path)
        try:
            yield database
        finally:
            await database._drain()


@asynccontextmanager
async def _open_reader(path: Path) -> AsyncIterator[Connection]:
    async with Connection(path) as reader:
        assert isinstance(reader, Connection)
        await reader.execute("PRAGMA query_only = ON")
        yield reader


@contextmanager
def _outages_as_unavailable() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if _is_outage(error):
            raise Unavailable(str(error)) from error
        raise


def _commit(jobs: list[Callable[[Tx], Any]], tx: Tx) -> list[tuple[Any, Exception | None]]:
    tx.execute("BEGIN IMMEDIATE")
    try:
        outcomes = [_attempt(job, tx) for job in jobs]
        tx.execute("COMMIT")
    finally:
        tx.rollback()
    return outcomes


def _empty_log(tx: Tx) -> bool:
    (usual,) = tx.execute("PRAGMA busy_timeout").fetchone()
    tx.execute(f"PRAGMA busy_timeout = {_READER_WAIT_MILLISECONDS}")
    try:
        is_blocked, _, _ = tx.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    finally:
        tx.execute(f"PRAGMA busy_timeout = {usual}")
    return not is_blocked


def _attempt(job: Callable[[Tx], Any], tx: Tx) -> tuple[Any, Exception | None]:
    tx.execute("SAVEPOINT job")
    outcome: tuple[Any, Exception | None]
    try:
        outcome = _call(job, tx), None
    except Exception as error:
        if _is_outage(error):
            raise
        tx.execute("ROLLBACK TO job")
        outcome = None, error
    tx.execute("RELEASE job")
    return outcome


def _read(job: Callable[[Tx], T], tx: Tx) -> T:
    tx.execute("BEGIN")
    try:
        return _call(job, tx)
    finally:
        tx.rollback()


def _call(job: Callable[[Tx], T], tx: Tx) -> T:
    try:
        return job(tx)
    except StopIteration as error:  # a future cannot carry it, so everyone would wait for ever
        raise RuntimeError("A database job raised StopIteration") from error


def _is_outage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _OUTAGES
