"""Threads and channels that are deleted, locked, archived or closed to the bot, and servers without it."""

import pytest

from games.core.play_time import DAY, HOUR, MINUTE
from tests.bot.club import ANN, BOB, CAT, FOOLS_MATE, MINA, is_error
from tests.wire import (
    FOREVER,
    GUILD_ID,
    TOO_MANY_ANNOUNCEMENT_THREADS,
    TOO_MANY_THREADS,
    UNAVAILABLE,
    ApiError,
    Bucket,
    Fault,
    Permission,
    User,
)

FLAG, MOVED = "Time ran out", "so the game goes on here"
ELSEWHERE = GUILD_ID + (1 << 22)


async def game_in(club, kind="thread", clock="3+0"):
    thread = await club.channel(kind, parent=club.here)
    await club.duel("e4 e5", at=thread, clock=clock, rated=True)
    return thread


async def befall(club, change, heard):
    """Unheard, it happens while the bot is off, and is found out when the flag is about to fall."""
    if heard:
        await change
        await club.settle()
    else:
        await club.restart(meanwhile=change)
        await club.wait(180)


CLOSINGS = {
    "deleted": lambda club, thread: club.delete_channel(thread),
    "locked": lambda club, thread: club.lock(thread),
    "archived and locked": lambda club, thread: club.archive(thread, locked=True),
}


@pytest.mark.parametrize("heard", [True, False])
@pytest.mark.parametrize("closing", CLOSINGS)
async def test_the_game_of_a_closed_thread_goes_on_in_its_parent(club, closing, heard):
    thread = await game_in(club)
    await befall(club, CLOSINGS[closing](club, thread), heard)
    (board,) = club.saying(MOVED)
    assert (board.channel_id, board.pinged) == (club.here.id, {ANN.id})
    await club.wait(179)
    await club.play("Nf3", ANN)
    await club.wait(180)
    assert (club.game("result"), len(club.saying(FLAG, club.here))) == ("1-0", 1)


async def test_a_thread_that_the_bot_still_believes_in_costs_nobody_the_game(club):
    thread = await game_in(club)
    await club.delete_channel(thread, announce=False)
    await club.wait(180)
    assert (club.game("state"), len(club.saying(MOVED, club.here))) == ("live", 1)


@pytest.mark.parametrize("heard", [True, False])
@pytest.mark.parametrize("archived", [True, False])
async def test_a_thread_goes_with_its_deleted_parent(club, archived, heard):
    thread = await game_in(club)
    if archived:
        await club.archive(thread)
    await befall(club, club.delete_channel(club.here), heard)
    await club.wait(10 * DAY)
    elsewhere = await club.channel()
    assert await club.suggest(BOB, "chess resume", "game", at=elsewhere) == ["1"]
    assert "a day to come back" in (await club.do(BOB, "chess resume", elsewhere, game="1")).content
    await club.play("Nf3", ANN, at=elsewhere)


async def test_a_result_reopens_an_archived_thread(club):
    thread = await game_in(club)
    await club.restart(meanwhile=club.archive(thread))
    await club.wait(180)
    assert (len(club.saying(FLAG, thread)), thread.archived) == (1, False)


async def test_a_forum_takes_no_game_so_one_that_lost_its_post_can_be_resumed_alone(club):
    thread = await game_in(club)
    not_for_text = ApiError(400, 50008, "Cannot send messages in a non-text channel")
    club.faults.append(Fault(f"POST /channels/{club.here.id}/messages", not_for_text, FOREVER))
    await befall(club, club.delete_channel(thread), heard=True)
    await club.retries()
    elsewhere = await club.channel()
    assert "The game goes on." in (await club.do(ANN, "chess resume", elsewhere, game="1")).content


async def test_a_game_is_not_resumed_alone_where_the_opponent_cannot_see_it(club):
    await club.duel("e4 e5", rated=True)
    await club.delete_channel(club.here)
    hidden = await club.channel()
    await club.overwrite(hidden, ANN, deny=Permission.VIEW_CHANNEL)
    for place in (hidden, await club.channel("thread", parent=hidden)):
        assert is_error(await club.do(BOB, "chess resume", place, game="1"), "cannot see")
    assert club.game("state") == "away"


async def test_resuming_in_a_private_thread_lets_the_opponent_in(club):
    await club.duel("e4 e5", rated=True)
    await club.delete_channel(club.here)
    private = await club.channel("private-thread")
    await club.do(BOB, "chess resume", private, game="1")
    assert ANN.id in private.members


async def test_in_a_private_thread_a_reminder_that_cannot_be_posted_does_not_stop_the_clock(club):
    thread = await game_in(club, "private-thread", "1d")
    await club.restart()  # and every token is gone
    await club.wait(18 * HOUR)
    assert (club.game("state"), club.saying("A reminder")) == ("live", [])
    await club.wait(6 * HOUR)
    assert (club.game("result"), club.saying(FLAG)) == ("0-1", [])
    await club.do(BOB, "help", thread)
    assert len(club.saying(FLAG, thread)) == 1


