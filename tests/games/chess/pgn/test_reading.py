import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.chess.pgn.reading import MAX_BYTES, read_pgn
from games.chess.pgn.refusals import SeveralGames
from games.core.refusal import Refusal
from tests.games.chess.rules.support import played, refusal_of, worded

TAGS = '[Event "Club night"]\n[Date "2024.03.01"]\n[White "Ann"]\n[Black "Bo"]\n[Result "1-0"]\n'
MOVES = "1. e4 e5 2. Nf3 Nc6\n3. Bc4 Bc5 4. O-O Nf6 1-0\n"
CLEAN = f"{TAGS}\n{MOVES}"
LINE = played("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6")
SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "

UNTIDY = {
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "blank lines": "\n\n" + CLEAN.replace("\n", "\n \n\n"),
    "no blank line": TAGS + MOVES,
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "Ctrl-Z": CLEAN + "\x1a",
    "terminal colours": CLEAN.replace("Nf3", "\x1b[1;32mNf3\x1b[0m"),
    "title": "My best game (so far\n\n" + CLEAN,
    "title with moves": "Italian: 1. e4 e5, won 1-0 :) {draft; v2\n=====\n" + CLEAN,
    "numbered title": "1. Ann - Bo\n" + CLEAN,
    "title in brackets": "[Club archive]\n" + CLEAN,
    "title under the tags": f"{TAGS}Notes by Ann\n{MOVES}",
    "title and no tags": "Game 1. Ann 1-0 Bo (2024)\n" + MOVES,
    "remark at the end": CLEAN + "\nBlack resigned in view of Ng5 and what follows.",
    "no tags": MOVES,
    "result only in the tag": CLEAN.replace(" 1-0\n", ""),
    "curly quotes": CLEAN.replace(' "', " “").replace('"]', "”]"),
    "lower-case tags": CLEAN.replace("[Result", "[result").replace(" 1-0\n", " *"),
    "quoted in a mail": "> " + CLEAN.replace("\n", "\n> "),
    "fence": f"```pgn\n{CLEAN}```",
    "escape line": "% 1. d4 d5\n" + CLEAN,
    "comments": TAGS
    + '{Start [Event "x"]} 1. e4 {a (b; 0-1\n\nc} e5 ; or c5 {\n2. Nf3{:-{ hm}Nc6 3. Bc4 Bc5 4. O-O Nf6',
    "variations": "1. e4 (1. d4 {)} d5 (1... -- 0-1)) 1... e5 2. Nf3 $1 Nc6!? 3. Bc4 += Bc5 "
    "(=) 4. O-O ! Nf6 1-0",
    "tight": "1.e4 e5 2.Nf3 2...Nc6 3.Bc4 3. ... Bc5 4.0-0 4…Nf6 1–0",
    "no numbers": "e4 e5 nf3 NC6 ♗c4 ♝c5 o-o Nf6 1:0",
    "other numbers": "1) e4 e5 2 Nf3 Nc6 ３．Ｂｃ４ Bc5 4 . O-O Nf6 1 - 0",
    "UCI": "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1h1 g8f6 1-0",
    "pairs": "e2 e4 e7 e5 g1 f3 b8 c6 f1 c4 f8 c5 e1 g1 g8 f6 1-0",
    "pairs with commas": "e2 e4, e7 e5, g1 f3, b8 c6, f1 c4, f8 c5, e1 g1, g8 f6 1-0",
    "console": "move e2 e4\nmove e7 e5\nmove g1 f3\nmove b8 c6\nmove f1 c4\nf8 c5\nO - O\ng8 f6\n1-0",
    "spaced": "1. e2 - e4 e7 -> e5 2. Ng1 f3 N c6 3. bishop to c4 Bc5 4. castle kingside Nf6 1-0",
    "Korean keyboard": "1. ㄷ4 ㄷ5 2. ㅜㄹ3 ㅜㅊ6 3. ㅠㅊ4 ㅠㅊ5 4. ㅐ-ㅐ 나이트 f6 1-0",
}


@pytest.mark.parametrize("text", UNTIDY.values(), ids=UNTIDY)
def test_an_untidy_file_gives_the_same_game(text):
    game = read_pgn(text.encode())
    assert (game.line, game.result) == (LINE, "1-0")


@pytest.mark.parametrize("name", sorted(UNTIDY.keys() - {"comments", "escape line"}))
def test_so_does_one_pasted_into_a_single_line(name):
    assert read_pgn(" ".join(UNTIDY[name].split())).line == LINE


def test_a_semicolon_comment_on_one_line_ends_at_the_next_number():
    assert read_pgn("1. e4 e5 ; an open game 2. Nf3 Nc6; 3. Bc4 Bc5 4. O-O Nf6 ; resigns 1-0").line == LINE


UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
LATIN = ["Müller", "Álvarez", "Conceição", "Kääri", "Réti", "Ångström", "Hübner, Ö"]


