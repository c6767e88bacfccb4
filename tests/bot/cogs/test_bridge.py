import asyncio
import copy

import pytest

from games.uptime import DAY
from tests.bot.club import ANN, BOB, CAT, MINA, MOD, is_error, labels, options, other, pinged


async def start(club, path, user=ANN):
    message = await club.do(user, "bridge start", length=str(len(path)))
    club.sql("UPDATE bridges SET path = ?", path)
    return message


async def walk(club, letters, user=ANN):
    for letter in letters:
        message = await club.do(user, "bridge move", direction=letter)
    return message


async def test_the_requirements_example_in_korean(club):
    assert (await start(club, "UDD", MINA)).content.startswith("다리 건너기 게임을 시작합니다.\n")
    assert "```\n[ O | X ]\n[   |   ]\n```" in (await walk(club, "UU", MINA)).content
    assert (await walk(club, "RUDD", BOB)).content == (
        "```\n최종 게임 결과\n[ O |   |   ]\n[   | O | O ]\n\n게임 성공 여부: 성공\n총 시도한 횟수: 2\n```"
    )


@pytest.mark.parametrize("length", ["2", "21", "+5", "1_0", "3.0", " ", "five", "-3"])
async def test_a_bad_length_starts_nothing(club, length):
    error = await club.do(MINA, "bridge start", length=length)
    assert is_error(error, "[ERROR] 다리 길이는 3부터 20 사이의 숫자여야 합니다.\n")
    assert is_error(await club.do(ANN, "bridge status"), "No bridge")


async def test_no_length_starts_five_and_asks_until_the_first_step(club):
    message = await club.do(ANN, "bridge start")
    assert len(club.bridge_path()) == 5
    assert options(message) == [str(length) for length in range(3, 21)]
    await club.tap(BOB, message, "Bridge length", "12")
    assert len(club.bridge_path()) == 12
    await walk(club, club.bridge_path()[0])
    assert is_error(await club.tap(ANN, message, "Bridge length", "3"))
    assert len(club.bridge_path()) == 12


async def test_a_wrong_letter_names_the_fix_shows_the_map_and_asks_again(club):
    await start(club, "UDD")
    await walk(club, "U")
    error = await club.do(ANN, "bridge move", direction="d")
    assert is_error(error, "capital letter D")
    assert "[ O ]\n[   ]\n\nChoose your next step" in error.content
    assert is_error(await walk(club, "R"), "U (up) or D (down)")
    assert is_error(await club.do(ANN, "bridge retry"), "only after a fall")
    assert is_error(await club.do(ANN, "bridge start"), "already in play")
    assert is_error(await walk(club, "UD"), "R (retry) or Q (quit)")


@pytest.mark.parametrize(
    ("typed", "meant"), [("u", "U"), ("up", "U"), ("위", "U"), ("아래", "D"), ("", "UD"), ("x", "")]
)
async def test_autocomplete_gives_capitals(club, typed, meant):
    assert await club.suggest(ANN, "bridge move", "direction", typed) == list(meant)


async def test_quit_reports_failure_with_the_fall(club):
    await start(club, "UDD", MINA)
    await walk(club, "D")
    assert await club.suggest(ANN, "bridge move", "direction") == ["R", "Q"]
    result = (await club.do(ANN, "bridge quit")).content
    assert "[   ]\n[ X ]\n\n게임 성공 여부: 실패\n총 시도한 횟수: 1" in result
    assert (await club.do(ANN, "bridge status")).content == result


async def test_buttons_edit_in_place_and_outlive_a_restart(club):
    message = await start(club, "UDD")
    before = copy.deepcopy(message)
    await club.restart()
    await club.tap(BOB, message, "D")
    assert labels(message) == ["R · Retry", "Q · Quit"]
    assert is_error(await club.tap(ANN, before, "U"), "[   ]\n[ X ]")
    for letter in "RUDD":
        await club.tap(ANN, message, letter)
    assert club.public() == [message]
    assert "success" in message.content


async def test_a_long_map_folds_into_rows_of_eight(club):
    await start(club, "U" * 10)
    assert "Fold" not in labels(await walk(club, "U" * 8))
    message = await walk(club, "U")
    await club.tap(ANN, message, "Fold")
    assert f"[{' O |' * 7} O ]\n[{'   |' * 7}   ]\n\n[ O ]\n[   ]" in message.content
    await club.tap(ANN, message, "Unfold")
    assert f"[{' O |' * 8} O ]" in message.content


async def test_nothing_sent_depends_on_the_hidden_path(club):
    seen = []
    for path in ("UUUUUU", "UDDDDD"):
        at = await club.channel()
        await club.do(ANN, "bridge start", at, length="6")
        club.sql("UPDATE bridges SET path = ?", path)
        message = await club.do(ANN, "bridge move", at, direction="U")
        seen.append((message.content, [it.split(":")[2:] for it in message.custom_ids]))
    assert seen[0] == seen[1]


async def test_of_two_presses_on_one_position_one_is_refused(club):
    message = await start(club, "UUU")
    frozen = copy.deepcopy(message)
    answers = await asyncio.gather(club.tap(ANN, frozen, "U"), club.tap(BOB, frozen, "U"))
    assert sorted(map(is_error, answers)) == [False, True]
    assert club.sql("SELECT position FROM bridges") == [(1,)]


