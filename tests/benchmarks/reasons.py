"""Counts the mistakes and blunders that get a reason in words, and compares accuracy with Lichess's.

Run with `python -m tests.benchmarks.reasons lichess-analysed.pgn`. The even games were developed on and the
odd ones were not. `--cache FILE` keeps the searches, and `--show` prints each reason with its position.
"""

import argparse
import asyncio
import random
import sys
from collections import Counter
from pathlib import Path
from statistics import fmean

import chess.pgn

from bot.i18n.words import words
from bot.text.review import remark
from games.chess.engine.engines import Engines
from games.chess.engine.evaluation import MATE, Evaluation
from games.chess.engine.stockfish import find_stockfish
from games.chess.review.accuracy import accuracies
from games.chess.review.explaining import DEEP
from games.chess.review.report import judge
from games.chess.review.search_budget import evaluate
from games.chess.rules.line import Line
from tests.benchmarks.metered import Meter

LEAST_EXPLAINED = 0.9


def by_lichess(game, ours):
    """Its evaluations, which have no best move. The first position and a mate have none, so take ours."""
    scores = [it.eval() and it.eval().white().score(mate_score=MATE) for it in (game, *game.mainline())]
    return [Evaluation(own.score if it is None else it, "0000") for it, own in zip(scores, ours, strict=True)]


async def main(arguments):
    with arguments.games.open(encoding="utf-8") as file:
        games = list(iter(lambda: chess.pgn.read_game(file), None))
    games = {"all": games, "even": games[::2], "odd": games[1::2]}[arguments.part]
    engines = Engines(find_stockfish(None), random.Random(1), timeout=600)
    themes, gaps = Counter(), {"its formula on its evaluations": [], "its tags": []}
    try:
        for game in games:
            line = Line.replay("standard", game.board().fen(), map(str, game.mainline_moves()))
            with Meter(arguments.cache):
                evaluations = await evaluate(line, engines, lambda done, total: None, person=None)
            report, theirs = judge(line, evaluations), accuracies(line, by_lichess(game, evaluations))
            for slip in (it for it in report.slips if it.kind != "inaccuracy"):
                themes[slip.reason.theme] += 1
                if arguments.show:
                    print(slip.fen, remark(words("en"), slip.played_san, slip))
            for side, ours in report.accuracy.items():
                tag = int(game.headers[f"{chess.COLOR_NAMES[side].title()}Accuracy"])
                for found, other in zip(gaps.values(), (theirs[side], tag), strict=True):
                    found.append(ours - other)
    finally:
        await engines.close()
    explained = 1 - themes[DEEP] / themes.total()
    print(f"{explained:.1%} of {themes.total()} mistakes and blunders have a reason: {themes.most_common()}")
    for name, found in gaps.items():
        print(f"Accuracy less {name}: {fmean(found):+.1f} on average, {fmean(map(abs, found)):.1f} apart")
    if explained < LEAST_EXPLAINED:
        sys.exit("A target is missed.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    parser.add_argument("--part", choices=("all", "even", "odd"), default="all")
    parser.add_argument("--cache")
    parser.add_argument("--show", action="store_true")
    asyncio.run(main(parser.parse_args()))
