import re

import chess
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.chess.notation.moves import plain_san, read_move, suggest
from games.chess.notation.refusals import MoveRefusal, PromotionNeeded
from games.chess.rules.variants import RULES
from tests.games.chess.rules.support import cases, position, random_game, refusal_of, worded

CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq"
PROMOTES = "1r5k/2P5/8/8/8/8/8/K7 w"
PAWN_OR_BISHOP = "k7/8/8/8/8/2n5/1P1B4/K7 w"
TWO_BISHOPS = "k7/8/8/8/8/2B5/8/1NB4K w"
POCKET = "k7/8/8/8/8/8/8/K7[NBP] w"
HANGUL = str.maketrans("abcdefghknopqrxQRO", "ㅁㅠㅊㅇㄷㄹㅎㅗㅏㅜㅐㅔㅂㄱㅌㅃㄲㅒ") | str.maketrans(
    "BKNP", "ㅠㅏㅜㅖ"
)
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


@pytest.mark.parametrize("case", cases("moves"), ids=lambda case: case["why"])
def test_cases(case):
    board = chess.Board(case["fen"])
    if case["expect"] in ("error", "ask"):
        asks = refusal_of(read_move, board, case["typed"]).startswith("PromotionNeeded")
        assert asks == (case["expect"] == "ask")
    else:
        assert read_move(board, case["typed"]).uci() == case["expect"]
    assert board.fen() == case["fen"]


