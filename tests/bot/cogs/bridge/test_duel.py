import copy

import pytest

from games.bridge.clues.making import GRADES
from games.bridge.duel.rules import MOST_ROUNDS
from games.core.play_time import DAY
from tests.bot.club import ANN, BOB, CAT, MINA, is_error, labels, pinged
from tests.wire import User

FOR_BOB, FOR_ANN = "UUDD", "DUDU"


async def send(club, user, path):
    answer = await club.do(user, "bridge move", direction=path)
    assert answer.ephemeral
    return answer


async def accepted(club, length="4"):
    return await club.tap(BOB, await club.do(ANN, "bridge duel", opponent=BOB, length=length), "Accept")


async def built(club):
    await accepted(club)
    await send(club, ANN, FOR_BOB)
    await send(club, BOB, FOR_ANN)


async def record(club, user, whom="people"):
    return (await club.do(user, "stats")).content.partition(f"duels with {whom}: ")[2].partition("\n")[0]


async def test_each_learns_only_a_count_and_the_first_across_wins(club):
    await built(club)
    assert "Waiting for bob" in (await send(club, ANN, "UUUU")).content
    assert is_error(await send(club, ANN, FOR_ANN), "already")
    await club.restart(down=DAY)
    assert "1. UUUD  3/4" in (await send(club, BOB, "UUUD")).content
    assert f"<@{ANN.id}> `2`\nbob `3`" in club.newest.content
    assert pinged(club.newest) == [ANN.id]
    await send(club, BOB, "UDUD")
    assert f"The safe path was {FOR_ANN}" in (await send(club, ANN, FOR_ANN)).content
    assert "ann crossed first, in round 2." in club.newest.content
    assert await record(club, ANN) == "1 won, 0 drawn, 0 lost"
    assert await record(club, BOB) == "0 won, 0 drawn, 1 lost"


async def test_the_same_round_is_a_draw_and_two_rematch_presses_begin_another(club):
    await built(club)
    await send(club, ANN, FOR_ANN)
    await send(club, BOB, FOR_BOB)
    result = club.newest
    assert "It is a draw" in result.content
    assert await record(club, BOB) == "0 won, 1 drawn, 0 lost"
    assert is_error(await club.tap(CAT, result, "Rematch"), "not playing")
    for user in (BOB, ANN):
        await club.tap(user, result, "Rematch")
    assert club.sql("SELECT state, length(path) FROM bridges") == [("over", 4), ("live", 4)]


async def test_a_path_is_set_with_buttons_that_do_not_hold_it(club):
    pad = await accepted(club)
    before = copy.deepcopy(pad)
    await club.tap(BOB, pad, "2 ")
    assert [old != new for old, new in zip(labels(before), labels(pad), strict=True)][:4] == [0, 1, 0, 0]
    assert pad.custom_ids == before.custom_ids
    path = "".join(it[-1] for it in labels(pad)[:4])
    await club.tap(BOB, pad, "Submit")
    await send(club, ANN, FOR_BOB)
    assert "4/4" not in (await send(club, ANN, path)).content  # not before the rival has played the round
    await send(club, BOB, "DDDD")
    assert "ann crossed first, in round 1." in club.newest.content


async def test_no_path_is_public_or_in_the_rivals_export(club):
    await built(club)
    await send(club, ANN, "DDDU")
    await send(club, BOB, "UDDD")
    public = " ".join(text for it in club.public() for text in (it.content, *it.custom_ids))
    assert not any(it in public for it in (FOR_ANN, FOR_BOB, "DDDU", "UDDD"))
    exported = (await club.do(ANN, "privacy export")).files[0].data.decode()
    assert [it in exported for it in ("DDDU", "UDDD", FOR_ANN)] == [True, False, False]


