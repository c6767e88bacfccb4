"""Mines puzzles into a CSV file with the Lichess columns. One seed and one Stockfish give one result."""

import argparse
import asyncio
import csv
import os
import random
import sys
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import chess
from tqdm import tqdm

from games.chess.engine.engines import Engines
from games.chess.engine.stockfish import find_stockfish
from games.chess.puzzle_finder.finder import MinedPuzzle, make_puzzle
from games.chess.puzzle_finder.proof import Solution
from games.puzzles.mining.aimed import AimedCollector, Shortage
from games.puzzles.mining.collecting import Collector
from games.puzzles.mining.scout import Scout

_COLUMNS = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags"
_RATING_DEVIATION = 350  # nobody has played them: the rating is an estimate
_CRUSHING_SCORE = 900  # a file keeps only whether the score was crushing


async def mine(stockfish: str, seed: int, count: int) -> list[MinedPuzzle]:
    rng = random.Random(seed)
    engines = Engines(stockfish, rng)
    collector = Collector(engines, rng, count)
    puzzles = {}
    try:
        with tqdm(total=count, unit="puzzle") as progress:
            async for find in collector.finds():
                puzzle = make_puzzle(*find)
                puzzles[puzzle.id] = puzzle
                progress.update()
            progress.set_postfix(collector.tally)
    finally:
        await engines.close()
    return list(puzzles.values())


async def _top_up(stockfish: str, seed: int, path: Path) -> None:
    """Saves after every find, so that it can be stopped at any time."""
    puzzles, rng = _relabelled(path), random.Random(seed)
    write(puzzles, path)
    engines, shortage = Engines(stockfish, rng), Shortage(puzzles)
    try:
        with closing(Scout(stockfish)) as scout, tqdm(unit="puzzle") as progress:
            collector = AimedCollector(scout, engines, rng, shortage)
            async for puzzle in collector.puzzles():
                puzzles.append(puzzle)
                write(puzzles, path)
                progress.set_postfix(collector.tally | shortage.missing, refresh=False)
                progress.update()
    finally:
        await engines.close()


def _relabelled(path: Path) -> list[MinedPuzzle]:
    """A mined file's puzzles, with today's themes and ratings."""
    puzzles = []
    for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines()):
        setup, *moves = map(chess.Move.from_uci, row["Moves"].split())
        themes = row["Themes"].split()
        solution = Solution(tuple(moves), _CRUSHING_SCORE * ("crushing" in themes), "zugzwang" in themes)
        puzzles.append(make_puzzle(chess.Board(row["FEN"]), setup, solution))
    return puzzles


def write(puzzles: Iterable[MinedPuzzle], path: Path) -> None:
    draft = path.with_name(f"{path.name}.part")
    with draft.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file, lineterminator="\n")
        rows.writerow(_COLUMNS.split(","))
        for puzzle in sorted(puzzles, key=lambda puzzle: puzzle.id):
            moves, themes = " ".join(puzzle.moves), " ".join(puzzle.themes)
            rows.writerow(
                [puzzle.id, puzzle.fen, moves, puzzle.rating, _RATING_DEVIATION, 0, 0, themes, "", ""]
            )
    draft.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m games.puzzles.mining", description=__doc__)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--count", type=int, default=640)
    parser.add_argument("--output", type=Path, default=Path(__file__).parent.parent / "bundled.csv")
    parser.add_argument(
        "--top-up", action="store_true", help="label the output's puzzles afresh, and add what it is short of"
    )
    options = parser.parse_args()
    if options.count < 1 or not options.output.parent.is_dir():  # before the long wait, not after it
        parser.error("--count must be at least 1, and --output must be in a folder that exists")
    if options.top_up and not options.output.is_file():
        parser.error("--top-up needs an --output that exists")
    stockfish = find_stockfish(os.environ.get("STOCKFISH_PATH"))
    if not stockfish:
        sys.exit("Mining needs Stockfish: install it, or set STOCKFISH_PATH.")
    if options.top_up:
        asyncio.run(_top_up(stockfish, options.seed, options.output))
    else:
        write(asyncio.run(mine(stockfish, options.seed, options.count)), options.output)


if __name__ == "__main__":
    main()
