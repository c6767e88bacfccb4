"""How hard each level looks, and how loosely it then chooses."""

import math
import random
from typing import NamedTuple

import chess

from games.chess.engine.evaluation import MATE

_WINNING = 400
_FINISHING_FOCUS = 10


class BuiltIn(NamedTuple):
    depth: int  # plies of all moves, as far as the search's budget reaches
    captures: int  # further plies of captures only
    temperature: float  # a move this many centipawns worse is e times less likely


class Outside(NamedTuple):
    nodes: int
    candidates: int
    temperature: float


LEVELS: dict[int, BuiltIn | Outside] = {
    1: BuiltIn(depth=1, captures=1, temperature=180),
    2: BuiltIn(depth=2, captures=2, temperature=50),
    3: BuiltIn(depth=6, captures=6, temperature=10),
    4: Outside(nodes=2_500, candidates=5, temperature=48),
    5: Outside(nodes=5_000, candidates=4, temperature=30),
    6: Outside(nodes=12_000, candidates=4, temperature=16),
    7: Outside(nodes=30_000, candidates=3, temperature=8),
    8: Outside(nodes=120_000, candidates=2, temperature=3),
}
STRONGEST_BUILT_IN = BuiltIn(depth=6, captures=6, temperature=1)


def choose(
    board: chess.Board, scores: dict[chess.Move, int], temperature: float, rng: random.Random
) -> chess.Move:
    """One of the moves, scored for the mover, with weight exp((score - best) / temperature)."""
    best = max(scores.values())
    if best > MATE / 2:  # mates are one point apart, and a slower one might be put off for ever
        return rng.choice([move for move, score in scores.items() if score == best])
    if best > _WINNING and not board.occupied_co[not board.turn] & ~board.kings & ~board.pawns:
        temperature /= _FINISHING_FOCUS  # cornering a king takes many small gains in a row
    weights = [math.exp((score - best) / temperature) for score in scores.values()]
    return rng.choices(list(scores), weights)[0]
