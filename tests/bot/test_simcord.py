"""Whole games through simcord, a simulated Discord that this project did not write."""

import random
from contextlib import asynccontextmanager

import pytest
import simcord

from bot.client import Gambridge
from games.core.refusal import Refusal
from games.services import open_services


class AlwaysUp(random.Random):
    def randint(self, low, high):
        return high


@asynccontextmanager
async def table(tmp_path, locale="en-US"):
    async with open_services(tmp_path / "games.db", None, rng=AlwaysUp()) as services:
        bot = Gambridge(services)
        async with simcord.run(bot, shard_count=1) as env:
            # simcord fixes the locale.
            parse = bot._connection.parsers["INTERACTION_CREATE"]
            bot._connection.parsers["INTERACTION_CREATE"] = lambda data: parse(data | {"locale": locale})
            guild = env.create_guild()
            channel = guild.create_text_channel("games")
            yield channel, guild.add_member(env.create_user("ann")), guild.add_member(env.create_user("bob"))
            # It also records the refusals that the error handler has answered.
            assert [it for it in env.errors if not isinstance(it.original, Refusal)] == []


@pytest.mark.parametrize(("locale", "result"), [("en-US", "Total attempts: 2"), ("ko", "총 시도한 횟수: 2")])
async def test_a_bridge_by_commands_and_buttons(tmp_path, locale, result):
    async with table(tmp_path, locale) as (channel, ann, bob):
        await ann.slash(channel, "bridge start", length="3")
        error = await ann.slash(channel, "bridge move", direction="u")
        assert error.ephemeral
        assert error.response.content.startswith("```\n[ERROR]")
        fallen = await bob.slash(channel, "bridge move", direction="D")
        for version, letter in enumerate("RUUU", 1):
            await ann.click(fallen.response, custom_id=f"bridge-move:1:{version}:{letter}")
        assert "[ O | O | O ]" in channel.last_message.content
        assert result in channel.last_message.content


async def test_a_duel_from_challenge_to_mate_and_rematch(tmp_path):
    async with table(tmp_path) as (channel, ann, bob):
        challenge = await ann.slash(channel, "chess start", opponent=bob, color="white", rated=True)
        await bob.click(challenge.response, label="Accept")
        menu = await ann.click(channel.last_message, label="Move")
        await ann.select(menu.response, ["f2f3"], custom_id="chess-square:1:0:0")
        assert "1. f3" in channel.last_message.content
        for player, move in ((bob, "e7 e5"), (ann, "g4"), (bob, "qh4")):
            final = await player.slash(channel, "chess move", move=move)
        assert "Checkmate. Black wins." in final.response.content
        assert "1500 → 1662" in final.response.content
        rematch = await ann.click(final.response, label="Rematch")
        await bob.click(rematch.response, label="Accept")
        assert f"{bob.mention} (White)" in channel.last_message.content


async def test_king_capture_in_pictures(tmp_path):
    async with table(tmp_path) as (channel, ann, _):
        await ann.slash(channel, "chess start", rules="king-capture")
        await ann.slash(channel, "chess board", style="picture")
        for move in ("e2 e4", "e7 e5", "d1 h5", "f7 f5", "h5 e8"):
            final = await ann.slash(channel, "chess move", move=move)
        assert "White wins" in final.response.content
        assert [it.filename for it in final.response.attachments] == ["board.png"]
