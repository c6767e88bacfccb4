"""Clue bridges, and the daily."""

import asyncio
import copy
import json
import re

import pytest

from games.bridge.clues.making import GRADES
from games.core.play_time import DAY
from tests.bot.club import ANN, BOB, CAT, MINA, is_error, labels, other, pinged
from tests.bot.cogs.bridge.test_solo import crossed, walk

PATH = "DDDDUUDUDD"
CLUES = [(1, 3, "ups", 0), (3, 7, "changes", 2), (3, 7, "ups", 2), (5, 8, "ups", 3), (7, 10, "ups", 1)]


async def known_bridge(club, user=ANN):
    await club.do(user, "bridge clues")
    club.sql("UPDATE bridges SET path = ?", PATH)
    club.sql("UPDATE clue_sheets SET clues = ?, grade = 'hard'", json.dumps(CLUES))
    return await club.do(user, "bridge status")


async def test_the_clues_are_shown_and_the_whole_path_can_be_typed_at_once(club):
    shown = (await known_bridge(club)).content
    assert "① Steps 1–3: no U\n② Steps 3–7: the row changes twice\n③ Steps 3–7: exactly 2 U" in shown
    await club.restart()
    assert await club.suggest(ANN, "bridge move", "direction", "dd, 위") == ["DDU"]
    assert is_error(await walk(club, ["ddu"]), "DDU")
    assert is_error(await walk(club, [PATH + "U"]), "11 steps, but the bridge has only 10")
    assert "Result: success\nTotal attempts: 1" in (await walk(club, ["DDDD UU, DUDD"])).content
    assert await crossed(club, ANN) == 1


async def test_a_hint_explains_the_next_deduction_and_marks_it(club):
    message = await known_bridge(club)
    await club.tap(ANN, message, "Hint")
    assert "By ① there is only one way: steps 1–3 are D." in message.content
    assert "[ * | * | * |   |   ]" in message.content
    while "Hint" in labels(message):
        await club.tap(ANN, message, "Hint")
    assert message.content.count(" * ") == len(PATH)
    assert is_error(await walk(club, ["hint"]), "nothing to hint")


async def test_a_fall_stops_the_steps_is_explained_and_can_be_gone_back_to(club):
    await known_bridge(club)
    message = await walk(club, ["DDUDU"])
    assert "You fell at step 3." in message.content
    assert "As steps 1, 2 are D, by ① there is only one way: step 3 is D." in message.content
    await club.tap(ANN, message, "Retry from step 3")
    assert "Total attempts: 2" in (await walk(club, [PATH[2:]])).content


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("user", [ANN, MINA], ids=["en", "ko"])
async def test_every_fall_on_the_longest_fits_a_message(club, user, grade):
    await club.do(user, "bridge clues", length="20", grade=grade)
    for safe in club.bridge_path():
        assert re.search(f"(is|are|칸은) {safe}", (await walk(club, other(safe), user)).content)
        await walk(club, "B" + safe, user)
    assert club.sql("SELECT state, attempts FROM bridges") == [("over", 21)]


async def test_a_grade_names_its_shortest_length(club):
    assert is_error(await club.do(ANN, "bridge clues", length="5", grade="hard"), "at least 6 steps")


async def test_damaged_clues_free_the_channel(club):
    await known_bridge(club)
    club.sql("UPDATE clue_sheets SET clues = ?", json.dumps([(1, 3, "ups", 1)]))
    assert is_error(await walk(club, "U"), "damaged")
    assert not is_error(await club.do(ANN, "bridge clues"))


async def cross_daily(club, user, falls=0, seconds=0):
    message = await club.do(user, "bridge daily")
    path = club.bridge_path()
    await club.wait(seconds)
    for letter in (other(path[0]) + "R") * falls + path:
        await club.tap(user, message, letter)
    return message


async def test_each_person_gets_their_own_daily_of_the_days_grade(club):
    await club.wait(3 * DAY)  # to a Monday
    week = []
    for _ in range(7):
        titles = {(await club.do(it, "bridge daily")).content.splitlines()[0] for it in (ANN, BOB)}
        (title,) = titles
        _, grade, length = title.split(" · ")
        week.append((GRADES.index(grade.lower()), int(length.split()[0])))
        await club.wait(DAY)
    assert week == sorted(set(week))
    assert len(set(club.sql("SELECT path FROM bridges"))) == 14
    assert club.public() == []


