"""How the estimated ratings rank against Lichess's, on every second row. --fit fits weights to the others.

python -m tests.benchmarks.puzzle_ratings FILE.csv [--fit]
"""

import csv
import sys
from bisect import bisect_left, bisect_right
from operator import mul
from pathlib import Path
from statistics import correlation, mean

import chess

from games.chess.puzzle_finder.difficulty import estimate_rating, traits
from games.chess.puzzle_finder.themes import solver_steps


def steps_in(row):
    return solver_steps(chess.Board(row["FEN"]), tuple(map(chess.Move.from_uci, row["Moves"].split())))


def ranks(values):
    """Ties share the mean of their places."""
    ordered = sorted(values)
    return [(bisect_left(ordered, it) + bisect_right(ordered, it)) / 2 for it in values]


def fit(rows):
    """Least squares, by Gauss-Seidel on the normal equations."""
    found, ratings = [traits(steps_in(it)) for it in rows], [int(it["Rating"]) for it in rows]
    columns = [[it[name] for it in found] for name in found[0]]
    products = [[sum(map(mul, one, other)) for other in columns] for one in columns]
    targets, weights = [sum(map(mul, it, ratings)) for it in columns], [0.0] * len(columns)
    for _ in range(10_000):
        for at, row in enumerate(products):
            weights[at] += (targets[at] - sum(map(mul, row, weights))) / row[at]
    for name, weight in zip(found[0], weights, strict=True):
        print(f'    "{name}": {round(weight)},')


def measure(rows):
    ours, theirs = [estimate_rating(steps_in(it)) for it in rows], [int(it["Rating"]) for it in rows]
    error = mean(abs(one - other) for one, other in zip(ours, theirs, strict=True))
    print(f"{len(rows)} rows: Spearman {correlation(ranks(ours), ranks(theirs)):.3f}, mean error {error:.0f}")


def main(path, *flags):
    with Path(path).open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    if "--fit" in flags:
        fit(rows[::2])
    else:
        measure(rows[1::2])


if __name__ == "__main__":
    main(*sys.argv[1:])
