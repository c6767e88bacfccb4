"""Starting, stopping, shards, command registration and the log."""

import asyncio

import psutil
import pytest

from games.chess.engine.stockfish import find_stockfish
from storage.db.schema import prepare
from tests.process.host import ANN, TOKEN, Host, is_error
from tests.wire import FOREVER, GUILD_ID, ApiError, Fault, RateLimited, User

pytestmark = pytest.mark.slow

_GUILDS_INTENT = 1
_LONG_GAME = (
    "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Nb8 10. d4 Nbd7"
    " 11. Nbd2 Bb7 12. Bc2 Re8 13. Nf1 Bf8 14. Ng3 g6 15. a4 c5 16. d5 c4 17. Bg5 h6 18. Be3 Nc5 1/2-1/2"
)


async def test_a_missing_token_ends_with_one_message(host):
    assert "DISCORD_TOKEN is not set" in await host.refused(DISCORD_TOKEN="")


async def test_a_rejected_token_ends_with_one_message(host):
    host.reject_token()
    assert "Reset Token" in await host.refused()
    assert len(host.requests) == 1


async def test_a_token_reset_later_ends_the_bot_for_good(host):
    async with host.running(code=78) as bot:
        host.reject_token()
        reconnecting = asyncio.create_task(host.reconnect())
        await asyncio.wait_for(bot.wait(), 20)
        reconnecting.cancel()
    assert "Reset Token" in host.log.splitlines()[-1]


@pytest.mark.parametrize(
    "fault",
    [Fault("GET /gateway/bot", ApiError(503, 0, "Unavailable")), Fault("PUT */commands", RateLimited(3600))],
)
async def test_discord_being_down_ends_with_one_message(host, fault):
    host.faults.append(fault)
    assert "Could not connect" in await host.refused(LOG_LEVEL="ERROR")


@pytest.mark.parametrize("path", ["file/gambridge.db", "folder"])
async def test_an_unwritable_database_ends_with_one_message(host, path):
    (host.folder / "file").touch()
    (host.folder / "folder").mkdir()
    assert "cannot be written" in await host.refused(GAMBRIDGE_DB=path)


async def test_sigterm_while_the_database_opens(host):
    prepare(host.database)
    with host.locked_database() as lock:
        async with host.running(wait=False) as bot:
            await host.until(host.folder.joinpath("gambridge.db.lock").exists, 30)
            bot.terminate()
            lock.rollback()
    assert host.log.endswith("Stopped\n")


async def test_sigterm_while_the_commands_are_registered(host):
    host.faults.append(Fault("PUT */commands", RateLimited(20), FOREVER))
    async with host.running(wait=False):
        await host.until(lambda: host.rejected, 30)
    assert host.log.endswith("Stopped\n")


@pytest.mark.parametrize(
    "review",
    [False, pytest.param(True, marks=pytest.mark.skipif(not find_stockfish(None), reason="no Stockfish"))],
)
async def test_sigterm_during_slow_work_leaves_no_process_and_no_log_file(host, review):
    async with host.running() as bot:
        if review:
            await host.do(ANN, channel := await host.channel(), "chess import", pgn=_LONG_GAME)
            assert "Reviewing" in (await host.do(ANN, channel, "chess review")).content
        for _ in range(8):
            await host.do(ANN, await host.channel(), "chess start", level=3, color="black")
        children = psutil.Process(bot.pid).children
        await host.until(lambda: len(children()) > review)
        children = children(recursive=True)
    assert not [it for it in children if it.is_running()]
    assert host.log.endswith("Stopped\n")
    assert not list(host.folder.glob("*-wal"))
    assert not [it for it in host.messages.values() if "Reviewing" in it.content]


async def test_sigterm_leaves_nobody_looking_at_thinking(host):
    async with host.running() as bot:
        channel = (await host.open_board("e4")).channel
        await host.do(ANN, channel, "chess export")
        (worker,) = psutil.Process(bot.pid).children()
        worker.suspend()
        export = asyncio.create_task(host.do(ANN, channel, "chess export"))
        await host.until(lambda: any(not it.content for it in host.messages.values()))
    assert is_error(await export, "restarting")
    assert not worker.is_running()