SPELLINGS = [
    (
        "standard",
        "",
        "e2e4",
        "e2,e4|e2 to e4|e2->e4|e2→e4|e2–e4|E2 E4|e2/e4|Pe4|pawn to e4|E4|e4!?|1.e4|1) e4|1 e4",
    ),
    (
        "standard",
        "",
        "e2e4",
        '"e4"|`e4`|e4.|e4 $1|e4 +-|/chess move move: e2 e4|e2에서 e4로|폰 e4|ㄷ4|е4|e\u200b4',
    ),
    (
        "standard",
        "",
        "g1f3",
        "NF3|Ng1-f3|N f3|Ngf3|N1f3|♞f3|knight f3|Night to F3|나이트 f3|ㅜㄹ3|ㅎ1ㄹ3|Ｎｆ３",
    ),
    ("standard", "e4", "e7e5", "1...e5|1… e5|...e5|1. ... e5|♟\ufe0fe5"),
    ("standard", "e4 d5", "e4d5", "exd5|ed5|e:d5|e×d5|e4xd5|e x d5|Pxd5|xd5|e takes d5|EXD5|ㄷㅌㅇ5"),
    ("standard", "e4 a6 e5 d5", "e5d6", "exd6 e.p.|exd6ep|exd6 en passant|exd6 앙파상|exd6 (ep)"),
    ("standard", "e4 e5 Qh5 Nc6 Bc4 Nf6", "h5f7", "Qxf7++|Qf7 mate|Qxf7 checkmate!|queen takes f7|ㅃㅌㄹ7"),
    ("standard", "Nf3 a6 d3 a5", "f3d2", "Nfd2|ㅜㄹㅇ2|N3d2"),
    ("standard", "Nf3 a6 d3 a5", "b1d2", "Nbd2|NBD2|B1D2|B1d2|ㅜㅠㅇ2"),
    ("standard", "k7/8/8/8/8/8/8/1R5K w", "b1b2", "규2|뀨2|ㄱㅠ2|룩 b2"),
    ("standard", "k7/8/8/8/8/8/8/1Q5K w", "b1h7", "보7|뽀7|퀸 h7"),
    ("standard", "k7/8/8/8/8/7K/8/R6R w", "h1f1", "골1|꼴1"),
    ("standard", "k7/8/8/8/6p1/7P/8/K7 w", "h3g4", "ㅗㅌㅎ4"),
    ("standard", "k7/8/8/7p/6P1/8/8/K7 w", "g4h5", "ㅎ토5|호5"),
    ("standard", "k7/8/8/6p1/5P2/8/8/K7 w", "f4g5", "ㅀ5"),
    (
        "standard",
        CASTLES,
        "e1g1",
        "OO|00|O O|0–0|O-O+|1. 0-0|ㅐ-ㅐ|ㅒㅒ|О-О|Kg1|Ke1-g1|e1 g1|castle kingside",
    ),
    (
        "standard",
        CASTLES,
        "e1g1",
        "short castle|Castles short|king-side|킹사이드 캐슬링|숏캐슬링|짧은 캐슬링",
    ),
    (
        "standard",
        CASTLES,
        "e1c1",
        "o-o-o|000|e1a1|e1c1|Kc1|long castling|queen side|퀸사이드|롱 캐슬링|긴 캐슬링",
    ),
    ("standard", "4k3/8/8/8/8/8/8/4K2R w K", "e1g1", "castle|castling|캐슬링"),
    ("chess960", "4k3/8/8/8/8/8/8/RK5R w KQ", "b1h1", "O-O|b1h1|b1g1|Kg1"),
    ("chess960", "4k3/8/8/8/8/8/8/RK5R w KQ", "b1a1", "O-O-O|b1a1|Kb1-a1"),
    ("chess960", "4k3/8/8/8/8/8/8/RK5R w KQ", "b1c1", "b1c1|Kc1"),
    ("standard", PROMOTES, "c7c8q", "c8Q|c8=q|c8(Q)|c8/Q+|c7 c8 queen|c8 퀸|c8 퀸으로 승격|c8=♕|ㅊ8ㅂ"),
    ("standard", PROMOTES, "c7b8b", "cxb8b|cb8=B|c7b8 비숍|ㅊ튜8ㅠ|츄8ㅠ"),
    ("antichess", PROMOTES, "c7b8k", "cxb8=K|c7b8k|c7 b8 king|c7 b8 킹"),
    ("standard", PAWN_OR_BISHOP, "b2c3", "bxc3|1. bxc3!|Pxc3|♙bxc3"),
    ("standard", PAWN_OR_BISHOP, "d2c3", "Bxc3+|Bc3|♗xc3|bishop takes c3|비숍 c3|bd2c3"),
    ("standard", "k7/8/8/8/8/2n5/1P6/K7 w", "b2c3", "Bxc3|BXC3|bc3|ㅠㅌㅊ3"),
    ("standard", TWO_BISHOPS, "c1d2", "B1d2|B1d2+"),
    ("standard", TWO_BISHOPS, "b1d2", "b1d2|B1D2|B1-d2"),
    ("crazyhouse", POCKET, "N@f3", "n@F3|N @ f3|♘@f3|knight@f3|drop knight f3|ㅜ@ㄹ3"),
    ("crazyhouse", POCKET, "P@e4", "@e4|p@e4|P@e4"),
    ("crazyhouse", POCKET, "B@c4", "b@c4"),
]


@pytest.mark.parametrize(("rules", "setup", "move", "spellings"), SPELLINGS)
def test_spellings(rules, setup, move, spellings):
    board = position(setup, rules)
    assert {text: read_move(board, text).uci() for text in spellings.split("|")} == dict.fromkeys(
        spellings.split("|"), move
    )


@pytest.mark.parametrize("text", ["bc3", "BXC3", "ㅠㅌㅊ3"])
def test_a_b_that_could_be_either_is_not_guessed(text):
    assert refusal_of(read_move, position(PAWN_OR_BISHOP), text) == "MoveAmbiguous b2,d2 bxc3,Bxc3"


@pytest.mark.parametrize(("rules", "pieces"), [("standard", "qrbn"), ("antichess", "qrbnk")])
@pytest.mark.parametrize("text", ["c7 b8", "cxb8", "cxb8="])
def test_a_promotion_asks_for_its_piece(rules, pieces, text):
    with pytest.raises(PromotionNeeded) as caught:
        read_move(position(PROMOTES, rules), text)
    assert (caught.value.move, caught.value.pieces) == ("c7b8", tuple(pieces))


