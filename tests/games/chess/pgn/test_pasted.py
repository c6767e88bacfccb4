"""Games as forums, books and other programs give them."""

import html

import pytest

from games.chess.pgn.reading import read_pgn
from tests.games.chess.rules.support import played, refusal_of, worded

MOVES = "1. e4 e5 2. Nf3 Nc6"
LINE = played("e4 e5 Nf3 Nc6")
GAME = f'[Event "x"]\n[White "Ann"]\n\n{MOVES}'
ITALIAN = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5"
PIECES = "4k3/8/8/8/8/8/4P3/4K3"
FEN = f"{PIECES} w - - 0 1"
SHUFFLED = "nbrnbkrq/pppppppp/8/8/8/8/PPPPPPPP/NBRNBKRQ w KQkq - 0 1"
REPEATED = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8"

SAME_GAME = [
    # Wrappers.
    f"[pgn]{GAME}[/pgn]",
    f"Look at this:\n[PGN flip=true]\n{GAME}\n[/PGN]\nWas 2. Nf3 any good? Thanks",
    f'[quote="Bo"][code]{MOVES}[/code][/quote]',
    "[spoiler=The game][b]1. e4[/b] e5 [i]2. Nf3[/i] Nc6[/spoiler]",
    f'<pre class="pgn">{GAME}</pre>',
    "<p>" + html.escape(GAME).replace("\n", "<br />").replace(" e5", "&nbsp;e5") + "</p>",
    GAME.replace("[", "\\[").replace("]", "\\]").replace(".", "\\."),
    f"~~~\n{GAME}\n~~~",
    f"```{MOVES}``` what now?",
    "```1. e4 e5```\n```2. Nf3 Nc6```",
    f"||{MOVES}||",
    f">!{MOVES}!<",
    f'"{MOVES}"',
    GAME.replace('"', '""'),
    f"https://lichess.org/abcdEFGH\n{MOVES}\nhttps://www.chess.com/game/live/1234",
    f"[replay]{MOVES}[/replay]",
    # Books.
    "1. e4 [or 1. d4] e5 [White is better] 2. Nf3 [a good move] Nc6",
    "1. e4 e5 [≤1...c5; 1...e6]\n2. Nf3 Nc6",
    "1.e4 e5 [1...c5 2.Nf3 (2.c3 [2.Nc3]) d6] 2.Nf3 [Better is 2.f4] Nc6 [2...d6 3.d4\n1-0]",
    "1. e4 e5 [c5] 2. Nf3 [#] Nc6 [D]",
    "1. e4N e5!N 2. Nf3TN Nc6 (D)",
    "1. e4 N e5 2. Nf3 N Nc6",
    "1. e4 TN e5⩲ 2. Nf3↑ ⇆ Nc6‼ +/= etc.",
    "1. e4 e5 The open game, as always. 2. Nf3 Attacking the pawn. 2... Nc6 and so on",
    "1. e4 e5 Diagram 2. Nf3 Nc6 with equal chances",
    "1. e4 (1-0) e5 {0-1 in the last game} 2. Nf3 Nc6",
    "1. e4 e5 (see page 12) 2. Nf3 Nc6",
    "1. e4 e5 Black loses time as we shall see. 2. Nf3 Nc6",
    # Numbers.
    "001. e4 e5 002. Nf3 Nc6",
    "01 e4 e5 02 Nf3 Nc6",
    "1- e4 e5 2- Nf3 Nc6",
    "1-e4 e5 2-Nf3 Nc6",
    "1:e4 e5 2:Nf3 Nc6",
    "1 - e4 e5 2 : Nf3 Nc6",
    "1.) e4 e5 2.) Nf3 Nc6",
    "1/ e4 e5 2/ Nf3 Nc6",
    "(1) e4 e5 [2] Nf3 Nc6",
    "#1 e4 e5 #2 Nf3 Nc6",
    "1.- e4 e5 2.- Nf3 Nc6",
    "Move 1: e4 e5 Move 2: Nf3 Nc6",
    "1。e4 e5 2、Nf3 Nc6",
    "1e4 e5 2Nf3 Nc6",
    "1,e4,e5\n2,Nf3,Nc6",
    "1. e4 1. e5 2. Nf3 2. Nc6",
    # Semicolons that lose nothing.
    "1. e4 e5;\n2. Nf3 Nc6;\n",
    "1. e4 e5 ; 2. f4 is the gambit\n2. Nf3 Nc6",
    "1. e4 e5 2. Nf3 ; Nf6 is the other main answer\nNc6",
    f"{MOVES} ; 2... d6 was safer\n*",
    # A FEN that is only a diagram.
    f"{LINE.board.fen()}\n{MOVES}",
    f"{LINE.board.fen()}\n\n{GAME}",
    f"{MOVES}\nFEN: {LINE.board.fen()}",
    f"{GAME} *\nFinal position: {LINE.board.fen()}",
    f"1. e4 e5 {played('e4 e5').board.fen()} 2. Nf3 Nc6",
    "position startpos moves e2e4 e7e5 g1f3 b8c6",
]