async def test_in_a_private_thread_a_late_result_comes_once_the_bot_is_let_in(club):
    thread = await game_in(club, "private-thread")
    await club.restart()
    await club.wait(180)
    await club.add_to_thread(thread)
    await club.wait(MINUTE)
    assert len(club.saying(FLAG, thread)) == 1


@pytest.mark.parametrize("closing", CLOSINGS)
async def test_a_closed_private_threads_game_waits_and_is_not_shown_to_the_parent(club, closing):
    thread = await game_in(club, "private-thread")
    await club.add_to_thread(thread)
    await CLOSINGS[closing](club, thread)
    await club.wait(10 * DAY)
    assert (club.game("state"), club.public()) == ("away", [])
    assert not is_error(await club.do(ANN, "chess resume", game="1"))


async def test_a_deleted_private_thread_of_which_the_bot_hears_nothing_costs_nobody_the_game(club):
    await club.delete_channel(await game_in(club, "private-thread"))
    await club.wait(DAY)
    assert (club.game("state"), club.game("stranded")) == ("away", True)


async def in_a_thread(club, user=ANN):
    return await club.do(user, "chess start", thread=True)


async def test_threads_are_made_up_to_discords_ration_and_the_next_is_told_when(club):
    club.tuning.rate_limits = True
    club.tuning.buckets["thread"] = Bucket(5, 300)
    for _ in range(5):
        await in_a_thread(club)
    assert len(club.sql("SELECT * FROM chess_games WHERE state = 'live' AND parent_id")) == 5
    assert is_error(await in_a_thread(club), "Try again in 5 min")
    assert (club.counts[429], is_error(await club.do(ANN, "chess start"))) == (0, False)


@pytest.mark.parametrize("limit", [TOO_MANY_THREADS, TOO_MANY_ANNOUNCEMENT_THREADS])
async def test_a_thread_limit_has_its_own_words(club, limit):
    club.faults.append(Fault("POST */threads", limit, 2))
    assert is_error(await in_a_thread(club), "as many open threads")
    assert is_error(await in_a_thread(club, MINA), "스레드")


@pytest.mark.parametrize("fault", [None, Fault("POST */threads", UNAVAILABLE, after=True)])
async def test_beside_a_busy_parent_a_game_gets_one_new_thread(club, fault):
    await club.duel(white=CAT, black=User("dan"))
    thread = await club.channel("thread", parent=club.here)
    await club.duel("e4 e5", at=thread, rated=True)
    club.faults += [fault] if fault else []
    await club.delete_channel(thread)
    await club.retries()
    (made,) = [it for it in club.channels.values() if it.is_thread]
    assert (len(club.saying(MOVED, made)), len(club.saying(f"<#{made.id}>", club.here))) == (1, 1)


async def test_with_no_thread_to_be_had_the_parent_is_told_how_to_go_on(club):
    await club.duel(white=CAT, black=User("dan"))
    thread = await club.channel("thread", parent=club.here)
    await club.duel("e4 e5", at=thread, rated=True)
    club.faults.append(Fault("POST */threads", TOO_MANY_THREADS))
    await befall(club, club.delete_channel(thread), heard=True)
    assert "/chess resume game:2" in club.newest.content


async def commands_only(club):
    await club.server(ELSEWHERE, "commands")
    at = await club.channel(guild_id=ELSEWHERE)
    await club.duel(FOOLS_MATE, at=at, rated=True)
    await club.do(ANN, "chess start", at)
    return at


def kept(club):
    return [len(club.sql(f"SELECT * FROM {it}")) for it in ("chess_games", "ratings")]


async def test_a_server_with_only_the_commands_keeps_its_data_however_long_it_is_idle(club):
    at = await commands_only(club)
    for move in ("e4", "e5", "Nf3"):
        await club.restart(down=10 * DAY)
        await club.wait(19 * DAY)
        await club.play(move, at=at)
    await club.restart(down=40 * DAY)
    await club.wait(400 * DAY)
    assert kept(club) == [2, 2]


async def test_a_server_that_was_taken_for_left_is_present_again_at_any_interaction(club):
    at = await commands_only(club)
    await club.services.servers.left(ELSEWHERE)
    await club.wait(29 * DAY)
    await club.do(CAT, "help", at)
    await club.restart()
    await club.wait(29 * DAY)
    assert kept(club) == [2, 2]


async def test_a_server_that_adds_the_bot_after_the_commands_keeps_its_data_for_good(club):
    await commands_only(club)
    await club.restart(meanwhile=club.server(ELSEWHERE, "bot"))
    await club.wait(100 * DAY)
    assert kept(club) == [2, 2]


async def test_a_flag_in_a_server_with_only_the_commands_is_shown_at_the_next_interaction(club):
    await club.server(ELSEWHERE, "commands")
    at = await club.channel(guild_id=ELSEWHERE)
    await club.duel("e4 e5", at=at, clock="3+0")
    await club.restart()
    await club.wait(DAY)
    await club.do(BOB, "help", at)
    assert len(club.saying(FLAG, at)) == 1
