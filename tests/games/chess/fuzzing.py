"""Damaged input for the PGN, FEN and move readers, and what must hold for any of it."""

from games.chess.notation.moves import read_move
from games.chess.notation.starts import read_start
from games.chess.pgn.reading import read_pgn
from games.chess.rules.variants import RULES, new_board
from games.core.refusal import Refusal
from tests.games.chess.notation.test_moves import SPELLINGS
from tests.games.chess.notation.test_starts import WRAPPED
from tests.games.chess.pgn.test_pasted import ENDINGS, GAME, SAME_GAME
from tests.games.chess.pgn.test_reading import UNTIDY
from tests.games.chess.rules.support import cases, random_game, worded

PASTED = [case["input"] for case in cases("pasted")]
GAMES = [*PASTED, *SAME_GAME, *UNTIDY.values(), *WRAPPED]
GAMES += [f"{GAME} {ending}" for endings in ENDINGS.values() for ending in endings.split("|")]
MOVES = [text for *_, texts in SPELLINGS for text in texts.split("|")] + ["Cxd4", "Pf3", "1 c4", "b2", "Кf3"]
SCRAPS = [
    *'{}()[]<>";%*$.\\/\n\t -+=_~#@&?:`|0189wbNPCDKkqO½²٣１ㅠ\ud800İ',
    *(
        "1-0",
        "0-0",
        "1/2",
        "1.",
        "...",
        "e4",
        " moves ",
        "[/pgn]",
        "%2F",
        "&#0;",
        "https://",
        " bm ",
        "resigns",
    ),
]


def damaged(rng, texts):
    text = rng.choice(texts)
    for _ in range(rng.randint(1, 4)):
        start = rng.randint(0, len(text))
        end = start + rng.choice((0, 0, 1, 2, 8))
        other = rng.choice(texts)
        scrap = rng.choice(("", rng.choice(SCRAPS), rng.choice(SCRAPS), other[rng.randint(0, len(other)) :]))
        text = text[:start] + scrap * rng.choice((1, 1, 1, 2, 40)) + text[end:]
    return text


def try_pgn(rng, text):
    data = rng.choice(
        (text, text.encode(rng.choice(("utf-8", "cp932", "cp949", "utf-16")), errors="replace"))
    )
    line = read_pgn(data, rng.choice((None, 1, 1, 2))).line
    assert all(board.is_legal(move) for board, move in line.steps())


def try_fen(rng, text):
    rules, fen = read_start(text, rng.choice((None, rng.choice(RULES))), "standard")
    assert new_board(rules, fen).is_valid()
    assert read_start(fen, rules, "standard") == (rules, fen)  # as a rematch reads it


def try_move(rng, text):
    board = rng.choice(random_game(rng.choice(RULES), 1)).board
    assert read_move(board, text) in list(board.legal_moves)


READERS = {"pgn": (try_pgn, GAMES), "fen": (try_fen, WRAPPED + PASTED), "move": (try_move, MOVES)}


def is_accepted(attempt, rng, text):
    """Anything but a legal reading, or a refusal that both languages can word, raises."""
    try:
        attempt(rng, text)
    except Refusal as refusal:
        worded(refusal)
        return False
    except Exception as error:
        error.add_note(f"Input: {text!r}")
        raise
    return True
