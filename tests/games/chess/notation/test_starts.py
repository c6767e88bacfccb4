from urllib.parse import quote, quote_plus

import chess
import pytest

from games.chess.notation.starts import read_start
from games.chess.rules.variants import RULES, usual_fen
from tests.games.chess.rules.support import random_game, refusal_of

PIECES = "4k3/8/8/8/8/8/4P3/4K3"
FEN = f"{PIECES} b - - 3 12"
JOINED = FEN.replace(" ", "_")
SHUFFLED = "rkrnnbbq/pppppppp/8/8/8/8/PPPPPPPP/RKRNNBBQ"
WRAPPED = [
    f"https://lichess.org/analysis/{JOINED}",
    f"https://lichess.org/analysis/standard/{JOINED}#0",
    f"https://lichess.org/analysis/fromPosition/{JOINED}?color=black",
    f"lichess.org/editor/{quote(FEN)}",
    f"<https://lichess.org/editor?fen={quote_plus(FEN)}&color=white>",
    f"[look](https://lichess.org/editor/{JOINED})",
    f"https://www.chess.com/analysis?fen={quote(FEN, safe='')}&flip=true&tab=analysis",
    f"https://www.chess.com/practice/custom?color=white&fen={FEN}&is960=false",
    f"https://example.org/board?fen={quote(quote_plus(FEN))}",
    quote(FEN, safe=""),
    f'{PIECES} b - - bm Kd7 Ke7; id "a; hmvc 9"; hmvc 3; fmvn 12;',
    f"{PIECES} b - - hmvc 3; fmvn 12",
    f"{PIECES} b - - my_opcode 1; fmvn 12; hmvc 3;",
    f"{FEN} bm Kd7;",
    f"{FEN} ;D1 5 ;D2 30",
    f"position fen {FEN}",
    f"position fen {PIECES} b - - 3 12\n",
    "position fen 3k4/8/8/8/8/8/4P3/3K4 b - - 1 11 moves d8e8 d1e1\ngo depth 20",
    f"setboard {FEN}",
    f"Fen: {FEN}",
    f"FEN = '{FEN}'.",
    f"[fen]{FEN}[/fen]",
    f'[FEN "{FEN}"]',
    f"```\n{FEN}\n```",
    f"||{FEN}||",
    f"A pawn race, Fischer vs Spassky: {FEN}",
    f"Try this one ({FEN}).",
    f"{FEN}, Black to move",
]


@pytest.mark.parametrize("text", WRAPPED)
def test_a_fen_is_found_in_what_it_was_copied_with(text):
    assert read_start(text, None, "standard") == ("standard", FEN)


@pytest.mark.parametrize("text", [f"Black to move: {PIECES}", f"{PIECES} (Black to play and draw)"])
def test_words_may_name_the_side_to_move(text):
    assert read_start(text, None, "standard")[1] == f"{PIECES} b - - 0 1"


def test_an_engine_command_may_start_from_the_usual_position():
    fen = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
    assert read_start("position startpos moves e2e4 e7e5", None, "standard") == ("standard", fen)


@pytest.mark.parametrize(
    ("text", "chosen", "rules", "castling"),
    [
        (f"{SHUFFLED} w CAca - 0 1", None, "chess960", "KQkq"),
        (f"{SHUFFLED} w KQkq - 0 1", None, "chess960", "KQkq"),
        (f"lichess.org/analysis/chess960/{SHUFFLED}_w_-_-_0_1", None, "chess960", "-"),
        ("nbrnbkrq/pppppppp/8/8/8/8/PPPPPPPP/RKRNNBBQ w KQkq", None, "chess960", "KQkq"),
        ("1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w KQkq - 0 20", None, "chess960", "KQkq"),
        ("4k3/8/8/8/8/8/8/RR2K3 w B", None, "chess960", "B"),
        (chess.STARTING_FEN.replace("KQkq", "HAha"), None, "standard", "KQkq"),
        (f"{SHUFFLED} w - - 0 1", None, "standard", "-"),
        ("r4rk1/8/8/8/8/8/8/R4RK1 w KQkq", None, "standard", "-"),
        ("r3k2r/8/8/8/8/8/8/R4K1R w KQkq", None, "standard", "kq"),
        ("4k3/8/8/8/8/8/8/1R3K1R w KQ", "standard", "standard", "-"),
        ("4k3/8/8/8/8/8/8/1R3K1R w KQ", "chess960", "chess960", "KQ"),
        (f"{SHUFFLED} w CAca - 0 1", "king-capture", "king-capture", "-"),
    ],
)
def test_castling_rights_tell_chess960_from_an_editors_leftovers(text, chosen, rules, castling):
    found, fen = read_start(text, chosen, "standard")
    assert (found, fen.split()[2]) == (rules, castling)


@pytest.mark.parametrize(
    ("text", "chosen", "expected"),
    [
        ("https://lichess.org/abcdEFGH/black#12", None, "LinkHasNoPosition"),
        ("chess.com/game/live/123456789", None, "LinkHasNoPosition"),
        (f"https://www.chess.com/analysis?fen={quote(FEN)}&moves=e8d7", None, "LinkHasNoPosition"),
        (f"{PIECES}[Pp] w - - 0 1", None, "FenOfOtherRules crazyhouse"),
        (f"{PIECES}[] w - - 0 1", "atomic", "FenOfOtherRules crazyhouse"),
        (f"{PIECES}/Nq w - - 0 1", None, "FenOfOtherRules crazyhouse"),
        (f"{PIECES} w - - 3+3 0 1", None, "FenOfOtherRules three-check"),
        (f"{PIECES} w - - 0 1 +1+0", None, "FenOfOtherRules three-check"),
        (usual_fen("horde"), None, "FenOfOtherRules horde"),
        (usual_fen("racing-kings"), None, "FenOfOtherRules racing-kings"),
        (f"https://lichess.org/analysis/kingOfTheHill/{JOINED}", None, "FenOfOtherRules king-of-the-hill"),
        (f"https://lichess.org/editor/{JOINED}?variant=atomic", None, "FenOfOtherRules atomic"),
        (f"{SHUFFLED} w CAca - 0 1", "standard", "FenOfOtherRules chess960"),
        (f"{SHUFFLED} w KQkq - 0 1", "atomic", "FenOfOtherRules chess960"),
        ("4k3/8/8/8/8/8/8/1R3K1R w KQ", None, "FenMayBeShuffled"),
        (f"position fen {FEN} moves e8d7 e2e5", None, "FenBadMove e2e5"),
        ("position startpos moves f2f3 e7e5 g2g4 d8h4", None, "FenAlreadyOver checkmate"),
        (f"{FEN} 12... Kd7", None, "FenUnreadable extra 12..."),
        (f"{FEN} {FEN}", None, f"FenUnreadable extra {PIECES}"),
        ("8/8/8/8/8/8/4P3/4k3", None, "FenImpossible missing-king standard"),
    ],
)
def test_what_cannot_start_a_game_says_why(text, chosen, expected):
    assert refusal_of(read_start, text, chosen, "standard") == expected


@pytest.mark.parametrize("rules", RULES)
def test_every_live_position_comes_back_bare_and_from_a_link(rules):
    for line in random_game(rules, 1)[:-1:6]:
        fen = line.board.fen()
        for text in fen, f"lichess.org/analysis/{fen.replace(' ', '_')}", f"www.x.org/?fen={quote(fen)}":
            assert read_start(text, rules, "standard") == (rules, fen)
