"""How often each level plays the move that a person played, in seeded positions of every second game.

python -m tests.benchmarks.human_moves FILE.pgn [LEVEL ...]
"""

import asyncio
import os
import random
import sys
from pathlib import Path

import chess
import chess.pgn

from games.chess.engine.engines import Engines
from games.chess.engine.levels import LEVELS
from games.chess.engine.stockfish import find_stockfish
from games.chess.rules.line import Line

POSITIONS = 500
SEED = 2026


def choices(path):
    """Each position with more than one move, and the person's. The habits were fitted to the other games."""
    with Path(path).open(encoding="utf-8") as file:
        games = list(iter(lambda: chess.pgn.read_game(file), None))
    for game in games[1::2]:
        line = Line.replay("standard", game.board().fen())
        for move in game.mainline_moves():
            if not line.ending and line.board.legal_moves.count() > 1:
                yield line, move
            line = line.after(move)


async def main(path, levels):
    found = list(choices(path))
    sample = random.Random(SEED).sample(found, min(POSITIONS, len(found)))
    for level in levels:
        engines = Engines(find_stockfish(os.environ.get("STOCKFISH_PATH")), random.Random(SEED), timeout=300)
        try:
            engines.require(level, "standard")
            same = [await engines.move(line, level, person=None) == move for line, move in sample]
        finally:
            await engines.close()
        print(f"level {level}: {sum(same)} of {len(same)}, {sum(same) / len(same):.1%}", flush=True)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], [int(level) for level in sys.argv[2:]] or list(LEVELS)))
