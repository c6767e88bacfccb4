import json
import math

import chess
import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.chess.engine.engines import ReviewNeedsStandardRules
from games.chess.engine.evaluation import MATE, Evaluation
from games.chess.review import search_budget
from games.chess.review.report import judge, missed_wins
from games.chess.review.search_budget import evaluate
from tests.games.chess.engine.support import needs_stockfish, played, running, with_stockfish

SHUFFLE = "a3 a6 b3 b6 c3 c6 d3 d6"


def judged(moves, chances):
    """Judges `moves` as if White had these chances, and the h-pawn's step were always best."""
    scores = [round(2 * math.atanh(chance / 50 - 1) / 0.00368208) for chance in chances]
    evaluations = [Evaluation(score, "h7h6" if ply % 2 else "h2h3 h7h6") for ply, score in enumerate(scores)]
    return judge(played(moves), evaluations)


async def reviewed(line, engines):
    return judge(line, await evaluate(line, engines, lambda done, total: None, person=None))


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    for name, nodes in (("_GLANCE", 3_000), ("_LOOK", 6_000), ("_STARE", 12_000), ("_BUDGET", 8_000)):
        monkeypatch.setattr(search_budget, name, nodes)
    monkeypatch.setattr(search_budget, "_STUDY", 24_000)


def test_the_stored_form_is_fixed():
    stored = '[[35, "e2e4 e7e5"], [-99998, "d8h4"], [-100000, ""]]'
    evaluations = [Evaluation(*row) for row in json.loads(stored)]
    assert json.dumps(evaluations) == stored
    assert [evaluation.mate_for(chess.BLACK) for evaluation in evaluations] == [None, 2, 0]
    assert [round(evaluation.chances_for(chess.WHITE)) for evaluation in evaluations] == [53, 0, 0]


@pytest.mark.parametrize(
    ("lost", "kinds"),
    [
        (-20, []),
        (4.8, []),
        (5.2, ["inaccuracy"]),
        (9.8, ["inaccuracy"]),
        (10.2, ["mistake"]),
        (14.8, ["mistake"]),
        (15.2, ["blunder"]),
    ],
)
def test_a_slip_is_named_by_the_chances_it_loses_for_either_side(lost, kinds):
    assert [slip.kind for slip in judged("a3", [50, 50 - lost]).slips] == kinds
    assert [slip.kind for slip in judged("a3 a6", [50, 50, 50 + lost]).slips] == kinds


def test_a_slip_tells_the_better_move_and_the_movers_chances():
    (slip,) = judged("a3 a6", [40, 40, 80]).slips
    near = [pytest.approx(chances, abs=0.1) for chances in (60, 20)]
    assert slip[:9] == (1, chess.BLACK, "blunder", "a6", "h7h6", "h6", ("h7h6",), *near)


def test_the_best_move_is_never_a_slip():
    report = judged("h3", [50, 5])
    assert report.slips == ()
    assert report.accuracy == {chess.WHITE: pytest.approx(100), chess.BLACK: None}


def test_turning_points_are_the_three_biggest_slips_in_game_order():
    report = judged(SHUFFLE, [50, 44, 64, 53, 93, 93, 93, 63, 63])
    assert [slip.ply for slip in report.slips] == [0, 1, 2, 3, 6]
    assert [slip.ply for slip in report.turning_points_of(None)] == [1, 3, 6]


def test_accuracy_weighs_a_move_by_how_much_the_game_swung():
    # White's moves score 100, 100, 100 and 25.8, and weigh 0.5, 0.5, 0.5 and 12: the means are 34.0 and 58.2.
    accuracy = judged(SHUFFLE, [50] * 7 + [20, 20]).accuracy
    assert accuracy == pytest.approx({chess.WHITE: 46.1, chess.BLACK: 100}, abs=0.1)


@given(st.lists(st.integers(-MATE, MATE) | st.integers(-900, 900), min_size=9, max_size=9))
def test_figures_stay_between_0_and_100(scores):
    evaluations = [Evaluation(score, "h7h6" if ply % 2 else "h2h3") for ply, score in enumerate(scores)]
    report = judge(played(SHUFFLE), evaluations)
    assert all(0 <= figure <= 100 for figure in [*report.chances, *report.accuracy.values()])