@pytest.mark.parametrize(
    ("encoding", "name"),
    [(encoding, "김 Réti") for encoding in UNICODE]
    + [("latin-1", name) for name in LATIN]
    + [("cp1252", "O’Kelly – Šahović".replace("ć", "c"))]
    + [("cp1251", name) for name in ("Каспаров, Гарри", "Таль")]
    + [("cp1250", name) for name in ("Świercz, Dariusz", "Navara, Dvořák", "Ljubojević")]
    + [("gbk", "丁立人")]
    + [("cp949", name) for name in ("김철수", "이", "GM 김철수", "똠양 선수", "Kim“철수”", "金 선수")],
)
def test_encodings(encoding, name):
    game = read_pgn(CLEAN.replace("Ann", name).encode(encoding))
    assert (game.line, game.tags["White"]) == (LINE, name)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "PgnHasNoGame"),
        ("Dear Ann, see you on Friday.", "PgnHasNoGame"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "PgnNotText"),
        ("1. e4 e5 2. Ke3 Nc6", "PgnBadMove 2. Ke3 illegal"),
        ("1. e4 e5 2. Nf3 Sc6 3. Bc4", "PgnBadMove 2... Sc6 unreadable"),
        ("1. zz4 e5 2. Nf3 Nc6 3. Bc4", "PgnBadMove 1. zz4 unreadable"),
        (TAGS + "1. Sf3 Sf6", "PgnBadMove 1. Sf3 unreadable"),
        ("1. Sf3 Nf6 *", "PgnBadMove 1. Sf3 unreadable"),
        ("1. d4 e6 2. d4 d5", "PgnBadMove 2. d4 illegal"),
        ("1. e2 e4 e7 e5 2. g1 g3", "PgnBadMove 2. g1 g3 illegal"),
        ("1. Nf3 a6 2. d3 a5 3. Nd2", "PgnBadMove 3. Nd2 ambiguous"),
        ('[FEN "k7/2P5/8/8/8/8/8/K7 w - - 0 40"] 40. c8 Ka7', "PgnBadMove 40. c8 promotion"),
        ("1. e4 -- 2. d4", "PgnBadMove 1... -- pass"),
        ("1. e4 Z0 2. d4", "PgnBadMove 1... Z0 pass"),
        ("1. e4 0000 2. d4", "PgnBadMove 1... 0000 pass"),
        ("1. f3 e5 2. g4 Qh4# 3. a3", "PgnBadMove 3. a3 over"),
        ("1. e4 e5 3. Bc4 Bc5", "PgnMisnumbered 2. 3."),
        ("1. e4 e5 {good 2. Nf3 Nc6", "PgnUnbalanced 2. comment"),
        ("1. e4 e5 {good 2. Nf3 Nc6 {fine} 1-0", "PgnUnbalanced 2. comment"),
        ("1. e4 (1. d4 e5 2. Nf3", "PgnUnbalanced 1... variation"),
        ("1. e4 e5) 2. Nf3", "PgnUnbalanced 2. stray"),
        ("1. e4 ; best e5", "PgnEndlessComment 1..."),
        (TAGS + "1. e4 e5 ; open 2. Nf3 1-0\n```", "PgnEndlessComment 2."),
        ("1. e4 e5 1-0 2. Nf3 Nc6", "PgnMovesAfterResult Nf3"),
        (TAGS + "1. e4 * e5", "PgnMovesAfterResult e5"),
        ('[PlyCount "8"] 1. e4 e5 2.', "PgnCutShort 8 2"),
        (TAGS + "1. e4 0-1", "PgnTwoResults 1-0 0-1"),
        ('[Variant "Atomic"\n' + CLEAN, 'PgnBrokenTag [Variant "Atomic"'),
        (TAGS + '[Variant "Atomic"\n' + MOVES, 'PgnBrokenTag [Variant "Atomic"'),
        ('[Variant "Atomic"\n' + MOVES, 'PgnBrokenTag [Variant "Atomic"'),
        ('1. e4 [Opening "Open] e5', 'PgnBrokenTag [Opening "Open]'),
        ('[Variant "Bughouse"] 1. e4', "PgnUnknownVariant Bughouse"),
        ('[FEN "8/8/8/8/8/8/8/K7"] *', "FenImpossible missing-king standard"),
    ],
)
def test_nothing_is_imported_from_a_faulty_game(text, expected):
    assert refusal_of(read_pgn, text) == expected


