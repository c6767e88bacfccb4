"""Stopping the bot and starting it again."""

import signal
from contextlib import suppress

import psutil
import pytest

from tests.process.host import ANN, BOB, is_error

pytestmark = pytest.mark.slow

DAY = 86400


async def test_every_game_and_every_button_outlives_the_process(host):
    async with host.running():
        here, elsewhere = await host.channel(), await host.channel()
        stale = await host.open_board(channel=here)
        board, duel = await host.play(here, "e4"), await host.duel("d4 d5", clock="3d")
        bridge = await host.do(ANN, here, "bridge start", length="4")
        challenge = await host.do(ANN, elsewhere, "chess start", opponent=BOB)
        party = await host.do(ANN, elsewhere, "bridge party")
        offer = await host.do(ANN, duel.channel, "chess draw")
        daily = await host.do(BOB, here, "bridge daily")
        await host.do(ANN, here, "puzzle start")
        poll = await host.do(ANN, await host.channel(), "chess vote", seconds=600)
        await host.do(ANN, poll.channel, "chess move", move="e4")
    async with host.running():
        assert is_error(await host.tap(ANN, stale, "chess-square", "e2e4"), "4 . . . . P . . .")
        await host.tap(BOB, await host.tap(BOB, board, "chess-move"), "chess-square", "e7e5")
        assert await host.shown(here, "1... e5") is board
        step = host.sql("SELECT path FROM bridges ORDER BY id")[0][0][0]
        assert "[ O ]" in (await host.tap(ANN, bridge, "bridge-move", detail=step)).content
        assert "game begins" in (await host.tap(BOB, challenge, "challenge-accept")).content
        assert "ann, bob" in (await host.tap(BOB, party, "party-join")).content
        assert not is_error(await host.tap(BOB, offer, "offer-accept"))
        assert host.game(duel.channel, "result") == "1/2-1/2"
        assert await host.tap(BOB, daily, "bridge-move") is daily
        assert not is_error(await host.do(ANN, here, "puzzle hint"))
        await host.do(BOB, poll.channel, "chess move", move="e4")
        assert await host.shown(poll.channel, "Votes so far: 2") is poll
    assert not host.rejected


async def test_the_computer_moves_by_itself_after_a_crash(host):
    async with host.running(code=-signal.SIGKILL) as bot:
        channel = await host.channel()
        await host.do(ANN, channel, "chess start", level=1, color="black")
        await host.shown(channel, "Last move: 1.")
        (worker,) = psutil.Process(bot.pid).children()
        worker.suspend()
        await host.play(channel, "a6")
        bot.kill()
        with suppress(psutil.NoSuchProcess):  # the system hangs up on a stopped orphan
            worker.kill()
    assert host.game(channel, "plies") == 2
    async with host.running():
        board = await host.shown(channel, "Last move: 2.")
        assert not is_error(await host.tap(ANN, board, "chess-move"))


def leave_seconds(host, channel, seconds):
    """Set the clock of White, who is on move, as it stood at the stopped bot's last heartbeat."""
    ((now,),) = host.sql("SELECT beat_at - downtime FROM heartbeat")
    game_id = host.game(channel, "id")
    host.sql("UPDATE chess_games SET turn_started = ?, white_left = ? WHERE id = ?", now, seconds, game_id)
    host.sql("UPDATE deadlines SET due = ? WHERE kind = 'chess' AND subject = ?", now + seconds, game_id)


def shift_past(host, seconds):
    """Make the last run lie that much further back."""
    host.sql("UPDATE heartbeat SET beat_at = beat_at - ?", seconds)
    host.sql("UPDATE chess_games SET turn_started = turn_started - ?", seconds)
    host.sql("UPDATE deadlines SET due = due - ?", seconds)


async def test_a_flag_falls_by_itself_but_not_for_downtime(host):
    async with host.running():
        short, long = [(await host.duel("e4 e5", clock="3+0", rated=True)).channel for _ in range(2)]
    leave_seconds(host, short, 0.5)
    leave_seconds(host, long, 100)
    shift_past(host, 2 * DAY)
    async with host.running():
        assert "1500 → " in (await host.shown(short, "Time ran out. Black wins.")).content
        await host.play(long, "Nf3")
    assert 70 < host.game(long, "white_left") < 99.5


async def test_a_system_clock_that_was_set_back_gives_nobody_time(host):
    async with host.running():
        channel = (await host.duel("e4 e5", clock="3+0")).channel
    leave_seconds(host, channel, 0.2)
    shift_past(host, -DAY)
    async with host.running():
        await host.shown(channel, "Time ran out.")


async def test_clocks_stand_still_while_the_gateway_is_away(host):
    async with host.running():
        channel = (await host.duel("e4 e5", clock="3+0")).channel
        await host.reconnect(resume=False)  # discord.py stays away for five seconds
        await host.play(channel, "Nf3", ANN)
        await host.until(lambda: host.sql("SELECT downtime > 4 FROM heartbeat") == [(True,)])
    assert host.game(channel, "white_left") > 177
