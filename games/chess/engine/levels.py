"""How hard each level looks, and how loosely it then chooses."""

import math
import random
from typing import NamedTuple

import chess

from games.chess.engine.book import book_moves
from games.chess.engine.evaluation import MATE
from games.chess.engine.habits import appeal
from games.chess.rules.line import Line

_WINNING = 400
_FINISHING_FOCUS = 10
_FORCE_OF_HABIT = 2  # people differ in their habits, and one person keeps to theirs
_BOOK_SLACK = 25  # centipawns that a book move may seem to lose, beyond two temperatures
BOOK_CANDIDATES = 5


class BuiltIn(NamedTuple):
    depth: int  # plies of all moves, as far as the search's budget reaches
    captures: int  # further plies of captures only
    temperature: float  # a move this many centipawns worse is e times less likely
    oversight: float = 0  # the share of its moves that are made with `sees_threats` off
    sees_threats: bool = True  # else it only asks whether the piece that it moves can be taken

    def for_one_move(self, rng: random.Random) -> "BuiltIn":
        return self._replace(depth=1, sees_threats=False) if rng.random() < self.oversight else self


class Outside(NamedTuple):
    nodes: int
    candidates: int
    temperature: float


LEVELS: dict[int, BuiltIn | Outside] = {
    1: BuiltIn(depth=1, captures=2, temperature=55, oversight=0.8),
    2: BuiltIn(depth=2, captures=2, temperature=30, oversight=0.2),
    3: BuiltIn(depth=6, captures=6, temperature=14),
    4: Outside(nodes=2_500, candidates=5, temperature=24),
    5: Outside(nodes=5_000, candidates=4, temperature=15),
    6: Outside(nodes=12_000, candidates=4, temperature=9),
    7: Outside(nodes=30_000, candidates=3, temperature=4),
    8: Outside(nodes=120_000, candidates=2, temperature=1.5),
}
STRONGEST_BUILT_IN = BuiltIn(depth=6, captures=6, temperature=1)


def choose_like_a_person(
    line: Line, scores: dict[chess.Move, int], temperature: float, rng: random.Random
) -> chess.Move:
    """A book move that the search does not doubt; else as `choose`, leaning to what people play."""
    best = max(scores.values())
    floor = best - _BOOK_SLACK - 2 * temperature
    if best < MATE / 2 and not _is_finishing(line.board, best):
        if book := {it: lines for it, lines in book_moves(line).items() if scores.get(it, -math.inf) > floor}:
            return rng.choices(list(book), list(book.values()))[0]
        pull = _FORCE_OF_HABIT * temperature
        scores = {move: score + round(pull * appeal(line, move)) for move, score in scores.items()}
    return choose(line.board, scores, temperature, rng)


def choose(
    board: chess.Board, scores: dict[chess.Move, int], temperature: float, rng: random.Random
) -> chess.Move:
    """One of the moves, scored for the mover, with weight exp((score - best) / temperature)."""
    best = max(scores.values())
    if best > MATE / 2:  # mates are one point apart, and a slower one might be put off for ever
        return rng.choice([move for move, score in scores.items() if score == best])
    if _is_finishing(board, best):
        temperature /= _FINISHING_FOCUS  # cornering a king takes many small gains in a row
    weights = [math.exp((score - best) / temperature) for score in scores.values()]
    return rng.choices(list(scores), weights)[0]


def _is_finishing(board: chess.Board, best: int) -> bool:
    return best > _WINNING and not board.occupied_co[not board.turn] & ~board.kings & ~board.pawns
