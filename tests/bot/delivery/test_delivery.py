"""Whatever the bot owes a channel arrives, and arrives once."""

from itertools import product

import pytest

from games.core.outbox import Outbox
from games.core.play_time import DAY, HOUR, MINUTE
from storage.db.errors import Unavailable
from tests.bot.club import ANN, BOB, CAT
from tests.wire import (
    MEMBER_PERMISSIONS,
    UNAVAILABLE,
    ApiError,
    Cut,
    Fault,
    Hang,
    Permission,
    RateLimited,
)

POST, CALLBACK, FOLLOW_UP = "POST /channels/*/messages", "POST */callback", "POST /webhooks/*"
FLAG, MATE, REMINDER = "Time ran out", "Checkmate", "A reminder"
MUTED = MEMBER_PERMISSIONS & ~Permission.SEND_MESSAGES

POST_FAULTS = {
    "503": [Fault(POST, UNAVAILABLE)],
    "503s": [Fault(POST, UNAVAILABLE, 3)],
    "long 429": [Fault(POST, RateLimited(40))],
    "short 429s": [Fault(POST, RateLimited(0.001), 6)],
    "cut": [Fault(POST, Cut())],
    "503 after": [Fault(POST, UNAVAILABLE, after=True)],
    "cut after": [Fault(POST, Cut(), after=True)],
}


@pytest.mark.parametrize("faults", POST_FAULTS)
async def test_a_reminder_and_a_rated_result_arrive_once(club, faults):
    await club.duel("e4 e5", clock="1d", rated=True)
    await club.restart()  # no token is left to post through
    for seconds, text in ((18 * HOUR, REMINDER), (6 * HOUR, FLAG)):
        club.faults += POST_FAULTS[faults]
        await club.wait(seconds)
        await club.retries(9)
        assert (len(club.saying(text)), club.faults) == (1, [])
    assert "1500 → 1338" in club.newest.content
    assert club.sql("SELECT * FROM letters") == []


@pytest.mark.parametrize("then", [RateLimited(40), ApiError(403, 50013, "Missing Permissions")])
async def test_a_result_that_may_have_arrived_is_not_sent_another_way(club, then):
    await club.duel("e4 e5", clock="3+0")
    club.faults.append(Fault(POST, UNAVAILABLE, after=True))
    await club.wait(180)
    club.faults.append(Fault(POST, then))
    await club.retries(14)
    assert (len(club.saying(FLAG)), club.sql("SELECT * FROM letters")) == (1, [])


@pytest.mark.parametrize("chatter", [0, 250])
async def test_a_result_is_found_again_when_its_nonce_has_lapsed(club, chatter):
    await club.duel("e4 e5", clock="3+0")
    club.tuning.nonce_seconds = 0
    for _ in range(chatter):
        club.write(CAT, club.here, "hurry")
    club.faults.append(Fault(POST, UNAVAILABLE, after=True))
    await club.wait(180)
    for _ in range(chatter):
        club.write(CAT, club.here, "gg")
    await club.restart()
    assert (len(club.saying(FLAG)), club.sql("SELECT * FROM letters")) == (1, [])


async def test_without_read_message_history_the_nonce_still_guards_a_result(club):
    await club.set_permissions(club.here, MEMBER_PERMISSIONS & ~Permission.READ_HISTORY)
    await club.duel("e4 e5", clock="3+0")
    club.faults.append(Fault(POST, Cut(), after=True))
    await club.wait(180)
    await club.restart()
    assert (len(club.saying(FLAG)), club.sql("SELECT * FROM letters")) == (1, [])


async def test_a_result_that_could_not_be_struck_off_is_not_posted_again(club, monkeypatch):
    await club.duel("e4 e5", clock="3+0")
    club.tuning.nonce_seconds, next_in = 0, Outbox.next_in

    async def full_disk(self, channel_id, done=None, delivered=None):
        if done:
            monkeypatch.undo()
            raise Unavailable("database or disk is full")
        return await next_in(self, channel_id)

    monkeypatch.setattr(Outbox, "next_in", full_disk)
    await club.wait(180)
    assert (len(club.saying(FLAG)), club.sql("SELECT * FROM letters")) == (1, [])


@pytest.mark.parametrize(
    "fault",
    [
        Fault(CALLBACK, Cut()),
        Fault(CALLBACK, Cut(), after=True),
        Fault(CALLBACK, UNAVAILABLE, after=True),
        Fault(CALLBACK, ApiError(404, 10062, "Unknown interaction")),
        Fault(CALLBACK, RateLimited(HOUR)),
    ],
    ids=["cut", "cut after", "503 after", "late", "long 429"],
)
async def test_a_mate_whose_answer_fails_is_shown_once(club, fault):
    await club.duel("f3 e5 g4", rated=True)
    club.faults.append(fault)
    await club.attempt(BOB, "chess move", move="Qh4")
    await club.retries()
    assert (len(club.saying(MATE)), club.sql("SELECT * FROM letters")) == (1, [])


