import math
import random
from collections import Counter

import chess
import pytest

from games.chess.engine import search
from games.chess.engine.aims import AIMS
from games.chess.engine.evaluation import MATE
from games.chess.engine.levels import LEVELS, BuiltIn, choose
from games.chess.engine.search import score_moves
from games.chess.rules.line import Line
from games.chess.rules.variants import RULES, start_fen
from tests.games.chess.engine.support import played


def move_at(level, line, rng):
    return choose(line.board, score_moves(line, LEVELS[level]), LEVELS[level].temperature, rng)


def candidates(line, level=LEVELS[3]):
    return {line.board.san(move) for move in score_moves(line, level)}


def random_game(rules, rng):
    line = Line.replay(rules, start_fen(rules, rng))
    while not line.ending and len(line.moves) < 200:
        yield line
        line = line.after(rng.choice(list(line.board.legal_moves)))


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr(search, "_BUDGET", 15_000)


def test_every_rule_set_has_an_aim():
    assert tuple(AIMS) == RULES


WINS_IN_ONE = [
    ("standard", "6k1/5ppp/8/8/8/1q6/P7/K3R3 w - - 0 1"),  # rather than take the queen
    ("standard", "6nb/5Ppk/7p/8/8/3P4/8/K5R1 w - - 0 1"),
    ("king-capture", "4k3/8/8/7Q/8/8/8/4K2r w - - 0 1"),
    ("chess960", "2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1"),  # castling mates
    ("crazyhouse", "6rk/6pp/8/8/8/8/8/K7[QRBNP] w - - 0 1"),
    ("atomic", "4k3/3p4/8/8/8/8/8/3RK3 w - - 0 1"),
    # Antichess is won only by the other side's move.
    ("horde", "4k3/8/8/8/8/8/r6P/8 b - - 0 1"),
    ("king-of-the-hill", "4k3/8/8/8/8/2K5/q7/R7 w - - 0 1"),
    ("racing-kings", "8/K7/8/8/8/8/7k/8 w - - 0 1"),
    ("three-check", "4k3/8/8/8/8/8/8/R3K3 w - - 1+3 0 1"),
]


@pytest.mark.parametrize("budget", [0, search._BUDGET])
@pytest.mark.parametrize(("rules", "fen"), WINS_IN_ONE)
def test_level_3_takes_a_win_in_one_whatever_its_budget(rules, fen, budget, monkeypatch):
    monkeypatch.setattr(search, "_BUDGET", budget)
    line = played(fen=fen, rules=rules)
    for seed in range(5):
        ending = line.after(move_at(3, line, random.Random(seed))).ending
        assert ending
        assert ending.winner == line.board.turn


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.usefixtures("small_budget")
def test_every_level_offers_only_legal_moves_and_leaves_the_line_alone(rules):
    positions = list(random_game(rules, random.Random(rules)))
    for line in [*positions[::50], positions[-1]]:
        fen = line.board.fen()
        for level in (1, 2, 3):
            moves = score_moves(line, LEVELS[level])
            assert moves
            assert all(map(line.board.is_legal, moves))
        assert line.board.fen() == fen


@pytest.mark.parametrize(
    ("rules", "fen", "right"),
    [
        ("standard", "r3k3/7p/8/1N6/8/8/7P/4K3 w - - 0 1", {"Nc7+"}),
        ("standard", "r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1", {"Re8+"}),
        ("king-capture", "4r2k/8/8/8/8/q7/1P6/4K3 w - - 0 1", {"Kd1", "Kd2", "Kf1", "Kf2"}),
        ("antichess", "8/8/8/8/8/p7/8/1R6 w - - 0 1", {"Rb2"}),
        ("king-of-the-hill", "k7/8/8/8/8/8/1K5p/7R w - - 0 1", {"Rxh2", "Kc3"}),
        ("racing-kings", "8/8/8/K6k/8/8/8/8 w - - 0 1", {"Ka6", "Kb6"}),
        ("crazyhouse", "q3k3/pp6/8/8/8/8/6PP/6K1[N] w - - 0 1", {"N@c7+"}),
    ],
)
def test_level_3_plays_for_the_aim_of_the_rules(rules, fen, right):
    line = played(fen=fen, rules=rules)
    assert line.board.san(move_at(3, line, random.Random(1))) in right


def test_level_3_does_not_allow_a_mate_in_one():
    line = played("e4 e5 Bc4 Nc6 Qh5")
    for san in candidates(line):
        board = line.after(line.board.parse_san(san)).board.copy()
        assert not any(map(board.gives_checkmate, list(board.legal_moves)))


def test_a_winning_side_avoids_stalemate_and_a_losing_side_repeats():
    assert "Qg6" not in candidates(played(fen="7k/8/8/8/8/8/8/K5Q1 w - - 0 1"), LEVELS[1])
    shuffled = played("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", "4k1n1/8/8/8/8/8/PPP5/QK4N1 w - - 0 1")
    assert candidates(shuffled, LEVELS[2]) == {"Ng8"}


@pytest.mark.parametrize("piece", "QR")
@pytest.mark.usefixtures("small_budget")
def test_level_3_mates_a_bare_king(piece):
    line, rng = played(fen=f"8/8/8/4k3/8/8/8/{piece}3K3 w - - 0 1"), random.Random(1)
    while not line.ending:
        line = line.after(move_at(3 if line.board.turn else 2, line, rng))
    assert line.ending.reason == "checkmate"


def test_the_budget_bounds_a_position_with_hundreds_of_moves(monkeypatch):
    pushes = Counter()
    push = chess.Board.push
    monkeypatch.setattr(chess.Board, "push", lambda board, move: (pushes.update("n"), push(board, move)))
    line = played(fen="r3k3/pppppp2/8/8/8/8/PPPPPP2/R3K3[QRBNPqrbnp] w - - 0 1", rules="crazyhouse")
    assert score_moves(line, BuiltIn(depth=50, captures=50, temperature=10))
    assert 0 < pushes["n"] < 20_000


def test_a_move_is_chosen_with_weight_exp_of_its_loss_over_the_temperature():
    board, rng = chess.Board(), random.Random(1)
    best, worse = list(board.legal_moves)[:2]
    counts = Counter(choose(board, {best: 30, worse: -20}, 50, rng) for _ in range(10_000))
    assert counts[best] / counts[worse] == pytest.approx(math.e, rel=0.05)


def test_the_shortest_mate_is_always_chosen():
    board, rng = chess.Board(), random.Random(1)
    short, long = list(board.legal_moves)[:2]
    assert {choose(board, {long: MATE - 2, short: MATE - 1}, 200, rng) for _ in range(50)} == {short}
