"""Rate limits, delay and faults."""

import asyncio
import time

import aiohttp
import pytest
from discord import Client, Intents
from discord.http import Route

from tests.wire import FOREVER, UNAVAILABLE, ApiError, Bucket, Cut, Discord, Fault, Hang
from tests.wire.conftest import ANN, HELLO
from tests.wire.recording import NOT_A_BOT

LONG = 600  # a window that no test outlasts


async def test_each_channel_has_its_own_window_for_messages(discord, http):
    discord.tuning.rate_limits = True
    discord.tuning.buckets["send"] = Bucket(5, LONG)
    first, second = await discord.channel(), await discord.channel()
    answers = [await http.post(f"channels/{it.id}/messages", json=HELLO) for it in [first] * 6 + [second]]
    assert [it.status for it in answers] == [200] * 5 + [429, 200]
    assert [it.headers["X-RateLimit-Remaining"] for it in answers] == list("4321004")
    refused, body = answers[5].headers, await answers[5].json()
    assert (refused["X-RateLimit-Scope"], refused["X-RateLimit-Limit"], body["global"]) == (
        "user",
        "5",
        False,
    )
    assert refused["Via"]
    assert (
        0
        < body["retry_after"]
        == float(refused["X-RateLimit-Reset-After"])
        <= int(refused["Retry-After"])
        <= LONG
    )
    assert (len(discord.messages), discord.counts[429], discord.counts[200]) == (6, 1, 6)

    edit = await http.patch(f"channels/{first.id}/messages/{next(iter(discord.messages))}", json=HELLO)
    thread = await http.post(f"channels/{first.id}/threads", json={"name": "a", "type": 11})
    assert edit.headers["X-RateLimit-Remaining"] == "4"
    assert [thread.headers[f"X-RateLimit-{it}"] for it in ("Limit", "Reset-After")] == ["50", "300.000"]


async def test_a_window_opens_again_when_it_said_so(discord, http):
    discord.tuning.rate_limits = True
    discord.tuning.buckets["other"] = Bucket(1, 0.05)
    await asyncio.sleep(float((await http.get("users/@me")).headers["X-RateLimit-Reset-After"]))
    assert (await http.get("users/@me")).status == 200


async def test_discord_py_paces_itself_by_the_headers(discord, monkeypatch):
    monkeypatch.setattr(Route, "BASE", f"{discord.url}/api/v10")
    discord.tuning.rate_limits = True
    discord.tuning.buckets["send"] = Bucket(2, 0.1)
    async with Client(intents=Intents.none()) as client:
        await client.login("token")
        channel, began = client.get_partial_messageable((await discord.channel()).id), time.monotonic()
        for _ in range(5):
            await channel.send("hello")
    assert time.monotonic() - began >= 0.2
    assert (len(discord.messages), discord.rejected) == (5, [])


async def test_the_global_limit_spares_answers_to_interactions(discord, http, peer):
    discord.tuning.rate_limits = True
    discord.tuning.buckets["global"] = Bucket(3, LONG)
    channels = [await discord.channel() for _ in range(4)]
    answers = [await http.post(f"channels/{it.id}/messages", json=HELLO) for it in channels]
    assert [it.status for it in answers] == [200, 200, 200, 429]
    assert (answers[3].headers["X-RateLimit-Scope"], (await answers[3].json())["global"]) == ("global", True)
    reply = await discord.send_slash(ANN, channels[0], "play")
    await peer.answer(reply)
    await peer.follow_up(reply)
    assert (len(reply.messages), discord.counts["global 429"]) == (2, 1)


async def test_a_request_takes_its_delay(discord, call):
    discord.tuning.rest_delay = (0.05, 0.06)
    began = time.monotonic()
    await call("GET", "users/@me")
    assert time.monotonic() - began >= 0.05


@pytest.mark.parametrize("after", [False, True])
async def test_a_fault_strikes_before_or_after_the_effect(discord, call, after):
    messages = f"channels/{(await discord.channel()).id}/messages"
    discord.faults += [Fault("POST *", ApiError(502, 7, "Bad"), after=after), Fault("*", Cut(), after=after)]
    assert await call("POST", messages, HELLO) == 7
    with pytest.raises(aiohttp.ClientConnectionError):
        await call("POST", messages, HELLO)
    assert (len(discord.messages), discord.counts["cut"], discord.faults) == (2 * after, 1, [])


@pytest.mark.parametrize("after", [False, True])
async def test_a_request_hangs_until_released(discord, call, after):
    discord.faults.append(Fault("*", Hang(), after=after))
    posting = asyncio.create_task(call("POST", f"channels/{(await discord.channel()).id}/messages", HELLO))
    await discord.until(lambda: not discord.faults)
    await asyncio.sleep(0.05)
    assert (posting.done(), len(discord.messages)) == (False, after)
    discord.release()
    assert [int((await posting)["id"])] == list(discord.messages)

    discord.faults.append(Fault("*", Hang(0.01)))
    assert await call("GET", "users/@me") == discord.me.json()


async def test_random_faults_follow_their_seed():
    async def statuses(seed):
        async with Discord(seed=seed) as discord, aiohttp.ClientSession(headers={NOT_A_BOT: "1"}) as http:
            discord.faults.append(Fault("*", UNAVAILABLE, FOREVER, chance=0.25))
            return [(await http.get(f"{discord.url}/api/v10/users/@me")).status for _ in range(60)]

    first = await statuses(1)
    assert first == await statuses(1) != await statuses(2)
    assert 5 <= first.count(503) <= 25


async def test_an_outage_fails_everything_while_it_lasts(discord, http):
    with discord.outage():
        assert [(await http.get(it)).status for it in ("users/@me", "gateway/bot")] == [503, 503]
    assert (await http.get("users/@me")).status == 200
