"""A gateway that is slow, dead or flooded, and the age of interactions."""

import time

import pytest

from tests.wire.conftest import ANN
from tests.wire.model import created_at


async def test_delayed_events_keep_their_order(discord, peer):
    discord.tuning.gateway_delay = (0.02, 0.08)
    began, names = time.monotonic(), list("ABCDEFGHIJ")
    for name in names:
        await discord.dispatch(name, {})
    assert await peer.events() == names
    assert time.monotonic() - began >= 0.02


async def test_nothing_passes_a_silent_socket_until_it_revives(discord, peer):
    channel = await discord.channel()
    await peer.events()
    discord.silence()
    reply = await discord.send_slash(ANN, channel, "play")
    await peer.send(1)
    with pytest.raises(TimeoutError):
        await peer.next(0.1)
    assert not peer.socket.closed
    await discord.revive()
    assert [(await peer.next())["d"], (await peer.next())["op"]] == [reply.event, 11]


async def test_a_resume_replays_what_a_silent_socket_held_although_it_has_expired(discord, peer):
    channel = await discord.channel()
    seen = (await peer.next())["s"]
    discord.silence()
    reply = await discord.send_slash(ANN, channel, "play")
    discord.age_tokens(4)
    await peer.open()
    await peer.send(6, {"session_id": peer.ready["session_id"], "seq": seen})
    assert await peer.events() == [None, "INTERACTION_CREATE", "RESUMED"]
    assert await peer.answer(reply) == 10062


async def test_new_sockets_can_be_silent_too(discord, peer):
    discord.silence(new_sockets=True)
    discord.tuning.heartbeat_seconds = 0.5
    await peer.open()
    with pytest.raises(TimeoutError):
        await peer.next(0.1)
    await discord.revive()
    assert (await peer.next())["d"] == {"heartbeat_interval": 500}


async def test_the_121st_send_in_a_minute_closes_the_socket(peer):
    for _ in range(119):  # after the one that identified
        assert await peer.events() == []
    await peer.send(1)
    assert (await peer.socket.receive()).data == 4008


@pytest.mark.parametrize("skew", [-3600, 3600])
async def test_ids_follow_discords_clock_and_expiry_does_not_care(discord, peer, skew):
    channel = await discord.channel()
    discord.tuning.skew = skew
    fresh = await discord.send_slash(ANN, channel, "play")
    discord.tuning.interaction_age = 600
    stale = await discord.send_slash(ANN, channel, "play")
    assert [created_at(it.id) - time.time() for it in (fresh, stale)] == pytest.approx(
        [skew, skew - 600], abs=60
    )
    assert "resource" in await peer.answer(fresh)
    assert await peer.answer(stale) == 10062


async def test_a_token_lasts_a_quarter_of_an_hour(discord, peer):
    await peer.answer(reply := await discord.send_slash(ANN, await discord.channel(), "play"))
    discord.age_tokens(14 * 60)
    assert "id" in await peer.follow_up(reply)
    discord.age_tokens(61)
    assert await peer.follow_up(reply) == 50027
