import asyncio
import copy

import pytest

from tests.bot.club import ANN, BOB, CAT, MINA, MOD, is_error, labels, options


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


async def test_a_damaged_bridge_frees_its_channel(club):
    await start(club, "U?D")
    assert is_error(await walk(club, "U"), "damaged")
    assert not is_error(await club.do(ANN, "bridge start"))


async def crossed(club, user):
    shown = (await club.do(user, "stats")).content.partition("Bridges crossed: ")[2]
    return int(shown.split()[0]) if shown else 0


async def test_the_last_step_does_not_take_anothers_crossing(club):
    await start(club, "UDD")
    await walk(club, "UD")
    assert "success" in (await walk(club, "D", BOB)).content
    assert (await crossed(club, ANN), await crossed(club, BOB)) == (1, 0)


async def test_walking_known_steps_again_earns_nothing(club):
    await start(club, "UDDU")
    await walk(club, "UDU", BOB)
    await walk(club, "RUDDU", CAT)
    assert [await crossed(club, it) for it in (ANN, BOB, CAT)] == [0, 1, 0]


async def test_a_passer_by_cannot_quit_it_until_it_is_idle_and_is_then_asked(club):
    await start(club, "UDD")
    fallen = await walk(club, "D")
    assert is_error(await club.do(BOB, "bridge quit"), "someone else's bridge")
    assert is_error(await club.tap(BOB, fallen, "Q"), "someone else's bridge")
    assert labels(await club.do(MOD, "bridge quit")) == ["Quit", "Cancel"]
    await club.wait(15 * 60)
    question = await club.do(BOB, "bridge quit")
    assert club.sql("SELECT state FROM bridges") == [("live",)]
    await club.tap(BOB, question, "Quit")
    assert "Result: failure" in club.newest.content


async def test_an_untouched_bridge_gives_way(club):
    first = await start(club, "UDD")
    await club.wait(15 * 60 - 1)
    assert is_error(await club.do(BOB, "bridge start"), "already in play")
    await club.wait(1)
    assert not is_error(await club.do(BOB, "bridge start"))
    assert "made way" in first.content
    assert club.sql("SELECT state FROM bridges") == [("over",), ("live",)]


@pytest.mark.parametrize(("before", "attempts"), [("", 1), ("DR", 2)])
async def test_quitting_with_no_step_prints_no_empty_map(club, before, attempts):
    await start(club, "UDD")
    if before:
        await walk(club, before)
    shown = (await club.do(ANN, "bridge quit")).content
    assert shown == f"```\nFinal result\n\nResult: failure\nTotal attempts: {attempts}\n```"


async def test_going_back_to_the_fall_crosses_twenty_in_sixty_taps_at_worst(club):
    message = await start(club, "D" * 20)
    await club.tap(ANN, message, "U")
    assert labels(message) == ["R · Retry", "Q · Quit"]
    for label in "RD":
        await club.tap(ANN, message, label)
    for step in range(2, 21):
        for label in ("U", f"Retry from step {step}", "D"):
            await club.tap(ANN, message, label)
    assert "Result: success\nTotal attempts: 21" in message.content


async def test_retry_back_goes_to_the_furthest_fall(club):
    await start(club, "UDDU")
    await walk(club, "UDURD")
    assert "2 of 4 steps · attempt 3" in (await club.do(ANN, "bridge retry", back=True)).content


async def test_a_result_is_its_code_block_alone_and_offers_another_bridge(club):
    await club.do(ANN, "bridge start", length="3")
    result = await walk(club, club.bridge_path())
    assert (result.content.endswith("```"), result.unseen) == (True, "")
    again = await club.tap(BOB, result, "New bridge")
    assert (again is not result, "0 of 3" in again.content) == (True, True)
