"""What Lichess, chess.com, ChessBase and others put into their files."""

import io

import chess.pgn
import pytest

from games.chess.pgn.reading import read_pgn
from games.chess.pgn.refusals import SeveralGames
from games.chess.rules.variants import FenImpossible
from games.study.marks import marked
from games.study.reading import read_study
from games.study.tree import ROOT
from games.study.writing import write_study
from tests.games.study.support import begin, movetext, outline
from tests.games.table import ANN, by

GAME = "1. e4 e5 2. Nf3 f6 3. Nxe5"


def exported(text):
    """Which reads back as the same study."""
    source = read_study(text)
    written = write_study(source)
    assert outline(read_study(written).tree) == outline(source.tree)
    assert write_study(read_study(written)) == written
    return written


@pytest.mark.parametrize(
    ("ending", "analysis"),
    [
        ("{Resigned.} (3... fxe5 4. Qh5+) 1-0", "{ Resigned. } ( 3. Nxe5 fxe5 4. Qh5+ )"),
        ("(3. ... fxe5) 1-0", "( 3. Nxe5 fxe5 )"),
        ("(3...fxe5) (3…Qe7) 1-0", "( 3. Nxe5 fxe5 ( 3... Qe7 ) )"),
        ("(fxe5 Qh5+) 1-0", "( 3. Nxe5 fxe5 4. Qh5+ )"),
        ("({If} 3... fxe5 {then} 4. Qh5+) 1-0", "( 3. Nxe5 { If } 3... fxe5 { then } 4. Qh5+ )"),
        ("[3... fxe5 4. Qh5+; 3... Qe7] 1-0", "( 3. Nxe5 fxe5 ( 3... Qe7 ) 4. Qh5+ )"),
        ("1-0 (3... fxe5)", "( 3. Nxe5 fxe5 )"),
        ("(3. Bc4) (3... fxe5) {wins} 1-0", "( 3. Bc4 ) ( 3. Nxe5 fxe5 ) { wins }"),
        ("(3. Nxe5 fxe5) 1-0", "( 3. Nxe5 fxe5 )"),
    ],
)
def test_analysis_after_the_last_move_was_not_played(ending, analysis):
    written = exported(f"{GAME} {ending}")
    assert movetext(written) == f"{GAME} {analysis} 1-0"
    assert len(list(chess.pgn.read_game(io.StringIO(written)).mainline())) == 5


@pytest.mark.parametrize(
    "text",
    [
        "1. d4 d5 2. c4 { Or: } ( 2. Nf3 Nf6 ) { That is quiet. } 2... e6 *",
        "1. e4 c5 2. Nf3 ( { Quieter is } 2. c3 ) { Black answers } 2... d6 *",
        "1. e4 ( 1. d4 ) { or } ( 1. c4 ) { are as good. } { Really. } *",
        "1. e4 e5 ( 1... c5 2. Nf3 ( 2. c3 ) { inner } 2... d6 ) { outer } 2. Nf3 *",
    ],
)
def test_a_comment_stays_behind_its_variation(text):
    assert movetext(exported(text)) == text


async def test_it_is_stored_so_and_outlives_the_variation(table):
    await begin(table, "1. e4 (1. d4) {or} (1. c4) {too} e5 *")
    await table.restart()
    study = await table.services.studies.find(by(ANN))
    assert movetext(write_study(study.source)) == "1. e4 ( 1. d4 ) { or } ( 1. c4 ) { too } 1... e5 *"
    study.tree.delete(study.tree.children(ROOT)[-1])
    assert movetext(write_study(study.source)) == "1. e4 ( 1. d4 ) { or } { too } 1... e5 *"


def chess_com(squares, key):
    return f"{squares};keyPressed;{key};opacity;0.8;persistent;false"


@pytest.mark.parametrize(
    ("comment", "arrows", "words", "kept"),
    [
        (f"[%c_arrow {chess_com('g1f3', 'none')}] Develop.", "Yg1f3", "Develop.", ""),
        (f"[%c_arrow\n{chess_com('g1f3', 'ctrl')},{chess_com('e2e4', 'shift')}]", "Rg1f3 Ge2e4", "", ""),
        ("[%c_arrow g1f3;keyPre\nssed;alt;from;g1;to;f3]", "Bg1f3", "", ""),
        (f"[%c_highlight {chess_com('d4', 'none')},\n{chess_com('e4', 'alt')}]", "Rd4 Be4", "", ""),
        ("[%c_effect e4;square;e4;type;Brilliant] Wow", "", "Wow", "[%c_effect e4;square;e4;type;Brilliant]"),
        ("[%CAl Gd2d4][%csl Re5]", "Gd2d4 Re5", "", ""),
        ("[%draw arrow,e2,e4,green][%draw full,d5,blue][%arrow g1 f3]", "Ge2e4 Bd5 Rg1f3", "", ""),
        ("[#] An open game.", "", "An open game.", "[#]"),
        ("Diagram [#]", "", "", "[#]"),
        ("Look. Diagram #", "", "Look.", "[#]"),
        ("[%mdl 32] [%evp 0,1,19,38] Qh7# is #1", "", "Qh7# is #1", "[%mdl 32] [%evp 0,1,19,38]"),
        ("[%evp " + "-123," * 500 + "0] Long", "", "Long", "[%evp " + "-123," * 500 + "0]"),
        ("Solid @@StartBracket@@ too @@EndBracket@@.", "", "Solid (too).", ""),
        ("One^013^010two<br />three <b>bold</b> \ue028f3", "", "One two three bold ♘f3", ""),
    ],
    ids=range(14),
)
def test_markup_is_drawn_or_kept_out_of_sight(comment, arrows, words, kept):
    tree = read_study(write_study(read_study(f"1. e4 {{{comment}}} *"))).tree
    node = tree.nodes[tree.children(ROOT)[0]]
    assert (set(node.arrows.split()), node.commands) == (set(arrows.split()), kept)
    assert " ".join(it.text for it in tree.comments.values()) == words


