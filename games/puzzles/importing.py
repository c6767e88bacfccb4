"""Loading puzzle files into the database."""

import asyncio
import io
import math
import os
from collections import deque
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import aclosing
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from games.core.refusal import Refusal
from games.core.workers import Workers
from games.puzzles.lichess import BadRow, Row, read_puzzles, read_rows
from games.puzzles.replaying import Replayed, replay_all
from storage.db.database import Database
from storage.puzzles import Puzzle, add_new, lines_named

BUNDLED = Path(__file__).with_name("bundled.csv")
# Few enough that a running bot waits only milliseconds for the write lock.
_ROWS_PER_COMMIT = 1000
_MOST_WORKERS = 3  # the one process that reads and writes keeps no more busy
_BATCHES_AHEAD = 2  # for each worker

_Batch = list[Puzzle | BadRow]


class NoPuzzlesInFile(Refusal):
    pass


@dataclass
class Counts:
    added: int = 0
    known: int = 0
    bad: int = 0

    @property
    def puzzles(self) -> int:
        return self.added + self.known


async def import_puzzles(
    database: Database,
    file: io.BufferedReader,
    on_bad_row: Callable[[BadRow], None],
    on_progress: Callable[[], None],
    limit: int | None = None,
    counts: Counts | None = None,
) -> Counts:
    """The file's first `limit` puzzles, or all. `counts` is kept up to date, for whoever shows progress."""
    counts = counts or Counts()
    async with aclosing(_replayed_batches(database, read_rows(file))) as batches:
        async for batch in batches:
            good: list[Puzzle] = []
            for row in batch:
                if counts.puzzles + len(good) == limit:
                    break
                if isinstance(row, Puzzle):
                    good.append(row)
                else:
                    counts.bad += 1
                    on_bad_row(row)
            added = await database.write(partial(add_new, puzzles=good))
            counts.added += added
            counts.known += len(good) - added
            on_progress()
            if counts.puzzles in (0, limit):  # a wrong file could otherwise be read for hours
                break
    if not counts.puzzles:
        raise NoPuzzlesInFile
    return counts


async def _replayed_batches(database: Database, rows: Iterator[Row | BadRow]) -> AsyncGenerator[_Batch, None]:
    """In the file's order, while workers replay the next ones. A damaged file gives what it can first."""
    cores = min(os.cpu_count() or 1, _MOST_WORKERS)
    workers = Workers(cores, queue=cores * _BATCHES_AHEAD, timeout=math.inf)  # a slow file stalls the loop
    pending: deque[asyncio.Task[_Batch]] = deque()
    try:
        batch, damage = _read_batch(rows)
        if batch:  # a short file is done before a worker could start
            yield await _replayed(database, batch, None)
        while not damage and len(batch) == _ROWS_PER_COMMIT:
            batch, damage = _read_batch(rows)
            pending.append(asyncio.create_task(_replayed(database, batch, workers)))
            await asyncio.sleep(0)
            if len(pending) >= cores * _BATCHES_AHEAD:
                yield await pending.popleft()
        while pending:
            yield await pending.popleft()
        if damage:
            raise damage
    finally:
        for task in pending:
            task.cancel()
        await asyncio.gather(*pending, return_exceptions=True)
        await workers.close()


def _read_batch(rows: Iterator[Row | BadRow]) -> tuple[list[Row | BadRow], Refusal | None]:
    batch: list[Row | BadRow] = []
    try:
        batch.extend(islice(rows, _ROWS_PER_COMMIT))
    except Refusal as damage:
        return batch, damage
    return batch, None


async def _replayed(database: Database, batch: list[Row | BadRow], workers: Workers | None) -> _Batch:
    """What is stored already was replayed then, so a second run soon reaches where the first one stopped."""
    found = [row.puzzle for row in batch if isinstance(row, Row)]
    verdicts: dict[tuple[str, str], Replayed] = {
        (fen, moves): (moves, "")
        for fen, moves in await database.read(partial(lines_named, names=[it.name for it in found]))
    }
    if new := [line for it in found if (line := (it.fen, it.moves)) not in verdicts]:
        replayed = await workers.run(replay_all, new, person=None) if workers else replay_all(new)
        verdicts.update(zip(new, replayed, strict=True))
    return [
        it.judged(verdicts[it.puzzle.fen, it.puzzle.moves]) if isinstance(it, Row) else it for it in batch
    ]


def bundled_puzzles() -> list[Puzzle]:
    with BUNDLED.open("rb") as file:
        return [row for row in read_puzzles(file, bundled=True) if isinstance(row, Puzzle)]
