"""A study of a repertoire's size: its import, the steps at its board, and its export.

python -m tests.benchmarks.repertoire [half-moves...]
"""

import asyncio
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

import chess

from games.study.reading import Source
from games.study.tree import ROOT, Tree
from games.study.writing import write_study
from tests.bot.club import ANN, Club
from tests.wire import Upload

STEPS = 15


def repertoire(size):
    """Random lines of up to 12 half-moves that branch off within the first 30, each with a comment."""
    rng, tree, places = random.Random(1), Tree("standard", chess.STARTING_FEN), [(ROOT, chess.STARTING_FEN)]
    while len(tree.nodes) < size:
        node, fen = rng.choice(places)
        board = chess.Board(fen)
        for _ in range(min(12, size - len(tree.nodes))):
            if moves := list(board.legal_moves):
                node = tree.play(node, board, [move := rng.choice(moves)], None)
                board.push(move)
                places += [(node, board.fen())] * (board.ply() < 30)
        tree.say(node, "White keeps a small edge, and plays on the queenside.", None)
    return write_study(Source(tree, {})).encode()


async def timed(step):
    """In milliseconds: until the answer, and of the bot's own CPU, which leaves out its worker processes."""
    wall, cpu = time.perf_counter(), time.process_time()
    answer = await step
    assert "[ERROR]" not in answer.content, answer.content
    return 1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu)


async def measure(size, folder):
    data = repertoire(size)
    async with Club(Path(folder, f"{size}.db")) as club:
        times = {"import": [await timed(club.do(ANN, "study start", file=Upload("a.pgn", data)))]}
        times["step"] = [await timed(club.do(ANN, "study show")) for _ in range(STEPS)]
        times["change"] = [await timed(club.do(ANN, "study arrow", squares="e2e4")) for _ in range(STEPS)]
        times["export"] = [await timed(club.do(ANN, "study export"))]
        await club.restart()
        times["first step after a restart"] = [await timed(club.do(ANN, "study show"))]
    print(f"{size} half-moves, {len(data) // 1024} KiB")
    for name, found in times.items():
        wall, cpu = map(statistics.median, zip(*found, strict=True))
        print(f"  {name}: {wall:.0f} ms, {cpu:.0f} ms of the bot's CPU")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for each in map(int, sys.argv[1:] or (5000, 50_000)):
            asyncio.run(measure(each, scratch))
