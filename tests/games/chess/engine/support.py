"""What the tests of engines, review and mining share."""

import os
import random
from contextlib import asynccontextmanager

import chess
import pytest

from games.chess.engine.engines import Engines
from games.chess.engine.stockfish import find_stockfish
from games.chess.rules.line import Line

STOCKFISH = find_stockfish(os.environ.get("STOCKFISH_PATH"))

# In CI a missing Stockfish fails these tests, so that they cannot go unrun unnoticed.
needs_stockfish = pytest.mark.skipif(
    not STOCKFISH and os.environ.get("CI") != "true", reason="Stockfish is not installed"
)


@asynccontextmanager
async def running(stockfish, **options):
    engines = Engines(stockfish, random.Random(1), **options)
    try:
        yield engines
    finally:
        await engines.close()


def with_stockfish():
    assert STOCKFISH, "Stockfish is not installed"
    return running(STOCKFISH)


def played(moves="", fen=chess.STARTING_FEN, rules="standard"):
    """The line that `moves`, in SAN, make."""
    line = Line.replay(rules, fen)
    for san in moves.split():
        line = line.after(line.board.parse_san(san))
    return line