async def test_commands_under_way_at_sigterm_are_answered_truthfully(host):
    async with host.running() as bot:
        channels = [(await host.open_board()).channel for _ in range(20)]
        moves = [asyncio.create_task(host.do(ANN, it, "chess move", move="e4")) for it in channels]
        await moves[0]
        bot.terminate()
        await bot.wait()
    for channel, move in zip(channels, moves, strict=True):
        played = move.done() and not move.exception() and not is_error(move.result())
        assert host.game(channel, "plies") == played
        move.cancel()


async def test_every_shard_plays_and_no_intent_is_privileged(tmp_path):
    async with Host(tmp_path, shards=2) as host:
        channels = [await host.channel(guild_id=GUILD_ID + (n << 22)) for n in range(2)]
        async with host.running():
            for channel in [*channels, await host.channel("dm")]:
                await host.do(ANN, channel, "chess start", level=1, color="black")
                await host.shown(channel, "Last move: 1.")
    assert (host.identify["shard"], host.identify["intents"]) == ([1, 2], _GUILDS_INTENT)


@pytest.mark.parametrize("guild", ["", str(GUILD_ID)])
async def test_commands_are_registered_only_when_they_differ(host, guild):
    async def registrations():
        async with host.running(DISCORD_GUILD_ID=guild):
            return sum(it.startswith("PUT") for it in host.requests)

    assert [await registrations(), await registrations()] == [1, 1]
    ((scope, commands),) = host.commands.items()
    assert scope == (guild or "global")
    commands[0]["options"][0]["description_localizations"]["ko"] = "예전 설명"
    assert await registrations() == 2


async def test_a_server_that_the_bot_is_not_in_gets_an_invite_link(host):
    host.faults.append(Fault("* */guilds/5/commands", ApiError(403, 50001, "Missing Access")))
    assert "oauth2/authorize" in await host.refused(DISCORD_GUILD_ID="5")


async def test_the_fullest_log_is_useful_and_keeps_secrets(host):
    async with host.running():
        channel, player = await host.channel(), User("a-private-name")
        await host.do(player, channel, "bridge start", length="20")
        host.faults.append(Fault("POST */callback", RateLimited(0.01)))
        reply = await host.slash(player, channel, "bridge move", direction="private words")
        host.sql(
            "CREATE TRIGGER fault BEFORE UPDATE OF version ON bridges BEGIN SELECT raise(FAIL, 'x'); END"
        )
        assert is_error(await host.do(player, channel, "bridge move", direction="U"), "logged")
        await host.until(lambda: "IntegrityError" in host.log)
        log, host.log = host.log, ""
    for secret in (TOKEN, host.bridge(channel, "path"), reply.event["token"], player.name, "private words"):
        assert secret not in log + host.log
    assert str(host.database) in log
    assert f"https://discord.com/oauth2/authorize?client_id={host.me.id}" in log


async def test_commands_left_under_another_guild_id_are_removed(host):
    home, other = str(GUILD_ID), str(await host.server(GUILD_ID + 1, "bot"))
    for guild in (home, other, "", home):
        async with host.running(DISCORD_GUILD_ID=guild):
            wanted = [guild or "global"]
            await host.until(lambda wanted=wanted: [k for k, held in host.commands.items() if held] == wanted)


async def test_commands_left_in_a_server_without_the_bot_are_removed_when_one_is_used(host):
    channel = await host.channel(guild_id=(guild := await host.server(GUILD_ID + 1, "commands")))
    async with host.running(DISCORD_GUILD_ID=str(guild)):
        pass
    async with host.running():
        assert not is_error(await host.do(ANN, channel, "chess start"))
        await host.until(lambda: not host.commands[str(guild)])
        await host.play(channel, "e4")
