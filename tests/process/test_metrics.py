import asyncio
import socket
import subprocess
import sys

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.process.host import ANN, BOB, TOKEN
from tests.wire import GUILD_ID, UNAVAILABLE, Fault, Hang

pytestmark = pytest.mark.slow


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


async def get(port, path):
    async with aiohttp.ClientSession() as session, session.get(f"http://127.0.0.1:{port}{path}") as answer:
        return answer.status, await answer.text()


async def scrape(port):
    _, text = await get(port, "/metrics")
    samples = [it for family in text_string_to_metric_families(text) for it in family.samples]
    assert all(it.name.startswith("gambridge_") for it in samples)
    return {" ".join((it.name.removeprefix("gambridge_"), *it.labels.values())): it.value for it in samples}


async def becomes(port, name, wanted):
    async with asyncio.timeout(20):
        while not wanted((found := await scrape(port))[name]):
            await asyncio.sleep(0.1)
    return found


async def test_the_figures_follow_play_and_an_outage_and_tell_of_nobody(host):
    async with host.running(METRICS_PORT=str(port := free_port())):
        await becomes(port, "healthy", bool)
        assert await get(port, "/health") == (200, "ok\n")
        assert f"at http://127.0.0.1:{port}" in host.log
        channel = (await host.duel("e4")).channel
        host.faults.append(Fault("POST */callback", Hang(0.6)))
        await host.do(ANN, channel, "bridge start", length="3")
        found = await becomes(port, "answer_seconds_count", lambda it: it == 4)
        assert found["answer_seconds_bucket 0.5"] < 4
        assert (found["live_games chess"], found["live_games bridge"], found["servers"]) == (1, 1, 1)
        assert found["discord_errors_total 503"] == found["outbox_depth failed"] == 0
        assert found["engine_queue move"] == 0

        with host.outage(UNAVAILABLE):
            await host.send_slash(BOB, channel, "chess move", move="e5")
            found = await becomes(port, "outbox_depth failed", bool)
            assert found["outbox_age_seconds failed"] > 0
            assert found["discord_errors_total 503"] > 0
            await becomes(port, "healthy", lambda it: not it)
            assert (await get(port, "/health"))[0] == 503
        await becomes(port, "outbox_depth failed", lambda it: not it)
        await becomes(port, "healthy", bool)

        _, text = await get(port, "/metrics")
        for private in (TOKEN, '"ann"', ANN.id, BOB.id, channel.id, GUILD_ID):
            assert str(private) not in text
        assert (await get(port, "/"))[0] == 404


async def test_a_port_that_is_taken_ends_with_one_message_before_any_login(host):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "METRICS_PORT" in await host.refused(METRICS_PORT=str(taken.getsockname()[1]))
    assert not host.requests


def test_prometheus_is_not_loaded_with_the_bot():
    code = "import sys, bot.cli.main, bot.cli.run; sys.exit('prometheus_client' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
