import sys

import chess
import psutil
import pytest

from bot.i18n.words import LANGUAGES, words
from games.chess.engine.engines import LevelNeedsStandardRules, ReviewNeedsStandardRules, StockfishMissing
from games.chess.engine.evaluation import MATE, Evaluation
from games.chess.engine.levels import LEVELS
from games.chess.rules.variants import RULES
from tests.games.chess.engine.support import needs_stockfish, played, running, with_stockfish


@pytest.mark.parametrize("rules", RULES)
async def test_what_each_level_and_review_require(rules):
    fits = rules in ("standard", "chess960")
    async with running(None) as engines:
        for level in (1, 2, 3):
            engines.require(level, rules)
        for level in (4, 5, 6, 7, 8):
            with pytest.raises(StockfishMissing if fits else LevelNeedsStandardRules):
                engines.require(level, rules)
        with pytest.raises(StockfishMissing if fits else ReviewNeedsStandardRules):
            engines.require_analysis(rules)


@pytest.mark.parametrize("language", LANGUAGES)
def test_levels_have_names_of_their_own_and_a_missing_stockfish_has_a_remedy(language):
    say = words(language)
    assert len({say(f"level-name-{level}") for level in LEVELS}) == 8
    assert "apt install stockfish" in say("error-stockfish-missing")


async def test_without_stockfish_there_are_moves_and_hints_but_no_analysis():
    line = played("f3 e5 g4")
    drop = played(fen="6rk/6pp/8/8/8/8/8/K7[N] w - - 0 1", rules="crazyhouse")
    async with running(None) as engines:
        assert {line.board.san(await engines.move(line, level, person=None)) for level in LEVELS} == {"Qh4#"}
        assert (await engines.hint(drop, person=None)).uci() == "N@f7"
        assert await engines.name() is None
        with pytest.raises(StockfishMissing):
            await engines.analyse(line.board, nodes=1, person=None)


@needs_stockfish
async def test_stockfish_plays_every_level_and_hints():
    line = played("e4 e5 Nf3 Qg5")
    castles = played(fen="2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1", rules="chess960")
    atomic = played(fen="4k3/3p4/8/8/8/8/8/3RK3 w - - 0 1", rules="atomic")
    async with with_stockfish() as engines:
        assert "Stockfish" in await engines.name()
        assert {line.board.san(await engines.move(line, level, person=None)) for level in range(4, 9)} == {
            "Nxg5"
        }
        assert castles.after(await engines.hint(castles, person=None)).last.san == "O-O-O#"
        assert (await engines.hint(atomic, person=None)).uci() == "d1d7"


@needs_stockfish
async def test_stockfish_knows_the_moves_that_can_be_repeated():
    line = played("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", "4k1n1/8/8/8/8/8/PPP5/QK4N1 w - - 0 1")
    async with with_stockfish() as engines:
        assert line.after(await engines.move(line, 6, person=None)).ending.reason == "repetition"


@needs_stockfish
async def test_analysis_is_best_first_and_does_not_depend_on_earlier_searches():
    board = played("e4 e5 Nf3 Nc6 Nxe5").board
    async with with_stockfish() as engines:
        found = await engines.analyse(board, nodes=5_000, multipv=3, person=None)
        assert await engines.analyse(board, nodes=5_000, multipv=3, person=None) == found
    assert found[0].line.startswith("c6e5")
    assert found[0].score < min(-200, found[1].score)
    assert found[1].score <= found[2].score


@needs_stockfish
async def test_mates_and_stalemates_are_scored_for_white():
    async with with_stockfish() as engines:
        assert await engines.analyse(played("f3 e5 g4").board, nodes=1_000, person=None) == [
            Evaluation(1 - MATE, "d8h4")
        ]
        assert await engines.analyse(played("f3 e5 g4 Qh4").board, nodes=1, person=None) == [
            Evaluation(-MATE, "")
        ]
        assert await engines.analyse(chess.Board("7k/8/6Q1/8/8/8/8/K7 b - - 0 1"), nodes=1, person=None) == [
            Evaluation(0, "")
        ]


@needs_stockfish
async def test_stockfish_answers_where_captures_alone_use_up_its_nodes():
    board = chess.Board("rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w - - 0 1")
    async with with_stockfish() as engines:
        found = await engines.analyse(board, nodes=LEVELS[4].nodes, multipv=LEVELS[4].candidates, person=None)
    assert board.is_legal(found[0].moves[0])


@needs_stockfish
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a priority for each thread")
async def test_every_thread_of_stockfish_yields_the_cpu():
    others = psutil.Process().children()
    async with with_stockfish() as engines:
        await engines.name()
        (stockfish,) = set(psutil.Process().children()) - set(others)
        priorities = {psutil.Process(thread.id).nice() for thread in stockfish.threads()}
    assert priorities == {min(psutil.Process().nice() + 10, 19)}
