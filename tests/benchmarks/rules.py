"""What a move costs in the rules alone, what a cached line weighs, and the slowest PGNs.

Run with `python -m tests.benchmarks.rules`.
"""

import random
import time
import timeit
import tracemalloc
from contextlib import suppress
from functools import partial

from games.chess.notation.moves import read_move, suggest
from games.chess.pgn.reading import MAX_BYTES, read_pgn
from games.chess.rules.line import Line
from games.chess.rules.variants import usual_fen
from games.core.refusal import Refusal

GAMES, PLIES, WINDOW = 8, 400, 10
GAME = '[Event "?"]\n[White "A"]\n[Black "B"]\n\n1. e4 {[%clk 0:01:00]} e5 2. Nf3 (2. f4) Nc6 1-0\n\n'
# Each is repeated to fill the size limit.
FILES = [GAME, "Nf3 Nf6 Ng1 Ng8 ", "1. e4 * ", "1. x ", "(", "{", "[", '[a "', ";", "*\n", "word ", "-"]


def long_game(rules, rng):
    while True:
        lines = [Line.replay(rules, usual_fen(rules))]
        while len(lines) <= PLIES and not lines[-1].ending:
            lines.append(lines[-1].after(rng.choice(list(lines[-1].board.legal_moves))))
        if len(lines) > PLIES:
            return lines


def cpu(work, repeat=15):
    return min(timeit.repeat(work, timer=time.process_time, number=1, repeat=repeat))


def play(steps):
    for line, text in steps:
        line.after(read_move(line.board, text))


def bare(steps):
    for line, text in steps:
        board = line.board.copy(stack=False)
        board.san_and_push(board.parse_san(text))
        board.outcome()


def weight(line):
    tracemalloc.start()
    kept = [Line.replay(line.rules, line.start_fen, line.moves) for _ in range(20)]
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size / len(kept)


def read(data):
    with suppress(Refusal):
        read_pgn(data)


def main():
    for rules in "standard", "crazyhouse":
        rng = random.Random(1)
        games = [long_game(rules, rng) for _ in range(GAMES)]
        for ply in WINDOW, PLIES:
            steps = [(game[n], game[n + 1].last.san) for game in games for n in range(ply - WINDOW, ply)]
            ours, library = (cpu(partial(way, steps)) / len(steps) * 1e6 for way in (play, bare))
            line = games[0][ply]
            print(
                f"{rules:10} ply {ply:3}: move {ours:3.0f} µs (python-chess alone {library:3.0f}), "
                f"suggest {cpu(partial(suggest, line.board, 'n')) * 1e3:.1f} ms, "
                f"replay {cpu(partial(line.upto, ply - 1)) * 1e3:.1f} ms, line {weight(line) / 1024:.1f} KiB"
            )
    for unit in FILES:
        data = (unit * (MAX_BYTES // len(unit))).encode()
        print(f"1 MiB of {unit[:16]!r:20} {cpu(partial(read, data), repeat=1):.2f} s")


if __name__ == "__main__":
    main()
