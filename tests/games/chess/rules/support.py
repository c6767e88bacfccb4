import json
import random
import re
from functools import cache
from pathlib import Path

import pytest

from bot.i18n.words import LANGUAGES, words
from games.chess.notation.moves import read_move
from games.chess.rules.line import Line
from games.chess.rules.variants import new_board, start_fen, usual_fen
from games.core.refusal import Refusal


def cases(name):
    return json.loads(Path(__file__).with_name(f"{name}.json").read_text(encoding="utf-8"))


def played(moves="", rules="standard", fen=None):
    line = Line.replay(rules, fen or usual_fen(rules))
    for text in moves.split():
        line = line.after(read_move(line.board, text))
    return line


def position(setup, rules="standard"):
    """From a FEN, or from moves."""
    return new_board(rules, setup) if "/" in setup else played(setup, rules).board


@cache
def random_game(rules, seed, plies=120):
    """The line after every ply of a random game."""
    rng = random.Random(seed)
    lines = [Line.replay(rules, start_fen(rules, rng))]
    while len(lines) <= plies and not lines[-1].ending:
        lines.append(lines[-1].after(rng.choice(list(lines[-1].board.legal_moves))))
    return lines


def worded(refusal):
    message = "error" + re.sub("[A-Z]", lambda capital: "-" + capital[0].lower(), type(refusal).__name__)
    return [words(language)(message, **refusal.facts) for language in LANGUAGES]


def refusal_of(function, *args):
    """The refusal's repr, once both languages have worded it and named its squares."""
    with pytest.raises(Refusal) as caught:
        function(*args)
    english, korean = worded(caught.value)
    assert english != korean
    for fact in caught.value.facts.values():
        if re.fullmatch("[a-h][1-8]", str(fact)):
            assert fact in english
            assert fact in korean
    facts = (",".join(fact) if isinstance(fact, tuple) else fact for fact in caught.value.facts.values())
    return " ".join(map(str, [type(caught.value).__name__, *facts]))
