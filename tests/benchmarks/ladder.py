"""Each level plays the one below, and must score at least 65%.

python -m tests.benchmarks.ladder [LEVEL ...]
"""

import asyncio
import os
import random
import sys
import time
from collections import defaultdict

import chess

from games.chess.engine.engines import Engines
from games.chess.engine.levels import LEVELS
from games.chess.engine.stockfish import find_stockfish
from games.chess.rules.line import Line

GAMES = 20
LEAST_SHARE = 0.65
SEED = 2026


async def play(engines, levels, seconds):
    """Plays to the end, with no adjudication, and returns the winner's colour or None."""
    line = Line.replay("standard", chess.STARTING_FEN)
    while not line.ending:
        level = levels[line.board.turn]
        started = time.perf_counter()
        move = await engines.move(line, level, person=None)
        seconds[level].append(time.perf_counter() - started)
        line = line.after(move)
    return line.ending.winner


async def match(stockfish, level, seconds):
    """The level's wins, draws and losses against the one below, with colours alternating."""
    engines = Engines(stockfish, random.Random(SEED + level), timeout=300)
    results = []
    try:
        for game in range(GAMES):
            color = game % 2 == 0
            winner = await play(engines, {color: level, not color: level - 1}, seconds)
            results.append(None if winner is None else winner == color)
    finally:
        await engines.close()
    return results.count(True), results.count(None), results.count(False)


async def main(levels):
    stockfish = find_stockfish(os.environ.get("STOCKFISH_PATH"))
    probe = Engines(stockfish, random.Random(SEED))
    name = await probe.name()
    await probe.close()
    if not name:
        return "The ladder needs Stockfish: install it, or set STOCKFISH_PATH."

    print(f"{name}; {GAMES} games a pair")
    started, seconds, missed = time.perf_counter(), defaultdict(list), []
    for level in levels:
        wins, draws, losses = await match(stockfish, level, seconds)
        share = (wins + draws / 2) / GAMES
        print(f"level {level} against {level - 1}: +{wins} ={draws} -{losses}  {share:.1%}", flush=True)
        if share < LEAST_SHARE:
            missed.append(level)
    for level, answers in sorted(seconds.items()):
        print(
            f"level {level} answers: mean {sum(answers) / len(answers):.3f} s, slowest {max(answers):.3f} s"
        )
    print(f"{time.perf_counter() - started:.0f} s in all")
    return f"Under {LEAST_SHARE:.0%}: levels {missed}" if missed else None


if __name__ == "__main__":
    sys.exit(asyncio.run(main([int(level) for level in sys.argv[1:]] or list(LEVELS)[1:])))
