import re

import chess
import pytest

from bot.i18n.words import LANGUAGES, words
from bot.text.describe import alt_text, describe, move_in_words
from games.chess.rules.line import Line
from games.chess.rules.variants import RULES, new_board
from tests.bot.pictures.games import random_game

EN, KO = words("en"), words("ko")
CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"


def test_a_whole_position():
    line = Line.replay("standard", "4k3/7p/8/8/8/8/P1P5/R3KB1R w - - 0 1", ["f1b5"])
    assert describe(EN, line).split("\n") == [
        "Black to move.",
        "Last move: White bishop from f1 to b5.",
        "Black is in check from b5.",
        "White: king on e1; rooks on a1, h1; bishop on b5; pawns on a2, c2.",
        "Black: king on e8; pawn on h7.",
    ]
    assert describe(KO, line).split("\n") == [
        "흑이 둘 차례입니다.",
        "마지막 수: 백 비숍이 f1에서 b5로 움직였습니다.",
        "흑 킹이 b5의 기물에게 체크를 받고 있습니다.",
        "백: 킹 e1; 룩 a1, h1; 비숍 b5; 폰 a2, c2.",
        "흑: 킹 e8; 폰 h7.",
    ]
    assert describe(EN, line, over=True).startswith("Last move:")
    assert "to move" not in alt_text(EN, line, over=True)


@pytest.mark.parametrize(
    ("rules", "fen", "san", "english", "korean"),
    [
        (
            "standard",
            chess.STARTING_FEN,
            "Nf3",
            "White knight from g1 to f3.",
            "백 나이트가 g1에서 f3으로 움직였습니다.",
        ),
        ("standard", CASTLES, "O-O", "White castles kingside.", "백이 킹사이드로 캐슬링했습니다."),
        (
            "chess960",
            "4k3/8/8/8/8/8/8/RK6 w A - 0 1",
            "O-O-O",
            "White castles queenside.",
            "백이 퀸사이드로 캐슬링했습니다.",
        ),
        (
            "standard",
            "4k3/8/8/8/3Pp3/8/8/4K3 b - d3 0 1",
            "exd3",
            "Black pawn from e4 to d3 takes the pawn on d4 en passant.",
            "흑 폰이 e4에서 d3으로 가면서 d4의 폰을 앙파상으로 잡았습니다.",
        ),
        (
            "standard",
            "r3k3/1P6/8/8/8/8/8/4K3 w - - 0 1",
            "bxa8=N",
            "White pawn from b7 takes the rook on a8. It becomes a knight.",
            "b7의 백 폰이 a8의 룩을 잡았습니다. 나이트로 승격했습니다.",
        ),
        (
            "crazyhouse",
            "4k3/8/8/8/8/8/8/4K3[q] b - - 0 1",
            "Q@d4",
            "Black drops a queen on d4.",
            "흑이 포켓의 퀸을 d4에 놓았습니다.",
        ),
        (
            "atomic",
            "rn2k3/pp6/8/8/8/8/8/R3K3 w - - 0 1",
            "Rxa7",
            "White rook from a1 takes the pawn on a7. The explosion clears a7, a8, b8.",
            "a1의 백 룩이 a7의 폰을 잡았습니다. 폭발로 a7, a8, b8의 기물이 사라졌습니다.",
        ),
    ],
)
def test_moves(rules, fen, san, english, korean):
    board = new_board(rules, fen)
    assert move_in_words(EN, board, board.parse_san(san)) == english
    assert move_in_words(KO, board, board.parse_san(san)) == korean


@pytest.mark.parametrize(
    ("rules", "fen", "ending"),
    [
        (
            "crazyhouse",
            "4k3/8/8/8/8/8/8/4K3[PPN] w - - 0 1",
            "White has in hand: 1 knight, 2 pawns.\nBlack has nothing in hand.",
        ),
        ("three-check", "4k3/8/8/8/8/8/8/R3K3 w - - 1+3 0 1", "Checks given: White 2, Black 0."),
        ("antichess", "8/8/8/8/8/8/8/R7 b - - 0 1", "Black: no pieces."),
    ],
)
def test_what_variants_add(rules, fen, ending):
    assert describe(EN, Line.replay(rules, fen)).endswith(ending)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", RULES)
def test_every_piece_is_listed_once(rules, language):
    say = words(language)
    for line in random_game(rules, 80):
        for color in chess.COLORS:
            label = say.word(chess.COLOR_NAMES[color])
            [army] = re.findall(rf"^{label}: .*", describe(say, line), re.MULTILINE)
            occupied = map(chess.square_name, chess.SquareSet(line.board.occupied_co[color]))
            assert sorted(re.findall(r"[a-h][1-8]", army)) == sorted(occupied)
            assert army in alt_text(say, line)


@pytest.mark.parametrize("language", LANGUAGES)
def test_alt_text_fits_with_a_full_board_and_full_pockets(language):
    ranks = "bqrbnpkr/PPNBRQNB/qrbnpqrb/QRBNPQRB/qrbnpqrb/QRBNPQRB/qrbnpqrb/QRBNKQRB"
    line = Line.replay("crazyhouse", f"{ranks}[{'QRBNPqrbnp' * 12}] w - - 0 1", ["b7a8n"])
    text = alt_text(words(language), line)
    assert len(text) <= 1024
    assert set(re.findall(r"[a-h][1-8]", text)) == set(chess.SQUARE_NAMES)
