"""Mines puzzles into a CSV file with the Lichess columns. One seed and one Stockfish give one result."""

import argparse
import asyncio
import csv
import os
import random
import sys
from collections.abc import Iterable
from pathlib import Path

from tqdm import tqdm

from games.chess.engine.engines import Engines, find_stockfish
from games.puzzles.mining.harvest import Harvest
from games.puzzles.mining.puzzle import MinedPuzzle, make_puzzle

_COLUMNS = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags"
_RATING_DEVIATION = 350  # nobody has played them: the rating is an estimate


async def mine(stockfish: str, seed: int, count: int) -> list[MinedPuzzle]:
    rng = random.Random(seed)
    engines = Engines(stockfish, rng)
    harvest = Harvest(engines, rng, count)
    puzzles = {}
    try:
        with tqdm(total=count, unit="puzzle") as progress:
            async for find in harvest.finds():
                puzzle = make_puzzle(*find)
                puzzles[puzzle.id] = puzzle
                progress.update()
            progress.set_postfix(harvest.tally)
    finally:
        await engines.close()
    return list(puzzles.values())


def write(puzzles: Iterable[MinedPuzzle], path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file, lineterminator="\n")
        rows.writerow(_COLUMNS.split(","))
        for puzzle in sorted(puzzles, key=lambda puzzle: puzzle.id):
            moves, themes = " ".join(puzzle.moves), " ".join(puzzle.themes)
            rows.writerow(
                [puzzle.id, puzzle.fen, moves, puzzle.rating, _RATING_DEVIATION, 0, 0, themes, "", ""]
            )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m games.puzzles.mining", description=__doc__)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--count", type=int, default=640)
    parser.add_argument("--output", type=Path, default=Path(__file__).parent.parent / "bundled.csv")
    options = parser.parse_args()
    if options.count < 1 or not options.output.parent.is_dir():  # before the long wait, not after it
        parser.error("--count must be at least 1, and --output must be in a folder that exists")
    stockfish = find_stockfish(os.environ.get("STOCKFISH_PATH"))
    if not stockfish:
        sys.exit("Mining needs Stockfish: install it, or set STOCKFISH_PATH.")
    write(asyncio.run(mine(stockfish, options.seed, options.count)), options.output)


if __name__ == "__main__":
    main()
