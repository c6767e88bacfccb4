"""Studies in and out as PGN. python-chess is the second opinion on what is written."""

import io
import pickle
import random

import chess.pgn
import pytest

from games.chess.pgn.reading import read_pgn
from games.chess.pgn.refusals import PgnBadMove, PgnTooDeep, PgnUnbalanced, SeveralGames
from games.chess.rules.variants import RULES, new_board, start_fen
from games.core.refusal import Refusal
from games.study.marks import marked, marks_in, toggled
from games.study.reading import Source, read_study
from games.study.tree import ROOT, StudyTooLarge, Tree
from games.study.writing import write_study
from tests.games.study.support import movetext, outline, peers_outline

WORDS = [
    *("좋은", "수", "1-0", "White resigns", "(", ")", "[", "]", ";", "%", "$1", "1. d4", '"', "```", "*"),
    *('[Event "x"]', "<@1>", "@everyone", "🙂", "https://lichess.org/abc", "e4!", "0-0", chess.STARTING_FEN),
    "8/8/8/4k3/8/8/4P3/4K3 w - - 0 1",
]


def random_tree(rng, rules, size=30):
    tree = Tree(rules, start_fen(rules, rng))
    boards = {ROOT: new_board(rules, tree.start_fen)}
    for _ in range(rng.randrange(size)):
        parent = rng.choice([max(boards), rng.choice(list(boards))])
        if moves := list(boards[parent].legal_moves):
            node = tree.play(parent, boards[parent], [move := rng.choice(moves)], None)
            boards[node] = boards[parent].copy()
            boards[node].push(move)
    for node in rng.choices(list(boards), k=3):
        tree.promote(node)
    for node in boards:
        while rng.random() < 0.3:
            before = tree.siblings(node)[0] != node and not tree.comments_on(node) and rng.random() < 0.5
            tree.say(node, " ".join(rng.choices(WORDS, k=rng.randint(1, 20))), None, before_move=before)
        rings = [rng.choice("GRBY") + it for it in rng.sample(chess.SQUARE_NAMES, rng.randrange(3))]
        arrows = [rng.choice("GRBY") + "".join(rng.sample(chess.SQUARE_NAMES, 2))] * rng.randrange(2)
        tree.nodes[node] = tree.nodes[node]._replace(
            marks=" ".join(map(str, rng.sample(range(1, 256), rng.randrange(3) if node else 0))),
            arrows=" ".join(rings + arrows),
            commands=rng.choice(["", "[%clk 0:01:02.5]", "[%eval #-3] [%emt 0:00:01]"]),
        )
    return tree


@pytest.mark.parametrize("rules", RULES)
def test_any_tree_comes_back_as_it_was_written(rules):
    for seed in range(40 if rules == "standard" else 5):
        tree = random_tree(random.Random(seed), rules)
        text = write_study(Source(tree, {"Event": 'A "quoted" one'}))
        again = pickle.loads(pickle.dumps(read_study(text)))
        assert (again.tree.rules, again.tree.start_fen) == (rules, tree.start_fen)
        assert outline(again.tree) == outline(tree), text
        assert write_study(again._replace(result="*")) == text


def test_another_program_reads_the_same_tree():
    for seed in range(25):
        tree = random_tree(random.Random(seed), "standard")
        game = chess.pgn.read_game(io.StringIO(write_study(Source(tree, {}))))
        assert not game.errors
        assert peers_outline(game) == outline(tree, for_peer=True)


def test_what_another_program_writes_is_read_whole():
    for seed in range(25):
        tree = random_tree(random.Random(seed), "standard")
        game = chess.pgn.read_game(io.StringIO(write_study(Source(tree, {}))))
        assert outline(read_study(str(game)).tree, for_peer=True) == outline(tree, for_peer=True)