async def party(club, *guests):
    lobby = await club.do(ANN, "bridge party", length="3")
    for guest in guests:
        await club.tap(guest, lobby, "Join")
    await club.tap(ANN, lobby, "Start")
    people = {user.id: user for user in (ANN, *guests)}
    return [people[it] for (it,) in club.sql("SELECT user_id FROM party_members ORDER BY place")]


async def test_a_party_goes_on_from_the_last_safe_step(club):
    first, second, third = await party(club, BOB, CAT)
    path = club.bridge_path()
    assert pinged(club.newest) == [first.id]
    assert is_error(await walk(club, path[0], second), "not your step")
    await walk(club, path[0], first)
    await club.tap(first, club.newest, other(path[1]))
    assert pinged(club.newest) == [second.id]
    await club.restart(down=DAY)
    result = await walk(club, path[1:], second)
    assert f"Winners: {second.name}, {third.name}" in result.content
    assert "Bridges crossed: 1" in (await club.do(third, "stats")).content
    assert "Bridges crossed: 0" in (await club.do(first, "stats")).content


async def test_a_minute_without_a_step_puts_a_player_out(club):
    first, second = await party(club, BOB)
    await club.wait(59)
    assert pinged(club.newest) == [first.id]
    await club.wait(1)
    assert "ran out of time" in club.newest.content
    assert pinged(club.newest) == [second.id]
    await club.wait(60)
    assert "The bridge wins" in club.newest.content
    assert not is_error(await club.do(ANN, "bridge start"))


async def test_a_lobby_is_the_channels_bridge_and_the_hosts_to_run(club):
    lobby = await club.do(ANN, "bridge party")
    assert is_error(await club.do(BOB, "bridge start"), "already in play")
    assert is_error(await walk(club, "U"), "not started")
    assert is_error(await club.tap(ANN, lobby, "Join"), "joined already")
    assert is_error(await club.tap(BOB, lobby, "Start"), "host")
    assert is_error(await club.do(BOB, "bridge quit"), "host")
    await club.tap(BOB, lobby, "Join")
    await club.tap(BOB, lobby, "Leave")
    assert BOB.name not in lobby.content
    assert "stopped" in (await club.do(MOD, "bridge quit")).content


async def test_a_forgotten_lobby_closes(club):
    lobby = await club.do(ANN, "bridge party")
    await club.wait(15 * 60)
    assert "closed" in lobby.content
    assert labels(lobby) == []


async def cross_daily(club, user, falls=0):
    message = await club.do(user, "bridge daily")
    path = club.bridge_path()
    for letter in (other(path[0]) + "R") * falls + path:
        await club.tap(user, message, letter)
    return message


async def test_the_daily_bridge_is_private_shared_and_hidden_on_a_retry(club):
    message = await club.do(ANN, "bridge daily")
    path = club.bridge_path()
    await club.tap(ANN, message, other(path[0]))
    assert "X" in message.content
    await club.tap(ANN, message, "R")
    await club.tap(ANN, message, path[0])
    assert "[" not in message.content
    assert "[ " not in (await club.do(ANN, "bridge move", direction="x")).content
    await club.do(BOB, "bridge daily")
    assert club.bridge_path() == path
    assert club.public() == []


async def test_one_daily_result_a_day_builds_a_streak(club):
    assert "streak: 1" in (await cross_daily(club, ANN)).content
    assert labels(await club.do(ANN, "bridge daily")) == ["Share", "Fold"]
    await club.wait(DAY)
    shared = await club.tap(ANN, await cross_daily(club, ANN, falls=2), "Share")
    assert not shared.ephemeral
    assert "Attempts: 3 · streak: 2" in shared.content
    assert "[" not in shared.content
    assert pinged(shared) == []
    await club.wait(2 * DAY)
    assert "streak: 1" in (await cross_daily(club, ANN)).content
    assert len(set(club.sql("SELECT path FROM bridges"))) == 3


async def test_the_bridge_leaderboard_ranks_streak_then_attempts(club):
    await cross_daily(club, CAT)
    await club.wait(DAY)
    for user, falls in ((ANN, 1), (BOB, 0), (CAT, 3)):
        await cross_daily(club, user, falls)
    text = (await club.do(ANN, "leaderboard", board="bridge")).content
    assert text.index(CAT.name) < text.index(BOB.name) < text.index(ANN.name)


async def test_a_damaged_bridge_frees_its_channel(club):
    await start(club, "U?D")
    assert is_error(await walk(club, "U"), "damaged")
    assert not is_error(await club.do(ANN, "bridge start"))


async def test_a_typed_step_goes_to_the_bridge_that_began_later_in_this_channel(club):
    await club.do(ANN, "bridge start")
    await club.do(BOB, "bridge daily")
    assert (await walk(club, "U", BOB)).ephemeral
    assert not (await walk(club, "U", ANN)).ephemeral
    assert is_error(await club.do(BOB, "bridge quit", await club.channel()), "No bridge")
