"""How many lines of Lichess's list of openings get its name. The rules were made on the other rows.

python -m tests.benchmarks.opening_names FILE.tsv
"""

import csv
import io
import sys
from pathlib import Path

import chess.pgn

from games.chess.openings.lookup import BOOK_PLIES, opening_after


def main(path):
    with Path(path).open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))[1::2]
    results = []
    for row in rows:
        moves = [it.uci() for it in chess.pgn.read_game(io.StringIO(row["pgn"])).mainline_moves()]
        opening = opening_after(moves)
        results.append((len(moves), bool(opening) and opening.name == row["name"]))
    for most in (6, 8, 10, BOOK_PLIES):
        same = [is_same for plies, is_same in results if plies <= most]
        print(f"up to {most} plies: {sum(same)} of {len(same)}, {sum(same) / len(same):.1%}")


if __name__ == "__main__":
    main(sys.argv[1])