@pytest.mark.parametrize(
    "text",
    [
        "} 1. d4 {",
        "[%cal Ge2e4]",
        "&nbsp; &#125; 2. Ke2",
        'a\n\n[Event "b"]\n\n1. d4',
        "x" * 80 + " % y",
        "\\",
        "1\\. \\",
    ],
)
def test_a_comment_cannot_break_out(text):
    tree = read_study("1. e4 e5 (1... c5)").tree
    for node in list(tree.nodes):
        tree.say(node, text, 1)
    again = read_study(write_study(Source(tree, {}))).tree
    assert [(it.san, it.arrows) for it in again.nodes.values()] == [
        ("", ""),
        ("e4", ""),
        ("e5", ""),
        ("c5", ""),
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1. e4!? e5?? 2. Nf3 ± Nc6 +-", "1. e4 $5 e5 $4 2. Nf3 $16 Nc6 $18 *"),
        ("1. e4 Z0 2. d4 (2. -- e5)", "1. e4 -- 2. d4 ( 2. -- e5 ) *"),
        ("1.e4$1$14 e5", "1. e4 $1 $14 e5 *"),
        ("{a} 1. e4 {b} {c} ({d} 1. d4 {e})", "{ a } 1. e4 { b } { c } ( { d } 1. d4 { e } ) *"),
        ("1. e4 ; first\ne5 (1... c5 ; sharp\n)", "1. e4 { first } 1... e5 ( 1... c5 { sharp } ) *"),
        ("1. e4 (1. d4 (1. c4)) (1. e4)", "1. e4 ( 1. d4 ) ( 1. c4 ) ( 1. e4 ) *"),
        ("1. e4 (1... c5 2. Nf3) e5", "1. e4 e5 ( 1... c5 2. Nf3 ) *"),
        ("1. e4 e5 [1... c5; 1... e6 2. d4] 2. f4", "1. e4 e5 ( 1... c5 ) ( 1... e6 2. d4 ) 2. f4 *"),
        ("1. e4 (best by test) e5 (see game 3)", "1. e4 { (best by test) } 1... e5 { (see game 3) } *"),
        ("1. e4 (1. d4 and White is fine)", "1. e4 ( 1. d4 { and White is fine } ) *"),
        ("1. e4 ({only words}) () e5", "1. e4 { only words } 1... e5 *"),
        ("1. e4 e5 Black resigns", "1. e4 e5 { Black resigns } 1-0"),
        ("1. e2 e4! e7 e5 (c7 c5?)", "1. e4 $1 e5 ( 1... c5 $2 ) *"),
        ("1. e4 1-0 {on time}", "1. e4 { on time } 1-0"),
        ("1. e4 {[%cal Ge2e4, Oa1a2] x [%csl Rd5]}", "1. e4 { [%csl Rd5] [%cal Ge2e4] [%cal Oa1a2] x } *"),
        ('[Event "e"]\n\n{ Only words. }', "{ Only words. } *"),
        ('[FEN "4k3/8/8/8/8/8/8/4K2R w K - 0 9"]\n9. Rh2 (O-O) Kd7', "9. Rh2 ( 9. O-O ) 9... Kd7 *"),
        (
            '[FEN "4k3/8/8/8/8/8/8/4K2R b K - 0 9"]\n1... Kd7 (1... Ke7 2. Rh2)',
            "9... Kd7 ( 9... Ke7 10. Rh2 ) *",
        ),
    ],
)
def test_annotations_as_people_write_them(text, expected):
    assert movetext(write_study(read_study(text))) == expected


@pytest.mark.parametrize(
    ("text", "refusal", "facts"),
    [
        ("1. e4 e5 (1... c5 2. Ke3)", PgnBadMove, {"move": "2.", "text": "Ke3", "problem": "illegal"}),
        ("1. e4 e5 (1... c5 2. Zz9 d6)", PgnBadMove, {"move": "2.", "text": "Zz9", "problem": "unreadable"}),
        ("1. e4 f5 2. d4 (2. Qh5+ --)", PgnBadMove, {"move": "2...", "text": "--", "problem": "pass"}),
        ("1. e4 e5 (1... c5", PgnUnbalanced, {"move": "2.", "what": "variation"}),
        ("1. e4 " + "(1. d4 " * 60 + ")" * 60, PgnTooDeep, {"levels": 50}),
        ("Nf3 Nf6 Ng1 Ng8 " * 151, StudyTooLarge, {"what": "line", "limit": 600}),
        ("1. e4 " + "{a} " * 10_001, StudyTooLarge, {"what": "comments", "limit": 10_000}),
        ("1. e4 {" + "a" * 400_001 + "}", StudyTooLarge, {"what": "text", "limit": 400_000}),
    ],
    ids=range(8),
)
def test_nothing_is_skipped_in_silence(text, refusal, facts):
    with pytest.raises(refusal) as raised:
        read_study(text)
    assert raised.value.facts == facts


def test_each_game_of_a_file_keeps_its_own_remarks():
    games = "{one} 1. e4 (1. d4) * {two}", "{three} 1. c4 (1. Ke2) *", "1. g3 $1 *"
    text = "".join(f'[Event "?"]\n\n{it}\n\n' for it in games)
    with pytest.raises(SeveralGames):
        read_study(text)
    assert movetext(write_study(read_study(text, 1))) == "{ one } 1. e4 ( 1. d4 ) { two } *"
    assert movetext(write_study(read_study(text, 3))) == "1. g3 $1 *"


def test_a_damaged_file_is_refused_or_has_the_plain_readers_main_line():
    rng, read = random.Random(1), 0
    for _ in range(150):
        text = list(write_study(Source(random_tree(rng, "standard", size=8), {})))
        for _ in range(rng.randint(1, 3)):
            place = rng.randrange(120, len(text) + 1) if len(text) > 120 else 0
            text[place : place + rng.randrange(3)] = rng.choice(["", *"(){}[];$\n", " 1-0 ", "(e4)", " 2) "])
        try:
            source = read_study(text := "".join(text))
        except Refusal:
            continue
        read += 1
        tree, plain = source.tree, read_pgn(text).line.moves
        assert tuple(tree.nodes[it].move for it in tree.onward(ROOT))[: len(plain)] == plain
        assert len(read_study(write_study(source)).tree.nodes) == len(tree.nodes)
    assert read > 50


@pytest.mark.parametrize(
    ("word", "marks"),
    [
        ("e8=N", []),
        ("e8N!", [1]),
        ("Qh5+", []),
        ("Qh5+-", [18]),
        ("O-O+!?", [5]),
        ("Nf3N", [146]),
        ("what?", []),
        ("=", [10]),
    ],
)
def test_marks_are_told_from_the_move(word, marks):
    assert marks_in(word) == marks


def test_a_mark_takes_the_place_of_its_rivals_only():
    assert toggled("1 14 146", 4) == "4 14 146"
    assert toggled("4 14", 14) == "4"
    assert marked("Nf3", "16 5 200") == "Nf3!? ±"
