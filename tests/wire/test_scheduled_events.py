import time

import pytest

from tests.wire import GUILD_ID, MEMBER_PERMISSIONS, Permission
from tests.wire.model import stamp
from tests.wire.scheduled_events import ACTIVE, CANCELED, COMPLETED

EVENTS, START, END = f"guilds/{GUILD_ID}/scheduled-events", "scheduled_start_time", "scheduled_end_time"
NOW = time.time()
CUP = {"name": "Cup", "entity_type": 3, "privacy_level": 2, "entity_metadata": {"location": "here"}}
CUP |= {START: stamp(NOW + 3600), END: stamp(NOW + 7200)}


@pytest.fixture
def allowed(discord):
    discord.granted[GUILD_ID] = MEMBER_PERMISSIONS | Permission.CREATE_EVENTS


async def test_it_needs_create_events(call):
    assert await call("POST", EVENTS, CUP) == 50013


async def test_what_an_external_event_must_have(call, allowed):
    for fault in (
        {"name": "x" * 101},
        {"entity_metadata": {}},
        {"channel_id": "1"},
        {END: None},
        {END: CUP[START]},
        {START: stamp(NOW - 1)},
    ):
        assert await call("POST", EVENTS, CUP | fault) == 50035, fault
    for _ in range(100):
        await call("POST", EVENTS, CUP)
    assert await call("POST", EVENTS, CUP) == 30038


async def test_it_begins_by_itself_and_only_goes_forward(discord, call, allowed):
    event = f"{EVENTS}/{(await call('POST', EVENTS, CUP))['id']}"
    assert await call("PATCH", event, {"status": COMPLETED}) == 50035
    discord.tuning.skew = 4000
    assert (await call("GET", event))["status"] == ACTIVE
    for change in ({"status": CANCELED}, {START: stamp(NOW + 7000)}):
        assert await call("PATCH", event, change) == 50035
    await call("PATCH", event, {"status": COMPLETED})
    assert (await call("PATCH", event, {"name": "Open"}), await call("GET", EVENTS)) == (180000, [])
    await call("DELETE", event)
    assert await call("GET", event) == 10070