@pytest.mark.parametrize("text", SAME_GAME)
def test_the_text_around_the_moves_changes_nothing(text):
    game = read_pgn(text)
    assert (game.line, game.result, game.reason) == (LINE, "*", None)


ENDINGS = {
    "1-0": "(1-0)|[1-0]|{1-0}|(1:0)|(1–0, 32 moves)|1-O|１－０|**1-0**|1.0-0.0|+:-|1F-0F|; 1-0|Black resigns"
    "|and Black resigned.|and White won|White wins on time|Black lost on time 1-0|{Black resigns}"
    "|(Black resigned)|[Black resigns]|Black resigned in view of 3. Bb5|time 1-0|흑 기권|백 승|Result: 1-0"
    "|with a strong attack 1-0",
    "0-1": "(0-1)|O-1|White resigns|Resigns|3. Resigns|3. White resigned 0-1|White ran out of time"
    "|{0-1 on time}",
    "1/2-1/2": "(½-½)|(1/2)|½|0.5:0.5|1⁄2-1⁄2|=-=|Draw|draw agreed|Drawn.|Game drawn by agreement|Remis"
    "|무승부",
    "*": "{1-0} *|{White wins a pawn}|(White wins if he finds it)|{Draw offered}|{drawing nearer}",
}


@pytest.mark.parametrize(
    ("ending", "result"), [(ending, result) for result in ENDINGS for ending in ENDINGS[result].split("|")]
)
def test_a_result_in_any_spelling(ending, result):
    for text in f"{MOVES} {ending}", f"{GAME} {ending}", f"[pgn]{GAME}\n{ending}\n[/pgn]":
        game = read_pgn(text)
        assert (game.line, game.result) == (LINE, result), text


@pytest.mark.parametrize(
    ("tag", "result"),
    [("1-0 (time)", "1-0"), ("-/+", "0-1"), ("draw", "1/2-1/2"), ("White wins", "1-0"), ("?", "*")],
)
def test_a_result_tag_in_any_spelling(tag, result):
    assert read_pgn(f'[Result "{tag}"] {MOVES}').result == result


@pytest.mark.parametrize(
    ("text", "plies", "reason"),
    [
        (f'[Result "0-0"] {ITALIAN} 0-0', 6, "double-forfeit"),
        (f'[Result "0-0"] {ITALIAN} 0 - 0', 6, "double-forfeit"),
        (f'[Result "0-0"] {ITALIAN} 4. O-O 0-0', 7, "double-forfeit"),
        (f'[Result "0-0"] {ITALIAN} 4. 0-0 0-0 0-0', 8, "double-forfeit"),
        (f'[Result "0-0"] {ITALIAN} 4. 0-0', 7, "double-forfeit"),
        ('[Result "0-0"] 0-0', 0, "double-forfeit"),
        (f"{ITALIAN} (0-0)", 6, "double-forfeit"),
        (f"{ITALIAN} 0:0", 6, "double-forfeit"),
        (f"{ITALIAN} 4. 0-0 0-0", 8, None),
        (f"{ITALIAN} 4-0-0 0-0", 8, None),
        (f"{ITALIAN} 4. O-O (0-0) Nc6", 8, None),
        ("e4 e5 Nf3 Nf6 Bc4 Bc5 0-0", 7, None),
        (f"{REPEATED} 1-0", 8, "imported"),
        (f"{REPEATED} White resigns", 8, "imported"),
        (f"{REPEATED} 1/2-1/2", 8, "repetition"),
        (f'[FEN "{PIECES} w - - 99 80"] [Result "0-1"] 80. Kd1', 1, "imported"),
        (f'[FEN "{PIECES} w - - 99 80"] 80. Kd1 *', 1, "fifty-moves"),
    ],
)
def test_how_a_game_ended(text, plies, reason):
    game = read_pgn(text)
    assert (len(game.line.moves), game.reason) == (plies, reason)


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        (FEN, ""),
        (PIECES, ""),
        (f'{PIECES} w - - bm Kd2; id "e4 test";', ""),
        (f"https://lichess.org/editor/{FEN.replace(' ', '_')}", ""),
        (f"My study\nFEN: {FEN}\n\n1. e4 Kd7", "e4 Kd7"),
        (f"{FEN} e4 Kd7", "e4 Kd7"),
        (f"{PIECES} w - - 1. e4 Kd7", "e4 Kd7"),
        (f"{PIECES} w - - e3 Kd7", "e3 Kd7"),
        (f"{PIECES}\n1. e4", "e4"),
        (f'"{FEN}"\n1. e4', "e4"),
        (f"`{FEN}`\nWhite plays and wins:\n1. e4", "e4"),
        (f"{FEN}\nWhite wins\n30. e4", "e4"),
        (f"({FEN}) 1. e4", "e4"),
        (f"[{FEN}] 1. e4", "e4"),
        (f"; from {FEN}\n1. e4", "e4"),
        (f"Start:{FEN}\n1. e4", "e4"),
        (f"[fen]{FEN}[/fen]\n1. e4", "e4"),
        (f"{{{FEN}}} 1. e4", "e4"),
        (f'{FEN}\n[White "Ann"]\n1. e4', "e4"),
        (f'[White "Ann"]\n{FEN}\n1. e4', "e4"),
        (f'[FEN "{FEN}"]\n{FEN}\n1. e4', "e4"),
        (f"position fen {FEN} moves e2e4 e8d7", "e4 Kd7"),
        (f"https://www.chess.com/analysis?fen={FEN.replace(' ', '+')}\n1. e4", "e4"),
    ],
)
def test_a_fen_above_the_moves_is_where_they_start(text, moves):
    assert read_pgn(text).line == played(moves, fen=FEN)


