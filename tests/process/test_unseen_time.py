"""Nobody loses on time while they cannot see the board or reach the bot."""

import asyncio
import signal

import pytest

from tests.process.host import ANN, BOB
from tests.wire import Hang

pytestmark = pytest.mark.slow

FLAG = "Time ran out"


async def black_to_have(host, seconds):
    """A rated game in which Black's clock starts with so much once White has played Nf3."""
    channel = (await host.duel("e4 e5", clock="3+0", rated=True)).channel
    host.sql("UPDATE chess_games SET black_left = ? WHERE channel_id = ?", seconds, channel.id)
    return channel


async def test_with_rest_down_and_the_gateway_up_no_clock_runs_and_no_flag_falls(host):
    async with host.running():
        unseen, running = await black_to_have(host, 1.5), await black_to_have(host, 1)
        await host.play(running, "Nf3", ANN)
        with host.outage(Hang()):
            await host.send_slash(ANN, unseen, "chess move", move="Nf3")
            await host.until(lambda: "clocks stand still" in host.log)
            await asyncio.sleep(1)
            assert (host.game(unseen, "plies"), host.game(running, "state")) == (3, "live")
        await host.shown(unseen, "2. Nf3")
        await host.play(unseen, "Nc6", BOB)
        await host.shown(running, FLAG)


@pytest.mark.parametrize("comes_back", ["by itself", "by a resume"])
async def test_a_silent_gateway_stops_the_clocks_and_what_expired_in_it_does_not_run(host, comes_back):
    async with host.running():
        board, game = await host.open_board("e4 e5"), await black_to_have(host, 2)
        await host.play(game, "Nf3", ANN)
        host.silence()
        await host.send_slash(ANN, board.channel, "chess undo")
        if comes_back == "by itself":
            await host.until(lambda: "clocks stand still" in host.log)
            await host.revive()
        else:
            await host.until(lambda: host.resumes, 25)
        await host.until(lambda: "Dropped an interaction" in host.log)
        await host.play(game, "Nc6", BOB)
        await host.do(ANN, board.channel, "chess undo")
        assert host.game(board.channel, "plies") == 1


@pytest.mark.parametrize("stall", ["gateway", "process"])
async def test_a_move_that_expires_in_a_stall_too_short_to_notice_does_not_lose_the_game(host, stall):
    async with host.running() as bot:
        game = await black_to_have(host, 3)
        await host.play(game, "Nf3", ANN)
        await host.until(lambda: host.game(game, "turn_started"))
        host.silence() if stall == "gateway" else bot.send_signal(signal.SIGSTOP)
        await host.send_slash(BOB, game, "chess move", move="d6")
        await asyncio.sleep(3.2)
        await host.revive()
        bot.send_signal(signal.SIGCONT)
        await host.until(lambda: "Dropped an interaction" in host.log)
        assert "2... Nc6" in (await host.play(game, "Nc6", BOB)).content


async def test_a_move_that_discord_had_in_time_stands(host):
    async with host.running():
        game = await black_to_have(host, 0.7)
        await host.play(game, "Nf3", ANN)
        host.tuning.gateway_delay = 1.2
        assert "2... Nc6" in (await host.play(game, "Nc6", BOB)).content
