"""The CPU that a board and a replay cost, against chess.svg through CairoSVG.

python -m tests.benchmarks.pictures

Each round of each theme is a new process, so our caches start empty and their filling is counted. Only the
imports are left out. The baseline draws a sample of the same positions, at the same size and with the same
marks, just before and after: the machine's speed changes from one second to the next.
"""

import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import median
from typing import NamedTuple

import cairosvg
import chess
import chess.svg
from PIL import Image

from bot.pictures.board import board_png
from bot.pictures.replay import replay_gif
from bot.pictures.themes import THEMES
from games.chess.rules.line import Line

PLIES, SAMPLE, ROUNDS, BOARD_RATIO, REPLAY_RATIO = 80, 8, 7, 100, 70
KASPAROV_TOPALOV_1999 = """
e4 d6 d4 Nf6 Nc3 g6 Be3 Bg7 Qd2 c6 f3 b5 Nge2 Nbd7 Bh6 Bxh6 Qxh6 Bb7 a3 e5 O-O-O Qe7 Kb1 a6 Nc1 O-O-O
Nb3 exd4 Rxd4 c5 Rd1 Nb6 g3 Kb8 Na5 Ba8 Bh3 d5 Qf4+ Ka7 Rhe1 d4 Nd5 Nbxd5 exd5 Qd6 Rxd4 cxd4 Re7+ Kb6
Qxd4+ Kxa5 b4+ Ka4 Qc3 Qxd5 Ra7 Bb7 Rxb7 Qc4 Qxf6 Kxa3 Qxa6+ Kxb4 c3+ Kxc3 Qa1+ Kd2 Qb2+ Kd1 Bf1 Rd2
Rd7 Rxd7 Bxc4 bxc4 Qxh8 Rd3 Qa8 c3 Qa4+ Ke1 f4 f5 Kc1 Rd2 Qa7
"""


class Run(NamedTuple):
    baseline: float  # milliseconds a ply, as is `cost`
    cost: float
    largest: int


def positions():
    line = Line.replay("standard", chess.STARTING_FEN)
    for san in KASPAROV_TOPALOV_1999.split()[:PLIES]:
        line = line.after(line.board.parse_san(san))
        yield line


def baseline(lines):
    for line in lines:
        check = line.board.king(line.board.turn) if line.board.is_check() else None
        svg = chess.svg.board(line.board, lastmove=line.last.move, check=check, size=512)
        yield cairosvg.svg2png(svg.encode())


def boards(lines, theme):
    for line in lines:
        yield board_png(line.board, last_move=line.last.move, theme=theme)


def replay(lines, theme):
    yield replay_gif(lines[-1], theme=theme)


def timed(files):
    """Milliseconds of CPU, and the largest file."""
    start = time.process_time()
    largest = max(map(len, files))
    return (time.process_time() - start) * 1000, largest


def measure(draw, theme, number):
    lines = list(positions())
    sample = lines[number :: PLIES // SAMPLE]
    Image.preinit()  # Pillow imports its formats at first use
    next(baseline(lines))  # and CairoSVG loads its fonts
    before, _ = timed(baseline(sample[::2]))
    cost, largest = timed(draw(lines, theme))
    after, _ = timed(baseline(sample[1::2]))
    return Run((before + after) / SAMPLE, cost / PLIES, largest)


def main():
    runs = {(draw, theme): [] for theme in THEMES for draw in (boards, replay)}
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        for number in range(ROUNDS):
            for case, own in runs.items():
                own.append(pool.submit(measure, *case, number).result())

    print(f"{PLIES} plies, median of {ROUNDS} rounds")
    print(f"baseline {median(it.baseline for own in runs.values() for it in own):.1f} ms a board")
    missed = False
    for draw, target in ((boards, BOARD_RATIO), (replay, REPLAY_RATIO)):
        ratios = {theme: median(it.baseline / it.cost for it in runs[draw, theme]) for theme in THEMES}
        missed |= min(ratios.values()) < target
        middle, worst = median(ratios.values()), min(ratios.values())
        print(f"{draw.__name__}: median theme 1/{middle:.0f}, slowest 1/{worst:.0f} (target 1/{target})")
        for theme, ratio in ratios.items():
            each, largest = median(it.cost for it in runs[draw, theme]), runs[draw, theme][0].largest / 1000
            print(f"  {theme:14} {each:.2f} ms a ply, 1/{ratio:.0f}, largest {largest:.1f} kB")
    raise SystemExit(missed)


if __name__ == "__main__":
    main()