async def test_other_rules_are_refused():
    async with running(None) as engines:
        with pytest.raises(ReviewNeedsStandardRules):
            await reviewed(played(rules="atomic"), engines)


@needs_stockfish
async def test_a_game_that_ends_in_mate():
    line, steps = played("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"), []
    async with with_stockfish() as engines:
        report = judge(line, await evaluate(line, engines, lambda *step: steps.append(step), person=None))
    assert steps == [(done, 8) for done in range(1, 9)]
    assert report.chances[-2:] == (100, 100)
    assert [(slip.ply, slip.played_san) for slip in report.slips if slip.kind == "blunder"] == [(5, "Nf6")]
    assert report.accuracy[chess.WHITE] > report.accuracy[chess.BLACK]


@needs_stockfish
@pytest.mark.parametrize(
    ("moves", "fen"),
    [
        ("Qg6", "7k/8/8/8/8/8/8/K5Q1 w - - 0 1"),
        ("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "4k1n1/8/8/8/8/8/PPP5/QK4N1 w - - 0 1"),
        ("Kb1", "7k/8/8/8/8/8/P7/K5Q1 w - - 99 80"),
    ],
    ids=["stalemate", "repetition", "fifty moves"],
)
async def test_letting_a_won_game_be_drawn_is_a_blunder(moves, fen):
    async with with_stockfish() as engines:
        report = await reviewed(played(moves, fen), engines)
    assert report.chances[-1] == 50
    assert (report.slips[-1].color, report.slips[-1].kind) == (chess.WHITE, "blunder")


@needs_stockfish
async def test_a_game_without_moves():
    async with with_stockfish() as engines:
        report = await reviewed(played(), engines)
        assert await missed_wins(played(), report, chess.WHITE, engines, person=None) == []
    assert len(report.chances) == 1
    assert report[1:] == ({chess.WHITE: None, chess.BLACK: None}, (), ())
    assert report.turning_points_of(None) == ()


@needs_stockfish
async def test_chess960_castling_can_be_the_played_or_the_better_move():
    fen = "2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1"
    async with with_stockfish() as engines:
        assert (await reviewed(played("O-O-O", fen, "chess960"), engines)).slips == ()
        (slip,) = (await reviewed(played("Ra2", fen, "chess960"), engines)).slips
    assert (slip.better_uci, slip.better_san) == ("b1a1", "O-O-O#")


@needs_stockfish
@pytest.mark.parametrize("rules", ["standard", "chess960"])
async def test_a_missed_win_becomes_that_sides_puzzle_once(rules):
    line = played("e4 e5 Bc4 Nc6 Qf3 a6 a3 a5 h3 Nf6", rules=rules)
    async with with_stockfish() as engines:
        report = await reviewed(line, engines)
        (puzzle,) = await missed_wins(line, report, chess.WHITE, engines, person=None)
        assert await missed_wins(line, report, chess.BLACK, engines, person=None) == []
    assert puzzle.moves[1:] == ("f3f7",)
    assert "mateIn1" in puzzle.themes
    assert chess.Board(puzzle.fen).is_valid()


@needs_stockfish
async def test_a_missed_mate_counts_even_when_it_cost_little():
    line = played("Kh8 Qa3", "6k1/5ppp/8/8/8/1Q6/PPP5/1K1N3R b - - 0 1")
    async with with_stockfish() as engines:
        report = judge(
            line, [Evaluation(2000, "h7h6"), Evaluation(MATE - 1, "b3b8"), Evaluation(2000, "h7h6")]
        )
        assert [(it.kind, it.reason.kind) for it in report.slips] == [
            ("mistake", "allows"),
            ("inaccuracy", "misses"),
        ]
        assert [
            puzzle.moves for puzzle in await missed_wins(line, report, chess.WHITE, engines, person=None)
        ] == [("g8h8", "b3b8")]


@needs_stockfish
async def test_a_piece_left_untaken_becomes_a_puzzle():
    line = played("d4 d6 Qd3 a6 Qxh7 a5")
    async with with_stockfish() as engines:
        puzzles = await missed_wins(line, await reviewed(line, engines), chess.BLACK, engines, person=None)
    assert [puzzle.moves for puzzle in puzzles] == [("d3h7", "h8h7")]
