"""Pair the next round of each NAME.trf in a folder, and compare it with NAME*.expected.

python -m tests.benchmarks.pairings FOLDER

An expected file holds the number of boards, then White and Black on each, as JaVaFo and bbpPairings write.
"""

import sys
from pathlib import Path

from games.tournaments.fide import pair_trf


def main(folder):
    files, wrong = sorted(folder.glob("*.trf")), 0
    for file in files:
        (answer,) = folder.glob(f"{file.stem}.*expected")
        expected = [tuple(map(int, line.split())) for line in answer.read_text().splitlines()[1:] if line]
        found = pair_trf(file.read_text(encoding="latin-1"))
        wrong += found != expected
        print(f"{file.name}: {len(expected)} boards, {'as expected' if found == expected else found}")
    sys.exit(wrong if files else f"No .trf file in {folder}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