async def test_what_is_wrong_is_named(club):
    for options, cause in [
        ({"opponent": ANN}, "yourself"),
        ({"opponent": User("other", bot=True)}, "bots"),
        ({"opponent": BOB, "grade": "easy"}, "for the computer"),
        ({"length": "21"}, "3 to 20"),
    ]:
        assert is_error(await club.do(ANN, "bridge duel", **options), cause)
    challenge = await club.do(ANN, "bridge duel", opponent=BOB)
    assert is_error(await send(club, ANN, "U" * 8), "not been accepted")
    assert is_error(await club.tap(CAT, challenge, "Accept"), "someone else")
    await club.tap(BOB, challenge, "Accept")
    assert is_error(await send(club, ANN, "UUU"), "8 steps, and you entered 3")
    assert is_error(await send(club, CAT, "U" * 8), "not playing")
    assert is_error(await club.do(CAT, "bridge quit"), "not playing")


async def test_a_challenge_expires_and_a_declined_one_does_not_ping_again(club):
    challenge = await club.do(ANN, "bridge duel", opponent=BOB)
    assert pinged(challenge) == [BOB.id]
    await club.tap(BOB, challenge, "Decline")
    again = await club.do(ANN, "bridge duel", opponent=BOB)
    assert pinged(again) == []
    await club.wait(5 * 60)
    assert "not answered in time" in again.content


async def test_a_block_stops_a_challenge(club):
    await club.do(BOB, "block add", player=ANN)
    assert is_error(await club.do(ANN, "bridge duel", opponent=BOB))
    assert club.sql("SELECT * FROM bridges") == []


async def test_a_missed_round_loses(club):
    await built(club)
    await send(club, ANN, "UUUU")
    await club.wait(179)
    assert "Round 1" in club.newest.content
    await club.wait(1)
    assert "bob ran out of time, so ann wins." in club.newest.content


async def test_a_duel_that_nobody_played_has_no_result(club):
    await accepted(club)
    await send(club, ANN, FOR_BOB)
    await club.wait(180)
    assert "no result" in club.newest.content
    assert await record(club, ANN) == ""


async def test_resigning_asks_first(club):
    await built(club)
    await club.tap(BOB, await club.tap(BOB, club.newest, "Resign"), "Quit")
    assert "bob resigned, so ann wins." in club.newest.content


async def test_the_longest_duel_fits_its_messages_and_ends_drawn(club):
    await accepted(club, "20")
    for path in ("U" * 20, *["D" * 20] * MOST_ROUNDS):
        for user in (ANN, BOB):
            assert not is_error(await send(club, user, path))
    assert "Nobody crossed" in club.newest.content


async def test_the_inbox_leads_to_the_pad_from_anywhere(club):
    await built(club)
    inbox = await club.do(BOB, "games", await club.channel("dm"))
    pad = await club.tap(BOB, inbox, "Set my path")
    await club.tap(BOB, pad, "Submit")
    assert "bob ✅" in club.newest.content


async def test_erasing_one_player_leaves_the_other_their_win(club):
    await built(club)
    await send(club, ANN, "UUUU")
    await send(club, BOB, "UUUU")
    await club.services.privacy.forget(BOB.id)
    await club.settle()
    assert "so ann wins" in club.newest.content
    assert is_error(await club.tap(ANN, club.newest, "Rematch"), "erased")
    assert await record(club, ANN) == "1 won, 0 drawn, 0 lost"


@pytest.mark.parametrize("grade", GRADES)
async def test_the_computer_answers_each_round_until_it_is_across(club, grade):
    pad = await club.do(ANN, "bridge duel", grade=grade)
    assert pad.ephemeral
    await club.tap(ANN, pad, "Submit")
    wrong = "DU"[club.sql("SELECT paths FROM bridge_duels")[0][0].endswith("D")] * 8
    while club.sql("SELECT state FROM bridges") == [("live",)]:
        await send(club, ANN, wrong)
    assert f"Computer ({grade.title()}) crossed first" in club.newest.content
    assert await record(club, ANN, "the computer") == "0 won, 0 drawn, 1 lost"


async def test_a_duel_speaks_korean(club):
    assert "제출" in labels(await club.do(MINA, "bridge duel"))
    assert "대결" in club.newest.content
