import signal

import pytest

from tests.bot.club import MOD
from tests.process.host import ANN, BOB
from tests.wire import GUILD_ID, MEMBER_PERMISSIONS, Fault, Hang, Permission, Role, scheduled_events


@pytest.mark.slow
async def test_a_kill_before_discords_answers_doubles_neither_the_call_nor_the_calendars_entry(host):
    host.granted[GUILD_ID] = MEMBER_PERMISSIONS | Permission.CREATE_EVENTS
    channel, role = await host.channel(), Role("chess", mentionable=True)
    host._world.roles[role.id] = role
    async with host.running(code=-signal.SIGKILL) as process:
        await host.ready()
        await host.do(MOD, channel, "tournament create", name="Cup", role=role)
        for player in (ANN, BOB):
            await host.do(player, channel, "tournament join")
        host.faults.append(Fault("POST *scheduled-events", Hang(), after=True))
        await host.do(MOD, channel, "tournament edit", starts="in 15m 6s")
        await host.shown(channel, "has changed")
        host.faults.append(Fault("POST /channels/*/messages", Hang(), after=True))
        call = await host.shown(channel, "⏰")
        process.kill()
    async with host.running():
        await host.until(lambda: host.sql("SELECT calendar_id FROM tournaments") != [(None,)], 30)
        await host.until(lambda: not host.sql("SELECT 1 FROM letters"), 30)
    assert [it for it in host.public(channel) if "⏰" in it.content] == [call]
    assert (call.pinged, call.pinged_roles) == ({ANN.id, BOB.id}, {role.id})
    assert len(scheduled_events.listed(host._world, GUILD_ID)) == 1
