"""Ordinary opening moves: those that many of the catalogue's lines go through."""

from collections import Counter, defaultdict
from functools import cache

import chess

from games.chess.engine.habits import ORTHODOX
from games.chess.engine.position_key import position_key
from games.chess.openings.catalogue import catalogue_rows
from games.chess.rules.line import Line

_FEWEST_LINES = 3  # an oddity has a name too, but no variations
_LEAST_SHARE = 1 / 20  # of the lines of the position's main move


def book_moves(line: Line) -> dict[chess.Move, int]:
    """How many lines go through each, in whatever order the moves came. One may be illegal in these rules."""
    return _book().get(position_key(line.board), {}) if line.rules in ORTHODOX else {}


@cache
def _book() -> dict[tuple[int, ...], dict[chess.Move, int]]:
    counts: dict[tuple[int, ...], Counter[chess.Move]] = defaultdict(Counter)
    board = chess.Board()

    def walk(lines: list[str]) -> None:
        branches = defaultdict(list)
        for moves in filter(None, lines):
            first, _, rest = moves.partition(" ")
            branches[first].append(rest)
        for first, rests in branches.items():
            if len(rests) >= _FEWEST_LINES:
                counts[position_key(board)][move := board.parse_uci(first)] += len(rests)
                board.push(move)
                walk(rests)
                board.pop()

    walk([row["moves_uci"] for row in catalogue_rows("ocn-1.positions.tsv")])
    return {
        key: {move: count for move, count in moves.items() if count >= _LEAST_SHARE * max(moves.values())}
        for key, moves in counts.items()
    }
