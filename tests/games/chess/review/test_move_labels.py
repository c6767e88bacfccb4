"""Games that were once misjudged, at the full strength of a review; and the rules, on given evaluations."""

import io
import json
from pathlib import Path

import chess
import chess.pgn
import pytest

from bot.cogs.chess.screens.review import review_screen
from bot.text.chess import numbered
from games.chess.engine.evaluation import MATE, Evaluation
from games.chess.engine.stockfish import _scale_of
from games.chess.pgn.game import PgnGame
from games.chess.review import search_budget
from games.chess.review.report import judge
from games.chess.review.search_budget import backed_up, evaluate, find_rivals
from tests.games.chess.engine.support import needs_stockfish, played, with_stockfish

CASES = json.loads((Path(__file__).parent / "reviews.json").read_text(encoding="utf-8"))
SLIPS = {chess.pgn.NAG_DUBIOUS_MOVE, chess.pgn.NAG_MISTAKE, chess.pgn.NAG_BLUNDER}
BACK_RANK = "6k1/5ppp/8/8/8/1Q6/PPP5/1K1N4 b - - 0 1"


@needs_stockfish
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
@pytest.mark.slow
async def test_cases(case):
    line = played(case["moves"])
    async with with_stockfish() as engines:
        report = judge(line, await evaluate(line, engines, lambda done, total: None, person=None))
    for language in ("en", "ko"):
        file = review_screen(language, "", 1, PgnGame(line, {}, "*"), report, False).files[-1]
        game = chess.pgn.read_game(io.StringIO(file.data.decode()))
        nodes = {numbered(it.parent.board(), it.san()): it for it in game.mainline()}
        assert [move for move in case["sound"] if nodes[move].nags & SLIPS] == []
        for move, reply in case["explained"].items():
            assert reply in " ".join(nodes[move].comments)


@pytest.mark.parametrize(
    ("before", "kind"), [(300, "blunder"), (690, "blunder"), (800, "mistake"), (3000, "mistake")]
)
def test_allowing_a_short_mate_is_grave_however_lost_the_game_was(before, kind):
    (slip,) = judge(
        played("Kh8", BACK_RANK), [Evaluation(before, "h7h6"), Evaluation(MATE - 1, "b3b8")]
    ).slips
    assert (slip.kind, slip.reason.theme, slip.reason.line) == (kind, "backRankMate", "2. Qb8#")


@pytest.mark.parametrize(
    ("before", "after", "kinds"),
    [
        (MATE - 1, 600, ["blunder"]),
        (MATE - 1, 2000, ["inaccuracy"]),
        (MATE - 1, MATE - 2, ["inaccuracy"]),
        (MATE - 6, MATE - 7, []),
    ],
)
def test_a_missed_mate_is_reported_but_a_slower_long_one_is_not(before, after, kinds):
    line = played("Qa3", "7k/5ppp/8/8/8/1Q6/PPP5/1K1N3R w - - 0 2")
    assert [
        it.kind for it in judge(line, [Evaluation(before, "b3b8"), Evaluation(after, "h7h6")]).slips
    ] == kinds


@pytest.mark.parametrize(("score", "kinds"), [(-1500, ["inaccuracy"]), (1500, [])])
def test_a_piece_that_costs_no_chances_counts_for_the_loser_but_a_winner_may_give_one_back(score, kinds):
    line = played("Nh4", "6k1/7r/8/8/8/5N2/8/6K1 w - - 0 15")
    report = judge(line, [Evaluation(score, "g1g2 g8g7"), Evaluation(score - 20, "h7h4 g1g2")])
    assert [it.kind for it in report.slips] == kinds


def test_a_sacrifice_that_the_game_bears_out_is_praised_though_the_engine_missed_it():
    line = played("Qb8 Nxb8 Rd8", "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16")
    seen = [
        Evaluation(0, "b3e6"),
        Evaluation(-300, "d7b8"),
        Evaluation(MATE - 1, "d1d8"),
        Evaluation(MATE, ""),
    ]
    assert judge(line, seen).slips[0].kind == "blunder"
    report = judge(line, backed_up(line, seen))
    assert report.slips == ()
    assert [(it.kind, it.detail) for it in report.praise] == [("sacrifice", "16. Qb8+ Nxb8 17. Rd8#")]


def test_turning_points_are_a_sides_own():
    line = played("a3 a6 b3 b6 c3 c6 d3 d6")
    scores = [0, -70, 600, 500, 1500, 1500, 1500, 0, 900]
    report = judge(line, [Evaluation(it, "h7h6" if ply % 2 else "h2h3") for ply, it in enumerate(scores)])
    assert [it.ply for it in report.turning_points_of(None)] == [1, 6, 7]
    assert [it.ply for it in report.turning_points_of(chess.WHITE)] == [0, 6]


