"""Fuzzes the PGN, FEN and move readers, and reports each one's slowest input.

Run with `python -m tests.benchmarks.readers [INPUTS] [SEED]`. A crash or an illegal reading stops it.
"""

import random
import sys
import time

from bot.i18n.words import LANGUAGES, words
from games.chess.pgn.reading import MAX_BYTES
from games.chess.rules.variants import RULES
from tests.games.chess.fuzzing import READERS, SCRAPS, damaged, is_accepted
from tests.games.chess.rules.support import random_game

LONGEST_OPTION = 6000  # Discord's limit
FEN = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
# Each is repeated to the size limit, alone and after the start of a game.
FLOODS = [
    *SCRAPS,
    "1. e4 e5 ",
    "1. x ",
    "8/",
    "a/",
    "[A ",
    "(1-0",
    "word ",
    "; e4\n",
    "N ",
    f"{FEN}\n",
    "www.x ",
]
FLOODS += ['[White "a"]\n\n', "[b]", "{1-0}", "<a b=", "1 ", "Draw ", "%25"]


def flood(unit, size):
    whole = unit * (size // len(unit.encode(errors="replace")))
    return whole, "1. e4 e5 " + whole[9:], f"{FEN} " + whole[40:]


def report(name, attempt, rng, texts):
    count, accepted, slowest = 0, 0, (0.0, "")
    for text in texts:
        start = time.process_time()
        accepted += is_accepted(attempt, rng, text)
        count, slowest = count + 1, max(slowest, (time.process_time() - start, text))
    seconds, text = slowest
    print(f"{name:12} {count:7} inputs, {accepted:6} read; slowest {seconds * 1e3:6.1f} ms: {text[:60]!r}")


def main(inputs=100_000, seed=1):
    rng = random.Random(seed)
    # Both are cached, and no input should be charged for them.
    for rules in RULES:
        random_game(rules, 1)
    for language in LANGUAGES:
        words(language)
    for name, (attempt, texts) in READERS.items():
        report(f"{name} damage", attempt, rng, (damaged(rng, texts) for _ in range(inputs)))
        size = MAX_BYTES if name == "pgn" else LONGEST_OPTION
        report(f"{name} flood", attempt, rng, (text for unit in FLOODS for text in flood(unit, size)))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
