"""Loading puzzle files into the database."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from games.puzzles.lichess import BadRow, DamagedArchive, read_puzzles
from games.refusal import Refusal
from storage.database import Database
from storage.puzzles import Puzzle, add_new

BUNDLED = Path(__file__).with_name("bundled.csv")
# Few enough that a running bot waits only milliseconds for the write lock.
_ROWS_PER_COMMIT = 1000


class NoPuzzlesInFile(Refusal):
    pass


@dataclass
class Counts:
    added: int = 0
    known: int = 0
    bad: int = 0


async def import_puzzles(
    database: Database,
    file: io.BufferedReader,
    on_bad_row: Callable[[BadRow], None],
    on_progress: Callable[[], None],
) -> Counts:
    counts, rows = Counts(), read_puzzles(file)
    while True:
        batch: list[Puzzle | BadRow] = []
        damage = None
        try:
            batch.extend(islice(rows, _ROWS_PER_COMMIT))
        except DamagedArchive as error:
            damage = error
        good = [row for row in batch if isinstance(row, Puzzle)]
        added = await database.write(partial(add_new, puzzles=good))
        counts.added += added
        counts.known += len(good) - added
        counts.bad += len(batch) - len(good)
        for row in batch:
            if isinstance(row, BadRow):
                on_bad_row(row)
        on_progress()
        if damage:
            raise damage
        if not counts.added + counts.known:  # a wrong file could otherwise be read for hours
            raise NoPuzzlesInFile
        if not batch:
            return counts


def bundled_puzzles() -> list[Puzzle]:
    with BUNDLED.open("rb") as file:
        return [row for row in read_puzzles(file, bundled=True) if isinstance(row, Puzzle)]