@pytest.mark.parametrize(
    "text", [f"{PIECES}\n1... Kd7", f"{PIECES} Black to move\nKd7", f"{PIECES} b - - 0 1\n30...Kd7"]
)
def test_black_may_move_first(text):
    assert read_pgn(text).line == played("Kd7", fen=f"{PIECES} b - - 0 1")


@pytest.mark.parametrize(
    "text",
    [
        f"1. d4 d5\n{MOVES}",
        f"1. d4 d5 2. c4 {MOVES}",
        f"1. d4 d5 1-0{MOVES}",
        f"1. d4 d5 (1-0) {MOVES}",
        f"1. d4 d5 White resigns\n{MOVES}",
        f"Game 1\n1. d4 d5\n\nGame 2\n{MOVES}",
        f"[pgn]1. d4 d5[/pgn] and also [pgn]{MOVES}[/pgn]",
        f'[White "Bo"]\n1. d4 d5{GAME}',
        f'[White "Bo"] [FEN "{FEN}"] [White "Cy"] {MOVES}',
        f'[White "Bo"]\n[Variant "Atomic"]\n\n[Site "?"]\n[White "Bo"]\n\n{MOVES}',
        f'[Round "1"]\n[Result "1-0"]\n\n[Round "2"]\n\n{MOVES}',
        f"{FEN}\n{played().start_fen}\n{MOVES}",
        f"{FEN}\n1. e4 Kd7\n{played().start_fen}\n{MOVES}",
    ],
)
def test_games_that_run_together_are_told_apart(text):
    assert refusal_of(read_pgn, text).startswith("SeveralGames 2 ")
    assert read_pgn(text, 1).line != LINE
    assert (read_pgn(text, 2).line, read_pgn(text, 2).result) == (LINE, "*")


@pytest.mark.parametrize("text", ["e8(N)+", "e8=(N)", "e8 (N)", "e7-e8(n)", "e8N", "e8/N", "e8=N+N", "e8Nch"])
def test_promotions(text):
    assert read_pgn(f'[FEN "8/4P1k1/7p/8/8/8/8/K7 w"] 1. {text} Kf7').line.moves == ("e7e8n", "g7f7")


@pytest.mark.parametrize(
    "name",
    [
        "wild/fr",
        "wild/22",
        "Fischer Random Chess",
        "Chess 960",
        "Chess960 (FRC)",
        "DFRC",
        "Schach960",
        "Chess9LX",
        "",
    ],
)
def test_names_of_chess960(name):
    line = read_pgn(f'[Variant "{name}"] [FEN "{SHUFFLED}"] 1. O-O O-O').line
    assert (line.rules, line.moves) == ("chess960", ("f1g1", "f8g8"))


def test_castling_settles_rights_that_may_be_leftovers():
    tags = '[FEN "4k3/8/8/8/8/8/8/1R3K1R w KQ"]'
    assert [read_pgn(f"{tags} 1. {move}").line.rules for move in ("Kg2", "O-O")] == ["standard", "chess960"]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp932", text)
        for text in ("マス", "羽生善治", "ボード", "図", "日本", "ソ連の表", "可能", "小島 慎也")
    ]
    + [("cp950", text) for text in ("許功蓋", "會功")]
    + [("cp1252", text) for text in ("“good”", "“Réti”", "très bien joué", "1…", "André", "größer", "½")],
)
def test_a_second_byte_is_no_brace(encoding, text):
    game = read_pgn(f'[White "{text}"]\n1. e4 {{{text}}} e5 2. Nf3 {{{text}}} Nc6'.encode(encoding))
    assert (game.line, game.tags["White"]) == (LINE, text)