def test_limits():
    assert len(read_pgn(SHUFFLE * 500).line.moves) == 2000
    assert refusal_of(read_pgn, SHUFFLE * 500 + "e4") == "PgnTooLong 2000"
    assert read_pgn("1. e4 " + "(1. d4 " * 50 + ")" * 50).line.moves == ("e2e4",)
    assert refusal_of(read_pgn, "1. e4 " + "(1. d4 " * 51 + ")" * 51) == "PgnTooDeep 50"
    assert read_pgn(CLEAN.ljust(MAX_BYTES)).line == LINE
    assert refusal_of(read_pgn, CLEAN.ljust(MAX_BYTES + 1)) == "PgnTooLarge 1"
    assert refusal_of(read_pgn, "가" * (MAX_BYTES // 2)) == "PgnTooLarge 1"


@pytest.mark.parametrize(
    ("text", "plies", "result"),
    [
        (SHUFFLE * 30 + "e4 0-1", 121, "0-1"),
        (SHUFFLE * 3 + "e4", 13, "*"),
        (SHUFFLE * 2 + "*", 8, "1/2-1/2"),
        (TAGS + "1. f3 e5 2. g4 Qh4#1-0", 4, "0-1"),
        ("1. e4 ½-½", 1, "1/2-1/2"),
        (TAGS, 0, "1-0"),
    ],
)
def test_the_board_decides_the_result_before_the_file_does(text, plies, result):
    game = read_pgn(text)
    assert (len(game.line.moves), game.result) == (plies, result)


def test_several_games_are_listed_and_chosen_by_number():
    broken = '[Event "Cup"]\n1. d4 {lost brace d5 *\n'
    text = f"{CLEAN}\nGame 2: the Queen's Gambit with c4\n{broken}\n{CLEAN}\n1. c4 c5 0-1"
    with pytest.raises(SeveralGames) as caught:
        read_pgn(text)
    titles = ("Ann - Bo, 2024, 1-0", "Cup, *", "Ann - Bo, 2024, 1-0", "c4 c5, 0-1")
    assert pickle.loads(pickle.dumps(caught.value)).facts == {"count": 4, "titles": titles}
    assert all("4" in text for text in worded(caught.value))
    assert read_pgn(text, 1).line == read_pgn(text, 3).line == LINE
    assert read_pgn(text, 4).line == played("c4 c5")
    assert refusal_of(read_pgn, text, 2) == "PgnUnbalanced 1... comment"
    assert refusal_of(read_pgn, text, 5) == "PgnNumberOutOfRange 5 4"
    assert refusal_of(read_pgn, CLEAN, 0) == "PgnNumberOutOfRange 0 1"


def test_titles_are_few_and_short():
    with pytest.raises(SeveralGames) as caught:
        read_pgn(CLEAN.replace("Ann", "A" * 99).replace("Bo", "B" * 99) * 30)
    assert (caught.value.count, len(caught.value.titles)) == (30, 25)
    assert all(len(title) <= 80 and title.endswith("2024, 1-0") for title in caught.value.titles)


@pytest.mark.parametrize(
    ("tags", "rules"),
    [
        ('[Variant "From Position"]', "standard"),
        ('[Variant "3-check"]', "three-check"),
        ('[Variant "kingOfTheHill"]', "king-of-the-hill"),
        ('[Variant "Fischerandom"]', "chess960"),
        ('[FEN "rkrnnbbq/pppppppp/8/8/8/8/PPPPPPPP/RKRNNBBQ w KQkq - 0 1"]', "chess960"),
        ('[FEN "4k3/8/8/8/8/8/4P3/RK6 w A - 0 1"]', "chess960"),
        ('[FEN "4k3/8/8/8/8/8/4P3/RK6 w KQkq - 0 31"]', "standard"),
    ],
)
def test_the_rule_set_is_recognised(tags, rules):
    line = read_pgn(f"{tags} 1. e4 *").line
    assert (line.rules, line.moves) == (rules, ("e2e4",))


def test_clocks():
    game = read_pgn("1. e4 {[%clk 1:00:05]} e5 (1... c5 {[%clk 0:00:01]}) 2. Nf3 {hm} { [%clk 0:00:09.3] }")
    assert game.clocks == (3605, None, 9.3)
    assert read_pgn(CLEAN).clocks == ()


DAMAGE = st.sampled_from([*'{}()[]";%*$.\\\n -1', "1-0", "e4", "1.", '[Event "x"]']) | st.text(max_size=4)


@settings(max_examples=500)
@given(st.sampled_from(list(UNTIDY.values())), st.lists(st.tuples(st.integers(0, 200), DAMAGE), max_size=3))
def test_a_damaged_file_is_refused_or_legal(text, damages):
    for index, damage in damages:
        text = text[:index] + damage + text[index + 1 :]
    check_refused_or_legal(text)


@given(st.binary(max_size=60))
def test_so_are_arbitrary_bytes(data):
    check_refused_or_legal(data)
    check_refused_or_legal(data + CLEAN.encode())


def check_refused_or_legal(data):
    try:
        game = read_pgn(data, 1)
    except Refusal as refusal:
        assert all(worded(refusal))  # noqa: PT017
    else:
        assert all(board.is_legal(move) for board, move in game.line.steps())


@pytest.mark.slow
def test_no_lost_or_stray_character_shortens_a_game_silently():
    moves = "1. e4 {one} e5 (1... c5 2. c3) 2. Nf3 {two} Nc6\n3. Bc4 Bc5 4. O-O Nf6 1-0"
    for index in range(len(moves)):
        for damage in ["", *'{}()[]"*$']:
            for text in moves[:index] + damage + moves[index:], moves[:index] + damage + moves[index + 1 :]:
                try:
                    plies = len(read_pgn(TAGS + text).line.moves)
                except Refusal:
                    continue
                assert plies == 8, text
