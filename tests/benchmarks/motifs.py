"""Grades the motif finder against the themes of the Lichess puzzle database.

Run with `python -m tests.benchmarks.motifs lichess-puzzles.csv`. The finder was tuned on the even rows,
which `--tuning` grades instead of the odd ones. Fails if a theme's precision is under 85%.
"""

import argparse
import csv
import sys
from collections import Counter
from pathlib import Path

import chess

from games.chess.motifs.finder import THEMES, find_motifs

LEAST_PRECISION = 0.85


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--tuning", action="store_true")
    arguments = parser.parse_args()
    with arguments.puzzles.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))[0 if arguments.tuning else 1 :: 2]
    found, tagged, agreed = Counter(), Counter(), Counter()
    for row in rows:
        board = chess.Board(row["FEN"])
        setup, *solution = map(chess.Move.from_uci, row["Moves"].split())
        board.push(setup)
        ours, theirs = {it.theme for it in find_motifs(board, solution)}, set(row["Themes"].split())
        found.update(ours)
        tagged.update(theirs)
        agreed.update(ours & theirs)
    print(f"{len(rows)} puzzles\n\n| Theme | Tagged | Found | Precision | Recall |\n|---|---|---|---|---|")
    precision = {it: agreed[it] / found[it] if found[it] else 0 for it in THEMES if tagged[it] or found[it]}
    for it in precision:
        recall = agreed[it] / max(tagged[it], 1)
        print(f"| `{it}` | {tagged[it]} | {found[it]} | {precision[it]:.1%} | {recall:.1%} |")
    if short := [it for it in precision if precision[it] < LEAST_PRECISION]:
        sys.exit(f"Under {LEAST_PRECISION:.0%}: {', '.join(short)}")


if __name__ == "__main__":
    main()
