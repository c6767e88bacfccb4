"""The CPU that a worker spends on a file of one repeated character, as a game and as a study."""

import time
from contextlib import suppress

from games.chess.pgn.reading import MAX_BYTES, read_pgn
from games.core.refusal import Refusal
from games.study.reading import read_study
from tests.benchmarks.load import Targets

UNITS = [*(bytes([it]) for it in range(256)), *(it.encode() for it in "é½…♘가１\u00a0\u2028\ufeff😀")]


def seconds(read, data):
    before = time.process_time()
    with suppress(Refusal):
        read(data)
    return time.process_time() - before


def main():
    targets = Targets()
    read_pgn(b"1. e4")  # loads chardet's models
    for read in (read_pgn, read_study):
        slowest, unit = max((seconds(read, it * (MAX_BYTES // len(it))), it) for it in UNITS)
        targets.at_most(f"{read.__name__}: seconds for the slowest, {unit}", slowest, 1)
    targets.exit()


if __name__ == "__main__":
    main()