@needs_stockfish
async def test_an_only_move_is_praised_and_a_recapture_is_not():
    line = played("Nc7 Kd7 Nxa8", "r3k3/5ppp/8/PN6/8/8/5PPP/6K1 w - - 0 1")
    async with with_stockfish() as engines:
        evaluations = await evaluate(line, engines, lambda done, total: None, person=None)
        report = judge(line, evaluations, await find_rivals(line, evaluations, engines, person=None))
    assert [(it.played_san, it.kind) for it in report.praise] == [("Nc7+", "only-move")]


@needs_stockfish
@pytest.mark.parametrize(
    ("fen", "moves"),
    [
        ("7k/7p/8/8/8/8/6PP/R2Q3K b - - 0 40", "Kg7 Qe1 Kh8 Qd1 Kg7 Qe1 Kh8 Qd1"),
        ("8/8/8/4k3/8/8/8/R6K w - - 98 90", "Kg2 Ke4 Kg3"),
    ],
    ids=["repetition", "fifty moves"],
)
@pytest.mark.parametrize("decisive", [True, False])
async def test_a_draw_is_level_only_if_it_was_claimed(fen, moves, decisive, monkeypatch):
    for search in ("_GLANCE", "_LOOK", "_STARE"):
        monkeypatch.setattr(search_budget, search, 2000)
    line = played(moves, fen)
    async with with_stockfish() as engines:
        found = await evaluate(line, engines, lambda done, total: None, decisive=decisive, person=None)
    assert line.ending
    assert all(it.score > 300 for it in found) if decisive else found[-1].score == 0


class Scripted:
    """An engine that sees the second move as a blunder until it searches deeper."""

    def __init__(self, deeper, glance=500):
        self.deeper, self.glance, self.searches = deeper, glance, []

    def require_analysis(self, rules):
        pass

    async def assess(self, board, *, nodes, person):
        self.searches.append((board.ply(), nodes))
        score = 0 if board.ply() < 2 else self.glance if nodes == search_budget._GLANCE else self.deeper
        return [Evaluation(score, "h2h3" if board.turn else "h7h6")]


@pytest.mark.parametrize(("deeper", "kinds"), [(0, []), (500, ["blunder"])])
async def test_a_mistake_is_looked_at_again_even_with_no_budget_left(deeper, kinds, monkeypatch):
    monkeypatch.setattr(search_budget, "_BUDGET", 0)
    line, engine = played("a3 a6"), Scripted(deeper)
    report = judge(line, await evaluate(line, engine, lambda done, total: None, person=None))
    assert [it.kind for it in report.slips] == kinds
    assert sorted(engine.searches[3:]) == [(1, search_budget._LOOK), (2, search_budget._LOOK)]


@pytest.mark.parametrize(
    ("glance", "deeper", "is_doubted"), [(90, 0, True), (60, 200, True), (200, 200, False), (0, 0, False)]
)
async def test_a_deeper_search_goes_where_the_first_two_disagree(glance, deeper, is_doubted, monkeypatch):
    monkeypatch.setattr(search_budget, "_BUDGET", 10**6)
    engine = Scripted(deeper, glance)
    await evaluate(played("a3 a6"), engine, lambda done, total: None, person=None)
    assert ((1, search_budget._STARE) in engine.searches) == is_doubted


@pytest.mark.parametrize(("deeper", "is_studied"), [(60, False), (95, True), (130, False)])
async def test_a_move_just_short_of_a_mistake_is_searched_longest(deeper, is_studied, monkeypatch):
    monkeypatch.setattr(search_budget, "_BUDGET", 10**6)
    engine = Scripted(deeper, deeper)
    await evaluate(played("a3 a6"), engine, lambda done, total: None, person=None)
    assert ((1, search_budget._STUDY) in engine.searches) == is_studied


@pytest.mark.parametrize(
    ("name", "is_stretched"),
    [
        ("Stockfish 14.1", False),
        ("Stockfish 15", False),
        ("Stockfish 15.1", True),
        ("Stockfish 17", True),
        ("Stockfish dev-20250101-abcdef", True),
    ],
)
def test_only_a_renormalised_stockfish_has_its_scores_stretched(name, is_stretched):
    level, ahead, mate = (Evaluation(it, "").stretched(_scale_of(name)).score for it in (30, -300, MATE - 3))
    assert (level, ahead < -300, mate) == (30, is_stretched, MATE - 3)
