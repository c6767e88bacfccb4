"""The stand-in itself, against the floor bot and against plain HTTP requests."""

import asyncio
import subprocess

import pytest

from tests.wire import (
    FLOOR_BOT,
    FOREVER,
    GUILD_ID,
    MEMBER_PERMISSIONS,
    ApiError,
    ClientRefused,
    Discord,
    Fault,
    Permission,
    RateLimited,
)
from tests.wire.conftest import ANN, HELLO


async def test_the_floor_bot_answers_everywhere_and_through_every_interruption(discord):
    early = await discord.channel(guild_id=GUILD_ID + (1 << 22))
    async with discord.bot(FLOOR_BOT, stderr=subprocess.DEVNULL):
        late = await discord.channel(guild_id=GUILD_ID + (2 << 22))
        others = [await discord.channel(kind) for kind in ("text", "thread", "private-thread", "dm")]
        for channel in [early, late, *others]:
            reply = await discord.slash(ANN, channel, "floor")
            assert (reply.message.content, reply.message.channel) == ("x" * 300, channel)

        for interrupt in (discord.reconnect, discord.drop_socket):
            _, reply = await asyncio.gather(interrupt(), discord.slash(ANN, late, "floor"))
            assert reply.message.content  # sent in the gap, delivered on resuming
        assert discord.resumes == 2
        await discord.reconnect(resume=False)
        assert (await discord.slash(ANN, late, "floor")).message.content
        assert (discord.resumes, discord.rejected) == (2, [])

        discord.faults.append(Fault("POST */callback", RateLimited(0.1), times=2))
        reply = await discord.slash(ANN, late, "floor")
        assert reply.ack_seconds >= 0.2
        assert [" 429 " in line for line in discord.rejected] == [True, True]

        await discord.repeat(reply)
        await discord.until(lambda: len(discord.rejected) == 3)
        discord.deliveries = 2
        await discord.slash(ANN, late, "floor")
        await discord.until(lambda: len(discord.rejected) == 4)
        assert all("40060" in line for line in discord.rejected[2:])

        await discord.remove_bot(late.guild_id)
        with pytest.raises(ClientRefused):
            await discord.slash(ANN, late, "floor")


async def test_it_can_forget_all_but_the_latest():
    async with Discord(keep=5) as discord, discord.bot(FLOOR_BOT):
        channel = await discord.channel()
        replies = [await discord.slash(ANN, channel, "floor") for _ in range(20)]
        assert list(discord.messages.values()) == [reply.message for reply in replies[-5:]]
        assert len(discord.requests) == len(discord._world.replies) == 5


async def test_a_rejected_token_stops_the_bot(discord):
    discord.reject_token()
    async with discord.bot(FLOOR_BOT, wait=False, stderr=subprocess.PIPE) as process:
        _, errors = await process.communicate()
    assert b"LoginFailure" in errors


async def test_a_fault_fires_once_unless_told_otherwise(discord, call):
    discord.faults.append(("GET /users/@me", ApiError(404, 10013, "Unknown User")))
    assert await call("GET", "users/@me") == 10013
    assert await call("GET", "users/@me") == discord.me.json()
    discord.faults.append(Fault("GET *", ApiError(503, 7, "Unavailable"), FOREVER))
    assert [await call("GET", "users/@me") for _ in range(3)] == [7, 7, 7]


@pytest.mark.parametrize(
    ("kind", "missing", "route", "body", "file", "code"),
    [
        ("text", Permission.VIEW_CHANNEL, "messages", HELLO, None, 50001),
        ("text", Permission.SEND_MESSAGES, "messages", HELLO, None, 50013),
        ("thread", Permission.SEND_IN_THREADS, "messages", HELLO, None, 50013),
        ("text", Permission.ATTACH_FILES, "messages", HELLO, b"png", 50013),
        ("text", Permission.CREATE_PUBLIC_THREADS, "threads", {"name": "a", "type": 11}, None, 50013),
        ("text", Permission.CREATE_PRIVATE_THREADS, "threads", {"name": "a", "type": 12}, None, 50013),
    ],
)
async def test_each_permission_is_enforced(discord, call, kind, missing, route, body, file, code):
    channel = await discord.channel(kind)
    assert "id" in await call("POST", f"channels/{channel.id}/{route}", body, file=file)
    await discord.set_permissions(
        discord.channels[channel.parent_id or channel.id], MEMBER_PERMISSIONS & ~missing
    )
    assert await call("POST", f"channels/{channel.id}/{route}", body, file=file) == code


async def test_edits_fail_in_an_archived_thread_and_after_a_deletion(discord, call):
    parent = await discord.channel()
    thread = await discord.channel("thread", parent=parent)
    messages = f"channels/{thread.id}/messages"
    message_id = int((await call("POST", messages, HELLO))["id"])

    await discord.archive(thread)
    assert await call("PATCH", f"{messages}/{message_id}", HELLO) == 50083
    await call("POST", messages, HELLO)
    assert (await call("PATCH", f"{messages}/{message_id}", {"content": "new"}))["content"] == "new"
    await discord.archive(thread, locked=True)
    assert await call("POST", messages, HELLO) == 160005

    discord.delete_message(discord.messages[message_id])
    assert await call("PATCH", f"{messages}/{message_id}", HELLO) == 10008
    await discord.delete_channel(parent)
    assert await call("POST", messages, HELLO) == 10003
    assert not discord.messages
