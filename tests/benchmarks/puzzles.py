"""Importing a million puzzles through the real command, and picking one from them.

Run with `python -m tests.benchmarks.puzzles [ROWS]`. It takes some minutes and 1 GB of disk.
"""

import csv
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from itertools import cycle, islice
from pathlib import Path

import psutil

from games.puzzles.importing import BUNDLED
from games.puzzles.lichess import zstd
from games.puzzles.picking import pick
from storage.db.connection import connect
from storage.puzzles import ANY_THEME

RARE_THEME, ONE_IN = "zugzwang", 10_000
NEWCOMER, VETERAN = 1, 2
RATING, MOST_ATTEMPTS, PICKS = 1500, 10_000, 1000


def write_file(path, rows):
    """The bundled puzzles over and over, with rising ids as Lichess has them, and random ratings."""
    rng = random.Random(1)
    header, *puzzles = csv.reader(BUNDLED.read_text().splitlines())
    with zstd.open(path, "wt", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(header)
        for number, row in enumerate(islice(cycle(puzzles), rows)):
            rating = min(3200, max(400, round(rng.gauss(RATING, 500))))
            themes = row[7] if number % ONE_IN else f"{row[7]} {RARE_THEME}"
            writer.writerow([f"{number:07x}", *row[1:3], rating, *row[4:7], themes, *row[8:]])


def run_import(file, database, rows):
    """Seconds on the wall, seconds of CPU, and the most memory seen."""
    began, spent, peak = time.perf_counter(), os.times(), 0
    with psutil.Popen(
        [sys.executable, "-m", "bot", "puzzles", "import", file],
        env=os.environ | {"GAMBRIDGE_DB": str(database), "LC_ALL": "C.UTF-8"},
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.02)
        assert f"added: {rows}." in process.stdout.read()
    now = os.times()
    cpu = now.children_user + now.children_system - spent.children_user - spent.children_system
    return time.perf_counter() - began, cpu, peak


def add_attempts(tx, count, rng):
    """The puzzles that a solver who stays at one rating would have been given."""
    tx.execute("BEGIN")
    for _ in range(count):
        tx.execute(
            "INSERT INTO puzzle_attempts (user_id, puzzle_id, rated, theme, played, live, failed)"
            " VALUES (?, ?, true, '', '', false, false)",
            (VETERAN, pick(tx, VETERAN, ANY_THEME, RATING, rng).id),
        )
    tx.execute("COMMIT")


def pick_microseconds(tx, user_id, theme, rng):
    """The median and the 99th percentile, in CPU time."""
    times = []
    for _ in range(PICKS):
        began = time.process_time()
        pick(tx, user_id, theme, RATING, rng)
        times.append((time.process_time() - began) * 1e6)
    return statistics.median(times), statistics.quantiles(times, n=100)[-1]


def report_picks(database, rows):
    rng, attempts = random.Random(2), min(MOST_ATTEMPTS, rows // 2)
    with closing(connect(database)) as tx:
        add_attempts(tx, attempts, rng)
        for label, user_id, theme in (
            ("any theme", NEWCOMER, ANY_THEME),
            ("rare theme", NEWCOMER, RARE_THEME),
            (f"after {attempts:,} attempts", VETERAN, ANY_THEME),
        ):
            median, slow = pick_microseconds(tx, user_id, theme, rng)
            print(f"    pick, {label:22} median {median:5.0f} µs, 99% {slow:5.0f} µs")


def main(most=1_000_000):
    peaks = {}
    with tempfile.TemporaryDirectory() as folder:
        for rows in 1000, 10_000, most:
            file, database = Path(folder, f"{rows}.csv.zst"), Path(folder, f"{rows}.db")
            write_file(file, rows)
            wall, cpu, peaks[rows] = run_import(file, database, rows)
            print(
                f"{rows:9,} rows: {wall:.1f} s, {rows / wall:,.0f} rows/s ({rows / cpu:,.0f} per CPU second),"
                f" peak {peaks[rows] / 2**20:.1f} MiB, database {database.stat().st_size / 2**20:.0f} MiB"
            )
            report_picks(database, rows)
    print(f"Peak memory at {most:,} rows: {peaks[most] / peaks[10_000]:.2f}x that at 10,000")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