async def test_two_commands_at_once_make_one_daily(club):
    await asyncio.gather(club.do(ANN, "bridge daily"), club.do(ANN, "bridge daily"))
    assert club.sql("SELECT count(*) FROM bridges") == [(1,)]


async def test_one_daily_result_a_day_builds_a_streak(club):
    assert "streak: 1" in (await cross_daily(club, ANN)).content
    assert labels(await club.do(ANN, "bridge daily")) == ["Share", "Fold"]
    await club.wait(DAY)
    assert "streak: 2" in (await cross_daily(club, ANN)).content
    await club.wait(2 * DAY)
    assert "streak: 1" in (await cross_daily(club, ANN)).content


async def test_a_shared_result_gives_nothing_away_and_posts_once(club):
    result = copy.deepcopy(await cross_daily(club, ANN, falls=2, seconds=75))
    shared = await club.tap(ANN, result, "Share")
    assert "falls: 2 · hints: 0 · time: 1:15 · streak: 1" in shared.content
    assert "[" not in shared.content
    assert pinged(shared) == []
    await club.restart()
    assert is_error(await club.tap(ANN, result, "Share"), "already")
    assert club.public() == [shared]


async def ranked(club, board):
    lines = (await club.do(ANN, "leaderboard", board=board)).content.splitlines()[1:]
    named = [it.name for line in lines for it in (ANN, BOB, CAT) if f" {it.name} " in line]
    return named[:-1]  # the last line is the asker's own place


async def test_the_day_ranks_by_falls_then_time_and_streaks_rank_apart(club):
    await cross_daily(club, CAT)
    await club.wait(DAY)
    for user, falls, seconds in ((ANN, 0, 90), (BOB, 0, 30), (CAT, 1, 5)):
        await cross_daily(club, user, falls, seconds)
    assert await ranked(club, "bridge") == ["bob", "ann", "cat"]
    assert (await ranked(club, "bridge-streaks"))[0] == "cat"


async def test_a_hint_on_the_daily_counts_as_a_fall(club):
    await club.tap(ANN, await club.do(ANN, "bridge daily"), "Hint")
    await walk(club, [club.bridge_path()])
    await cross_daily(club, BOB, seconds=600)
    assert await ranked(club, "bridge") == ["bob", "ann"]


@pytest.mark.parametrize("daily_first", [True, False])
async def test_a_typed_step_goes_to_the_open_daily_and_not_to_anothers_bridge(club, daily_first):
    starts = [(BOB, "bridge daily"), (ANN, "bridge start")]
    for user, command in starts if daily_first else reversed(starts):
        await club.do(user, command)
    assert (await walk(club, "U", BOB)).ephemeral
    assert club.sql("SELECT version FROM bridges WHERE mode = 'solo'") == [(0,)]
    assert not (await walk(club, "U", ANN)).ephemeral
    assert is_error(await club.do(BOB, "bridge quit", await club.channel()), "No bridge")


async def test_typed_steps_follow_the_bridge_that_was_last_turned_to(club):
    await club.do(BOB, "bridge daily")
    public = await club.do(ANN, "bridge start")
    await club.tap(BOB, public, club.bridge_path()[0])
    assert not (await walk(club, "U", BOB)).ephemeral
    await club.do(BOB, "bridge daily")
    assert (await walk(club, "U", BOB)).ephemeral


async def test_quitting_a_daily_asks_first(club):
    await cross_daily(club, ANN)
    await club.wait(DAY)
    await club.do(ANN, "bridge daily")
    question = await club.do(ANN, "bridge quit")
    assert "your streak ends" in question.content
    assert "Hint" in labels(await club.tap(ANN, question, "Cancel"))
    ended = await club.tap(ANN, await club.do(ANN, "bridge quit"), "Quit")
    assert "Result: failure" in ended.content
    assert "streak: 0" in ended.content
    assert club.public() == []
