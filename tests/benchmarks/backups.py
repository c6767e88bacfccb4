"""How long a commit takes during a backup, and while an erasure is scrubbed.

python -m tests.benchmarks.backups [PUZZLES] [NAMES]
"""

import asyncio
import statistics
import sys
import tempfile
import time
from pathlib import Path

from bot.cli.daily_backup import back_up
from storage import names
from storage.backups import Backups
from storage.db.database import open_database

_COUNT = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"


async def report(title, database, work):
    began, task, waits = time.perf_counter(), asyncio.ensure_future(work), []
    while not task.done():
        asked = time.perf_counter()
        await database.write(lambda tx: tx.execute("REPLACE INTO visits VALUES (1, random())"))
        waits.append(1000 * (time.perf_counter() - asked))
        await asyncio.sleep(0.005)
    await task
    print(
        f"{title}, {time.perf_counter() - began:.1f} s: {len(waits)} commits,"
        f" median {statistics.median(waits):.1f} ms, longest {max(waits):.0f} ms"
    )


async def main(puzzles=2_000_000, people=100_000):
    def fill(tx):
        puzzle = "i, i, hex(randomblob(30)), hex(randomblob(15)), 1500, 'fork', 0, NULL"
        tx.execute(f"{_COUNT} INSERT INTO puzzles SELECT {puzzle} FROM n", (puzzles,))
        tx.execute(f"{_COUNT} INSERT INTO names SELECT i, 1, hex(randomblob(6)) FROM n", (people,))

    with tempfile.TemporaryDirectory() as folder:
        backups = Backups(Path(folder) / "games.db", Path(folder) / "backups", 7)
        async with open_database(backups.database) as database:
            await database.write(fill)
            await database.empty_log()
            print(f"Database: {backups.database.stat().st_size >> 20} MiB")
            await report("Idle", database, asyncio.sleep(2))
            await report("During a backup", database, back_up(backups, time.time(), time.time()))
            assert backups.daily()
            await report(f"Rewriting {people} names", database, database.write(names.rewrite))


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
