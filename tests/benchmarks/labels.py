"""Compares a review's labels with Lichess's, and its cost with the release's.

Run with `python -m tests.benchmarks.labels lichess-analysed.pgn`, on games whose moves carry Lichess's marks.
The even games were tuned on and the odd ones were not. `--cache FILE` keeps the searches and their cost.
"""

import argparse
import asyncio
import random
import sys
import time
from collections import Counter
from itertools import product
from pathlib import Path

import chess.pgn

from games.chess.engine.engines import Engines
from games.chess.engine.stockfish import find_stockfish
from games.chess.review.report import judge
from games.chess.review.search_budget import evaluate, find_rivals
from games.chess.rules.line import Line
from tests.benchmarks.metered import Meter

MARKS = {chess.pgn.NAG_DUBIOUS_MOVE: 1, chess.pgn.NAG_MISTAKE: 2, chess.pgn.NAG_BLUNDER: 3}
GRADES = {"inaccuracy": 1, "mistake": 2, "blunder": 3}
RELEASE_NODES = 80_000
LEAST_FOUND, MOST_UNMARKED, MOST_COST = 0.97, 0.02, 1.5


async def released(line, engines):
    """As commit c13e2a7 did it: one search of each position, and the winning chances lost."""
    boards = [board.copy() for board, _ in line.steps()] + [line.full_board()]
    found = [(await engines.analyse(board, nodes=RELEASE_NODES, person=None))[0] for board in boards]
    return {
        ply: sum(
            found[ply].chances_for(board.turn) - found[ply + 1].chances_for(board.turn) >= least
            for least in (5, 10, 15)
        )
        for ply, (board, move) in enumerate(line.steps())
        if move != found[ply].moves[0]
    }


async def current(line, engines):
    evaluations = await evaluate(line, engines, lambda done, total: None, person=None)
    report = judge(line, evaluations, await find_rivals(line, evaluations, engines, person=None))
    return {slip.ply: GRADES[slip.kind] for slip in report.slips}


async def graded(review, game, engines, cache):
    """How often each pair of our grade and Lichess's occurs, and the review's "nodes" and "seconds"."""
    line = Line.replay("standard", game.board().fen(), map(str, game.mainline_moves()))
    with Meter(cache) as meter:
        began = time.process_time()
        ours = await review(line, engines)
        meter.spent["seconds"] += time.process_time() - began - meter.own_seconds
    theirs = (max((MARKS.get(it, 0) for it in node.nags), default=0) for node in game.mainline())
    return Counter((ours.get(ply, 0), mark) for ply, mark in enumerate(theirs)), meter.spent


def share(pairs, among, counts):
    whole = sum(count for pair, count in pairs.items() if among(*pair))
    part = sum(count for pair, count in pairs.items() if among(*pair) and counts(*pair))
    return part / max(whole, 1), f"{part}/{whole} = {part / max(whole, 1):.1%}"


async def main(arguments):
    with arguments.games.open(encoding="utf-8") as file:
        games = list(iter(lambda: chess.pgn.read_game(file), None))
    games = {"all": games, "even": games[::2], "odd": games[1::2]}[arguments.part]
    engines = Engines(find_stockfish(None), random.Random(1), timeout=600)
    print(f"{len(games)} games, {await engines.name()}")
    results = {released: (Counter(), Counter()), current: (Counter(), Counter())}
    try:
        for game, review in product(games, results):  # in turn, so that both meet the same load
            found = await graded(review, game, engines, arguments.cache)
            for total, part in zip(results[review], found, strict=True):
                total.update(part)
    finally:
        await engines.close()
    for name, (pairs, spent) in zip(("Release", "Now"), results.values(), strict=True):
        nodes, seconds = spent["nodes"], spent["seconds"]
        found = share(pairs, lambda ours, theirs: theirs == 3, lambda ours, theirs: ours >= 2)
        unmarked = share(pairs, lambda ours, theirs: ours == 3, lambda ours, theirs: not theirs)
        grave = share(pairs, lambda ours, theirs: ours >= 2, lambda ours, theirs: not theirs)
        print(f"{name}: Lichess's blunders called a mistake or worse {found[1]}")
        print(f"  unmarked there: of our blunders {unmarked[1]}, of our mistakes and blunders {grave[1]}")
        cost = [spent[it] / results[released][1][it] for it in ("nodes", "seconds")]
        print(f"  {nodes / 1e6:.0f} million nodes ({cost[0]:.2f}x), {seconds:.0f} s of CPU ({cost[1]:.2f}x)")
    if found[0] < LEAST_FOUND or unmarked[0] > MOST_UNMARKED or max(cost) > MOST_COST:
        sys.exit("A target is missed.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    parser.add_argument("--part", choices=("all", "even", "odd"), default="all")
    parser.add_argument("--cache")
    asyncio.run(main(parser.parse_args()))
