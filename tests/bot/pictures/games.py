"""Seeded games to draw and describe."""

import random

from games.chess.rules.line import Line
from games.chess.rules.variants import start_fen


def random_game(rules, plies):
    """The line at the start and after each ply."""
    rng = random.Random(rules)
    lines = [Line.replay(rules, start_fen(rules, rng))]
    while len(lines) <= plies and not lines[-1].ending:
        lines.append(lines[-1].after(rng.choice(list(lines[-1].board.legal_moves))))
    return lines
