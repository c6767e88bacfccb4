"""Pencil marks on a clue bridge, its hints in words, and its answer."""

import json

import pytest

from games.core.play_time import DAY
from tests.bot.club import ANN, BOB, MINA, is_error, labels, options
from tests.bot.cogs.bridge.test_clues import known_bridge
from tests.bot.cogs.bridge.test_solo import walk


async def test_marks_are_picked_or_typed_outlast_a_restart_and_are_walked(club):
    board = await known_bridge(club)
    await club.tap(ANN, board, "✏️ Pencil in U", "5U")
    assert "[   |   |   |   | ? ]\n[   |   |   |   |   ]" in board.content
    await club.restart()
    assert await club.suggest(ANN, "bridge move", "direction", "1=d, 2 D") == ["1D 2D"]
    await club.tap(BOB, board, "✏️ Pencil in U", "5-")
    marked = await walk(club, ["1=d, 2 D 3D 5U"])
    assert "[   |   |   |   | ? ]\n[ ? | ? | ? |   |   ]" in marked.content
    await club.tap(ANN, marked, "Walk DDD")
    assert "[   |   |   |   | ? ]\n[ O | O | O |   |   ]" in marked.content
    assert "Falls: 0 · hints: 0" in marked.content
    assert "1U" not in options(marked)


async def test_a_wrong_mark_is_not_given_away_and_one_off_the_bridge_is_refused(club):
    await known_bridge(club)
    assert "[ ? |   |   |   |   ]\n[   |" in (await walk(club, ["1U"])).content
    assert is_error(await walk(club, ["2D 11U"]), "no step 11")
    await walk(club, ["D"])
    assert is_error(await walk(club, ["1U"]), "known to be D")
    assert club.sql("SELECT trim(pencil) FROM clue_sheets") == [("U",)]


@pytest.mark.parametrize(
    ("user", "hint"),
    [
        (ANN, "As step 1 is U, by ① there is only one way: step 6 is U."),
        (MINA, "1번 칸은 U이므로 ① 단서에 맞는 길은 하나뿐입니다. 6번 칸은 U입니다."),
    ],
)
async def test_a_hint_spells_out_steps_that_lie_apart(club, user, hint):
    await club.do(user, "bridge clues", length="6")
    club.sql("UPDATE bridges SET path = 'UDDDDU'")
    club.sql("UPDATE clue_sheets SET clues = ?", json.dumps([(1, 6, "same", 1)]))
    assert hint in (await walk(club, ["U", "H"], user)).content


async def test_quitting_shows_the_answer(club):
    await known_bridge(club)
    ended = await club.do(ANN, "bridge quit")
    assert (
        "The way across was:\n```\n  1   2   3   4   5\n[   |   |   |   | O ]\n[ O | O | O | O |   ]"
        in ended.content
    )


@pytest.mark.parametrize(("days", "is_shown"), [(0, False), (1, True)])
async def test_a_daily_keeps_its_answer_while_its_day_lasts(club, days, is_shown):
    daily = await club.do(ANN, "bridge daily")
    assert "✏️ Pencil in D at…" in labels(daily)
    await club.wait(days * DAY)
    ended = await club.tap(ANN, await club.do(ANN, "bridge quit"), "Quit")
    assert ("The way across" in ended.content, "Result: failure" in ended.content) == (is_shown, True)