def test_no_mark_is_shown_as_a_number():
    assert [it for it in range(256) if "$" in marked("e4", str(it))] == []
    assert [marked("e4", it) for it in ("44", "11", "133", "37 36")] == ["e4 =/∞", "e4 =", "e4 ⇆", "e4 ↑"]


@pytest.mark.parametrize(
    ("tags", "flipped"),
    [
        ('[Orientation "black"]', True),
        ('[orientation "BLACK"]', True),
        ('[Orientation "white"]\n[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1"]', False),
        ('[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1"]', True),
    ],
)
async def test_the_board_faces_the_chapters_side(table, tags, flipped):
    assert (await begin(table, f'[Event "A"]\n{tags}\n\n*')).row.flipped == flipped


LONG = "A complete repertoire for Black against the king pawn, part 1"


@pytest.mark.parametrize(
    "tags",
    [
        f'[Event "{LONG}: NAME"][StudyName "{LONG}"][ChapterName "NAME"]',
        f'[Event "{LONG}: NAME"]',
        '[Event "League"][White "Ann"][Black "Bob"][ChapterName "NAME"]',
        '[Event "Caro: NAME"][Site "https://lichess.org/study/a/b"][White "Ann"][Black "NAME"]',
        '[Event "NAME"][White "Course"][Black "Author"]',
        f'[White "{LONG}"][Black "{LONG} - NAME"]',
    ],
)
def test_the_menu_names_each_chapter(tags):
    names = "Advance", "Exchange line"
    with pytest.raises(SeveralGames) as raised:
        read_study("".join(f"{tags.replace('NAME', it)}\n\n1. e4 c6 *\n\n" for it in names))
    assert [name in title for name, title in zip(names, raised.value.titles, strict=True)] == [True, True]


@pytest.mark.parametrize(
    ("pieces", "moves"),
    [
        ("8/pp3ppp/4p3/8/3P4/8/PP3PPP/8", "1. d5 exd5"),
        ("8/8/8/8/8/8/8/8", ""),
        ("8/8/8/8/3N4/8/8/8", "1. Nf5 -- 2. Ne7"),
        ("8/8/8/8/3K4/8/8/8", "1. Ke5"),
        ("k7/8/8/8/8/8/8/K3K3", ""),
        ("pppppppp/8/8/8/8/8/8/R7", "1. Rxa8"),
        ("8/pppppppp/8/8/8/8/PPPPPPPP/8", "1. e4"),
    ],
)
def test_a_diagram_is_a_study_with_no_result_but_no_game(pieces, moves):
    text = f'[FEN "{pieces} w - - 0 1"]\n\n{{ See }} {moves} *'
    written = exported(text)
    assert pieces in written
    assert movetext(written).split() == f"{{ See }} {moves} *".split()
    with pytest.raises(FenImpossible):
        read_pgn(text)


@pytest.mark.parametrize(
    "capture",
    [
        "exf6 en passant",
        "exf6 En Passant!",
        "exf6 en-passant",
        "exf6\nen\npassant",
        "exf6 (en passant)",
        "exf6 e.p.",
        "exf6 e. p.",
        "exf6ep",
        "exf6e.p.",
        "exf6 (e.p.)",
        "exf6! en passant",
        "exf6 i.p.",
        "exf6 앙파상",
        "e5xf6 enpassant",
    ],
)
@pytest.mark.parametrize("rest", ["", " Nxf6 4. d4"])
def test_en_passant_in_words(capture, rest):
    text = f"1. e4 d5 2. e5 f5 3. {capture}{rest}"
    played = ("e2e4", "d7d5", "e4e5", "f7f5", "e5f6", "g8f6", "d2d4")[: 7 if rest else 5]
    tree = read_study(text).tree
    assert read_pgn(text).line.moves == tree.line(tree.through(ROOT)[-1]).moves == played


@pytest.mark.parametrize(
    ("encoding", "name", "words"),
    [
        ("cp1251", "Орлов, Пётр", "Белые занимают центр и готовят атаку"),
        ("cp1251", "Іванчук, Василь", "Білі мають невелику перевагу в центрі"),
        ("koi8_r", "Орлов, Петр", "Белые занимают центр и готовят атаку"),
        ("cp1250", "Wiśniewski, Łukasz", "Białe mają przewagę i łatwą grę"),
        ("cp1250", "Dvořák, Jiří", "Bílý má převahu a černý těžkou obranu"),
        ("cp1252", "Hübner, Jörg", "Weiß steht besser und hält die Läufer"),
        ("cp1253", "Παπαδόπουλος", "Τα λευκά ελέγχουν το κέντρο"),
        ("cp1254", "Yılmaz, Çağrı", "Beyaz merkezi alıyor ve saldırıya başlıyor"),
        ("gbk", "丁立人", "白方占据中心并准备进攻"),
        ("cp932", "小島", "白は中央を支配して攻撃を準備する"),
        ("cp949", "김민수", "백이 중앙을 차지하고 공격을 준비한다"),
    ],
)
def test_a_code_page(encoding, name, words):
    source = read_study(f'[White "{name}"]\n[Result "*"]\n\n1. e4 {{{words}}} e5 *'.encode(encoding))
    assert (source.tags["White"], *(it.text for it in source.tree.comments.values())) == (name, words)
