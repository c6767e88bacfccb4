"""Discord refuses, repeats itself or hangs up: the game stays right, and the bot gives up in time."""

import asyncio
from contextlib import suppress

import pytest

from tests.process.host import ANN, BOB, is_error
from tests.wire import FOREVER, MEMBER_PERMISSIONS, ApiError, Fault, Permission, RateLimited, User

pytestmark = pytest.mark.asyncio(loop_scope="module")

CALLBACK, WEBHOOK, CHANNEL = "POST */callback", "* /webhooks/*", "* /channels/*"
TOO_LATE = ApiError(404, 10062, "Unknown interaction")
BAD_GATEWAY, UNAVAILABLE = ApiError(502, 0, "Bad Gateway"), ApiError(503, 0, "Service Unavailable")


async def unanswered_move(live, channel, move, until):
    """Move, and wait for something other than an answer."""
    moving = asyncio.create_task(live.slash(ANN, channel, "chess move", move=move))
    await live.until(until, 20)
    moving.cancel()
    with suppress(asyncio.CancelledError, TimeoutError):
        await moving


async def against_the_computer(live, channel=None):
    return await live.do(ANN, channel or await live.channel(), "chess start", level=1)


@pytest.mark.parametrize("fault", [Fault(CALLBACK, TOO_LATE), Fault(CALLBACK, BAD_GATEWAY, FOREVER)])
async def test_a_move_that_cannot_be_answered_is_shown_in_the_channel(live, fault):
    board = await live.open_board()
    live.faults.append(fault)
    await unanswered_move(live, board.channel, "e4", until=lambda: "1. e4" in board.content)
    looked_for = [it for it in live.rejected if it.startswith("GET /webhooks/")]  # had the answer arrived?
    assert len(looked_for) <= 1
    assert len(live.rejected) - len(looked_for) <= 3
    live.faults.clear()
    await live.play(board.channel, "e5")


@pytest.mark.parametrize("error", [BAD_GATEWAY, RateLimited(0.05)])
async def test_a_passing_fault_delays_the_answer_and_plays_the_move_once(live, error):
    channel = (await live.open_board()).channel
    live.faults.append(Fault(CALLBACK, error))
    assert "1. e4" in (await live.play(channel, "e4")).content
    assert (len(live.rejected), live.game(channel, "plies")) == (1, 1)


@pytest.mark.parametrize(
    "error",
    [RateLimited(0.01), ApiError(403, 50013, "Missing Permissions"), ApiError(404, 10008, "Unknown Message")],
)
async def test_when_nothing_gets_through_the_bot_backs_off_and_keeps_the_move(live, error):
    channel = (await live.open_board()).channel
    live.faults.append(Fault("*", error, FOREVER))
    await unanswered_move(live, channel, "e4", until=lambda: f"Channel {channel.id} " in live.log)
    live.faults.clear()
    await live.play(channel, "e5")
    tries = [it for it in live.rejected if not it.startswith("GET /users/@me")]  # but for the pulse
    assert len(tries) <= 5 * 5  # five ways, and discord.py's five tries of each


@pytest.mark.parametrize("error", [UNAVAILABLE, RateLimited(3600), ApiError(403, 50013, "No")])
async def test_a_board_that_the_channel_will_not_take_goes_through_the_interaction(live, error):
    board = await live.duel()
    live.faults.append(Fault(CHANNEL, error, FOREVER))
    await live.tap(ANN, await live.tap(ANN, board, "chess-move"), "chess-square", "e2e4")
    await live.shown(board.channel, "1. e4")
    assert len(live.rejected) <= 2


async def test_the_computer_answers_where_the_bot_may_not_post(live):
    channel = await live.channel(app_permissions=MEMBER_PERMISSIONS & ~Permission.VIEW_CHANNEL)
    await against_the_computer(live, channel)
    await live.play(channel, "e4")
    await live.shown(channel, "Last move: 1...")