def notations(board, move):
    uci, san, lan = board.uci(move), board.san(move), board.lan(move)
    yield from (uci, san, lan, plain_san(board, move), f"{board.fullmove_number}. {san}!?", f"move {uci}")
    yield from (san.translate(FULL_WIDTH), uci.translate(HANGUL), lan.lower(), lan.upper())
    yield re.sub("[KQRBN]", lambda letter: chess.UNICODE_PIECE_SYMBOLS[letter[0]], san)
    if not move.drop:
        yield from (f"{uci[:2]} {uci[2:4]} {uci[4:]}", f"{uci[:2]}-{uci[2:]}".upper())
    rivals = {plain_san(board, other).lower().replace("x", "") for other in board.legal_moves
              if other.to_square == move.to_square and other.from_square != move.from_square}  # fmt: skip
    if san[0] not in "bB" or not (san[1].isdigit() or any(rival[0] == "b" for rival in rivals)):
        yield from (san.lower(), san.upper(), san.replace("x", ""), san.translate(HANGUL))


@pytest.mark.parametrize("rules", RULES)
def test_every_legal_move_comes_back_from_every_notation(rules):
    for line in random_game(rules, 1)[5::16]:
        board = line.board
        for move in list(board.legal_moves):
            for text in notations(board, move):
                assert read_move(board, text) == move, (board.fen(), text)


NOISE = st.text(max_size=12) | st.lists(
    st.sampled_from([*"abcdefgh12345678NBRQKPxoO0-=@+ .ㅠ퀸", "e4", "g1", "e1", "b8", "castle"]), max_size=6
).map("".join)


@settings(max_examples=400)
@given(st.sampled_from(RULES), st.integers(0, 120), NOISE)
def test_any_text_is_a_legal_move_or_a_worded_refusal(rules, ply, text):
    game = random_game(rules, 1)
    board = game[ply % len(game)].board
    fen = board.fen()
    try:
        assert read_move(board, text) in list(board.legal_moves)
    except MoveRefusal as refusal:
        assert all(worded(refusal))  # noqa: PT017
    assert set(suggest(board, text)) <= set(board.legal_moves)
    assert board.fen() == fen


@pytest.mark.parametrize(
    ("rules", "setup", "typed", "expected"),
    [
        ("standard", "", "n|N|♘|kni|나이|나이트|ㅜ", "Na3 Nc3 Nf3 Nh3"),
        ("standard", "", "e2|e2 |E2-|ㄷ2|e|move e2|1. e|e2 e", "e3 e4"),
        ("standard", "", "g1|Ng1", "Nf3 Nh3"),
        ("standard", "", "f3", "f3 Nf3"),
        ("standard", "", "z|e9|@everyone|Q", ""),
        ("standard", "e4 d5", "ex|exd|e4d|e4x|Px", "exd5"),
        ("standard", CASTLES, "o|0-|cas|castle|캐", "O-O-O O-O"),
        ("standard", CASTLES, "O-O", "O-O O-O-O"),
        ("standard", CASTLES, "e1 h1", "O-O"),
        ("standard", PROMOTES, "c8|c7c8|c8=", "c8=Q c8=R c8=B c8=N"),
        ("standard", PAWN_OR_BISHOP, "Bxc3", "Bxc3 bxc3"),
        ("crazyhouse", POCKET, "n@a", "N@a2 N@a3 N@a4 N@a5 N@a6 N@a7"),
    ],
)
def test_suggestions(rules, setup, typed, expected):
    board = position(setup, rules)
    for text in typed.split("|"):
        assert " ".join(plain_san(board, move) for move in suggest(board, text)) == expected, text


def test_suggestions_are_few_and_give_no_mate_away():
    board = position("e4 e5 Qh5 Nc6 Bc4 Nf6")
    assert [move.uci() for move in suggest(board, "")] == sorted(move.uci() for move in board.legal_moves)[
        :25
    ]
    assert suggest(board, "Q#") == suggest(board, "Q")
    assert plain_san(board, chess.Move.from_uci("h5f7")) == "Qxf7"