@pytest.mark.parametrize(
    "text",
    [
        "1. e4 e5 2. Sf3 Sc6",
        "1. Cf3 Cf6",
        "1. e4 e5 2. Pf3 Pc6",
        "1. e4 e5 2. Кf3 Кc6",
        "1. e4 d5 2. exd5 Dxd5",
        "1. e4 c5 2. d4 Nc6 3. Nf3 Cxd4",
        '[FEN "8/4P1k1/7p/8/8/8/8/K7 w"] 1. e8=D',
    ],
)
def test_letters_of_another_language_are_named_as_the_cause(text):
    with pytest.raises(Exception, match="PgnBadMove") as caught:
        read_pgn(text)
    english, korean = worded(caught.value)
    assert "English" in english
    assert "영어" in korean


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{MOVES} 0-1/2", "PgnOddResult 0-1/2"),
        (f"{MOVES} ½-0", "PgnOddResult ½-0"),
        (f"{MOVES} 1-1", "PgnOddResult 1-1"),
        (f"{MOVES} (1-½)", "PgnOddResult 1-½"),
        (f'[Result "1/2-0"] {MOVES} *', "PgnOddResult 1/2-0"),
        (f'[Result "0-1"] {MOVES} 0-1/2', "PgnOddResult 0-1/2"),
        (f'[Result "Sieg"] {MOVES}', "PgnOddResult Sieg"),
        (f"{ITALIAN} 0-0", "PgnResultOrCastling 4."),
        (f"{ITALIAN} 4. O-O 0-0", "PgnResultOrCastling 4..."),
        (f"{MOVES} White resigns 1-0", "PgnTwoEndings White resigns 1-0"),
        (f"{MOVES} and wins", "PgnBadMove 3. and unreadable"),
        (f"{MOVES} Rochade", "PgnBadMove 3. Rochade unreadable"),
        ("1. e4 e5 White resigns 2. Nf3", "PgnMovesAfterResult Nf3"),
        ("1. e4 something lost 2. Nf3", "PgnBadMove 1... something unreadable"),
        (f"{MOVES} Now if 3. Nxe5 Nxe5", "PgnBadMove 3. Now unreadable"),
        (f"{MOVES} White wins after 3. Bb5", "PgnBadMove 3. White unreadable"),
        (f"{MOVES} Weiss gibt auf", "PgnBadMove 3. Weiss unreadable"),
        ("1. e4 e5 ; Sf3 Sc6\n1-0", "PgnEndlessComment 2."),
        ("1. e4 N f6", "PgnBadMove 1... N f6 ambiguous"),
        ("1. e4 e5 [1...c5 2. Nf3", "PgnUnbalanced 2. variation"),
        ("1. e4; e5\n2. Nf3", "PgnEndlessComment 1..."),
        ("1. e4 e5; 2. Nf3 Nc6\n3. Bb5", "PgnEndlessComment 2."),
        ("e4; e5; Nf3; Nc6\nd5", "PgnEndlessComment 1..."),
        (f"{GAME} ; then came 3. Bb5 and more\n1-0", "PgnEndlessComment 3."),
        ("https://www.chess.com/game/live/1234", "LinkHasNoPosition"),
        ("my game: <lichess.org/abcdEFGH>", "LinkHasNoPosition"),
        ("https://lichess.org/analysis/pgn/e4_e5", "LinkHasNoPosition"),
        (f"{PIECES}[Pp] w - - 0 1\n1. e4", "FenOfOtherRules crazyhouse"),
        (f'[FEN "{FEN} +1+0"] 1. e4', "FenOfOtherRules three-check"),
        ("4k3/8/8/8/8/4P3/4K3 w - - 0 1\n1. e4", "FenUnreadable pieces 4k3/8/8/8/8/4P3/4K3"),
        (f"{FEN}\n{MOVES}", "PgnBadMove 1... e5 illegal"),
        (f"{MOVES}\n{FEN}", "PgnOtherPosition 3."),
        (f'[FEN "{SHUFFLED}"]\n{FEN}\n1. e4', "PgnOtherPosition 1."),
        ('[Variant "Atomic960"] 1. e4', "PgnUnknownVariant Atomic960"),
    ],
)
def test_what_has_two_readings_or_none_is_refused_with_its_cause(text, expected):
    assert refusal_of(read_pgn, text) == expected