async def test_a_repeated_interaction_acts_once(live):
    live.deliveries = 2
    channel = (await live.open_board("e4 e5")).channel
    undo = await live.slash(ANN, channel, "chess undo")
    await live.repeat(undo)
    bridge = await live.do(ANN, channel, "bridge start")
    await live.tap(ANN, bridge, "bridge-move")
    assert (live.game(channel, "plies"), live.bridge(channel, "version")) == (1, 1)
    assert not live.rejected


@pytest.mark.parametrize("interruption", ["reconnect", "drop_socket"])
async def test_a_resumed_gateway_loses_and_repeats_nothing(live, interruption):
    channel, resumes = (await live.open_board("e4")).channel, live.resumes
    await asyncio.gather(getattr(live, interruption)(), live.play(channel, "e5"))
    assert (live.resumes, live.game(channel, "plies")) == (resumes + 1, 2)
    await against_the_computer(live, channel := await live.channel())
    await live.play(channel, "e4")
    await live.shown(channel, "Last move: 1...")
    assert not live.rejected


async def test_a_deleted_board_is_posted_again(live):
    poll = await live.do(ANN, await live.channel(), "chess vote", seconds=600)
    live.delete_message(poll)
    await live.do(BOB, poll.channel, "chess move", move="e4")
    await live.shown(poll.channel, "Votes so far: 1")
    assert len(live.rejected) == 1


async def test_a_button_on_a_message_just_deleted_is_still_answered(live):
    bridge = await live.do(ANN, await live.channel(), "bridge start")
    live.delete_message(bridge)
    answer = await live.tap(ANN, bridge, "bridge-move")
    assert live.public(bridge.channel) == [answer]


async def test_a_button_in_an_archived_thread_is_still_answered(live):
    thread = await live.channel("thread")
    bridge = await live.do(ANN, thread, "bridge start")
    await live.archive(thread)
    assert await live.tap(ANN, bridge, "bridge-move") is not bridge
    assert not thread.archived


async def test_news_reopens_an_archived_thread(live):
    thread = await live.channel("thread")
    await live.do(ANN, thread, "chess vote", seconds=600)
    await live.archive(thread)
    assert not is_error(await live.do(BOB, thread, "chess move", move="e4"))
    await live.shown(thread, "Votes so far: 1")
    assert (thread.archived, live.game(thread, "state")) == (False, "live")


async def test_a_locked_thread_stays_shut_and_has_its_game_put_away(live):
    thread = await live.channel("thread")
    await live.do(ANN, thread, "chess vote", seconds=600)
    await live.archive(thread, locked=True)
    await live.until(lambda: f"Channel {thread.id} takes no message" in live.log)
    assert (thread.archived, live.game(thread, "state"), len(live.rejected)) == (True, "away", 1)


@pytest.mark.parametrize("deleted", ["channel", "private-thread", "parent"])
async def test_the_game_of_a_deleted_channel_can_be_resumed_elsewhere(live, deleted):
    channel = await live.channel({"channel": "text", "parent": "thread"}.get(deleted, deleted))
    await live.duel("e4 e5", channel, clock="3+0", rated=True)
    await live.do(ANN, channel, "bridge start")
    await live.delete_channel(live.channels[channel.parent_id] if deleted == "parent" else channel)
    if deleted != "private-thread":  # of which a bot that is not in it hears nothing
        await live.until(lambda: live.bridge(channel, "state") == "over")
    elsewhere = await live.channel()
    await live.do(BOB, elsewhere, "chess resume", game=str(live.game(channel, "id")))
    await live.play(elsewhere, "Nf3")


async def test_a_channel_that_vanished_unannounced_has_its_game_put_away(live):
    poll = await live.do(User("cat"), await live.channel(), "chess vote", seconds=600)
    assert not is_error(poll), poll.content
    for pattern in (WEBHOOK, CHANNEL):
        live.faults.append(Fault(pattern, ApiError(404, 10003, "Unknown Channel"), FOREVER))
    assert not is_error(vote := await live.do(User("dan"), poll.channel, "chess move", move="e4")), (
        vote.content
    )
    await live.until(lambda: live.game(poll.channel, "state") == "away")
    assert len(live.rejected) <= 3
