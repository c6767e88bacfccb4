"""A pass in a study's line, and the way out of a study that cannot be drawn."""

import pytest

from bot.cogs.study.screens import board as screens
from games.chess.engine.stockfish import find_stockfish
from tests.bot.club import ANN, BOB, is_error, labels


@pytest.mark.parametrize(
    ("rules", "moves"),
    [("standard", "a4 h5 Ra3 --"), ("standard", "-- " * 10), ("crazyhouse", "-- e5")],
)
async def test_a_line_with_a_pass_is_shown_exported_and_ended(club, rules, moves):
    await club.do(ANN, "study start", rules=rules)
    assert "--" in (await club.do(ANN, "study move", moves=moves)).content
    await club.restart()
    assert not is_error(await club.do(ANN, "study show"))
    board = await club.do(ANN, "study arrow", squares="e2e4")
    assert board.files
    assert not is_error(await club.tap(ANN, board, "More"))
    assert await club.suggest(ANN, "study move", "moves")
    assert not is_error(await club.do(ANN, "study export", format="fen"))
    file = (await club.do(ANN, "study export")).files[0]
    assert "Resume" in labels(await club.do(ANN, "study end"))
    assert not is_error(await club.do(BOB, "study start", file=file))
    assert "--" in (await club.do(BOB, "study show")).content


@pytest.mark.skipif(not find_stockfish(None), reason="needs Stockfish")
async def test_the_engine_evaluates_after_a_pass(strong_club):
    await strong_club.do(ANN, "study start")
    await strong_club.do(ANN, "study move", moves="e4 -- Bc4 -- Qh5 --")
    assert "`#1` 4. " in (await strong_club.do(ANN, "study evaluate")).content


async def test_a_study_that_cannot_be_drawn_can_be_ended(club, monkeypatch):
    await club.do(ANN, "study start")
    with monkeypatch.context() as broken:
        broken.setattr(screens, "opening_name", lambda say, line: {}[line])
        assert is_error(await club.do(ANN, "study move", moves="e4"))
        ended = await club.do(ANN, "study end")
        assert (ended.ephemeral, "ended" in ended.content) == (False, True)
    assert club.sql("SELECT * FROM letters") == []
    assert not is_error(await club.do(BOB, "study start"))
    club.logged.clear()
