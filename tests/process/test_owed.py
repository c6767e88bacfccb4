"""Results arrive once through a kill, and many at once within the rate limits."""

import signal

import pytest

from tests.benchmarks.flags import about_to_flag, fall, results
from tests.process.host import BOB
from tests.wire import FOREVER, UNAVAILABLE, Fault, Hang

pytestmark = pytest.mark.slow


async def test_a_kill_before_or_after_posting_leaves_one_copy_of_each_result(host):
    host.tuning.nonce_seconds = 0  # as after a long time down
    unposted, posted, unanswered, answered = [await host.channel() for _ in range(4)]
    await about_to_flag(host, [unposted, posted], 0.1)
    host.faults += [
        Fault(f"POST /channels/{unposted.id}/messages", UNAVAILABLE, FOREVER),
        Fault(f"POST /channels/{posted.id}/messages", Hang(), after=True),
    ]

    def mates(channel):
        return [it for it in host.public(channel) if "Checkmate" in it.content]

    async with host.running(code=-signal.SIGKILL) as bot:
        for channel in (answered, unanswered):
            await host.duel("f3 e5 g4", channel, rated=True)
        await host.until(lambda: results(host) and host.game(unposted, "state") == "over")
        host.faults.append(Fault("POST */callback", Hang(), after=True))
        await host.send_slash(BOB, answered, "chess move", move="Qh4")
        await host.until(lambda: mates(answered))
        host.faults.append(Fault("POST */callback", UNAVAILABLE, FOREVER))
        await host.send_slash(BOB, unanswered, "chess move", move="Qh4")
        await host.until(lambda: host.game(unanswered, "state") == "over")
        bot.kill()
    assert (results(host), mates(unanswered)) == ({posted.id: 1}, [])
    assert len(host.sql("SELECT * FROM letters")) == 4
    host.faults.clear()
    async with host.running():
        await host.until(lambda: not host.sql("SELECT * FROM letters"))
    assert results(host) == {posted.id: 1, unposted.id: 1}
    assert (len(mates(answered)), len(mates(unanswered))) == (1, 1)


async def test_flags_that_fall_together_in_threads_are_paced_and_pass_for_no_outage(host):
    assert await fall(host, 150, "thread") == {1: 150}
    assert host.counts[429] < host.counts["requests"] / 100
    assert "clocks stand still" not in host.log
