"""Compares the guard's warnings with the marks in games that Lichess has analysed.

Run with `python -m tests.benchmarks.guard lichess-analysed.pgn`.
"""

import argparse
from itertools import islice
from pathlib import Path

import chess.pgn

from games.chess.play.blunders import blunder

SLIPS = {chess.pgn.NAG_DUBIOUS_MOVE, chess.pgn.NAG_MISTAKE, chess.pgn.NAG_BLUNDER}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pgn", type=Path)
    parser.add_argument("--games", type=int, default=20)
    arguments = parser.parse_args()
    with arguments.pgn.open(encoding="utf-8") as file:
        games = list(islice(iter(lambda: chess.pgn.read_game(file), None), arguments.games))
    nodes = [node for game in games for node in game.mainline()]
    warned = [it for it in nodes if blunder(it.parent.board(), it.move)]
    blunders = [it for it in nodes if chess.pgn.NAG_BLUNDER in it.nags]
    print(f"{len(games)} games, {len(nodes)} moves, {len(warned)} warnings")
    print(f"warnings at a move that Lichess marks: {sum(bool(it.nags & SLIPS) for it in warned)}")
    print(f"Lichess's blunders warned of: {sum(it in warned for it in blunders)} of {len(blunders)}")


if __name__ == "__main__":
    main()