FOLLOW_UP_FAULTS = {
    "503": Fault(FOLLOW_UP, UNAVAILABLE),
    "503 after": Fault(FOLLOW_UP, UNAVAILABLE, after=True),
    "cut after": Fault(FOLLOW_UP, Cut(), after=True),
    "long 429": Fault(FOLLOW_UP, RateLimited(40)),
}


@pytest.mark.parametrize("fault", FOLLOW_UP_FAULTS)
async def test_a_mate_that_follows_a_deferral_is_shown_once(club, fault):
    await club.duel("f3 e5 g4", rated=True)
    club.tuning.interaction_age = 2.05
    club.faults.append(FOLLOW_UP_FAULTS[fault])
    await club.attempt(BOB, "chess move", move="Qh4")
    await club.retries()
    assert (len(club.saying(MATE)), club.faults, club.sql("SELECT * FROM letters")) == (1, [], [])


@pytest.mark.parametrize("fault", FOLLOW_UP_FAULTS)
async def test_a_result_sent_through_a_token_arrives_once(club, fault):
    await club.set_permissions(club.here, MUTED)
    await club.duel("e4 e5", clock="3+0")
    club.faults.append(FOLLOW_UP_FAULTS[fault])
    await club.wait(180)
    await club.retries(9)
    assert (len(club.saying(FLAG)), club.faults, club.sql("SELECT * FROM letters")) == (1, [], [])


async def test_a_result_whose_token_has_lapsed_early_waits_for_the_next_interaction(club):
    await club.set_permissions(club.here, MUTED)
    await club.duel("e4 e5", clock="3+0")
    club.age_tokens()
    await club.wait(180)
    for _ in range(5):
        await club.wait(HOUR)
    assert not club.saying(FLAG)
    await club.do(CAT, "help")
    assert len(club.saying(FLAG)) == 1


async def test_a_channel_that_refuses_is_asked_seldom(club):
    await club.duel("e4 e5", clock="3+0")
    await club.restart(meanwhile=club.set_permissions(club.here, MUTED))
    for _ in range(DAY // (10 * MINUTE)):
        await club.wait(10 * MINUTE)
    assert 2 <= len(club.rejected) <= 30
    await club.set_permissions(club.here, MEMBER_PERMISSIONS)
    await club.wait(6 * HOUR)
    assert len(club.saying(FLAG)) == 1


async def test_while_rest_is_down_a_move_stands_unseen_and_costs_the_opponent_nothing(club):
    await club.duel("e4 e5", clock="3+0", rated=True)
    with club.outage(Cut()):
        await club.attempt(ANN, "chess move", move="Nf3")
        for _ in range(5):
            await club.wait(HOUR)
    assert (club.game("plies"), club.game("state"), club.saying("2. Nf3")) == (3, "live", [])
    await club.wait(MINUTE)
    (board,) = club.saying("2. Nf3")
    assert board.pinged == {BOB.id}
    await club.wait(179)
    assert club.game("state") == "live"
    await club.wait(1)
    assert club.game("result") == "1-0"


async def test_a_slow_edit_does_not_undo_the_answer_to_a_later_press(club):
    bridge = await club.do(ANN, "bridge start", length="5")

    async def step(number):
        way = club.bridge_path()[number]
        button = next(it for it in bridge.custom_ids if it.startswith("bridge-move") and way in it)
        await club.press(ANN, club.here, button, message=bridge)

    await club.set_permissions(club.here, MEMBER_PERMISSIONS & ~Permission.READ_HISTORY)  # so it edits blind
    club.faults.append(Fault("GET */@original", ApiError(404, 10015, "Unknown Webhook")))
    club.faults += [Fault(CALLBACK, Cut(), after=True), Fault("PATCH *", Hang())]
    await step(0)
    await club.until(lambda: not club.faults)
    await step(1)
    club.release()
    await club.settle()
    assert bridge.content.count(" O ") == 2


@pytest.mark.parametrize("is_findable", [True, False])
async def test_a_result_is_found_again_whatever_became_of_the_names_in_it(club, is_findable):
    lobby = await club.do(ANN, "bridge party", length="3")
    await club.tap(BOB, lobby, "Join")
    await club.tap(ANN, lobby, "Start")
    club.tuning.nonce_seconds = 0
    for number, (row, player) in enumerate(product(club.bridge_path(), (ANN, BOB)), 1):
        club.faults += [Fault(POST, Cut(), after=True)] if number == 6 else []
        await club.do(player, "bridge move", direction=row)
    await club.client.presenter.flush()
    club.sql("UPDATE names SET name = 'renamed'" if is_findable else "DELETE FROM names")
    club.faults += [
        Fault(it, ApiError(404, 10013, "Unknown User"), 9) for it in ("GET */members/*", "GET /users/1*")
    ]
    await club.restart()
    assert (len(club.saying("Winners")), club.sql("SELECT * FROM letters")) == (1, [])
