from datetime import datetime

import pytest

from games.core.play_time import DAY, HOUR
from tests.bot.club import MOD, NOON, is_error
from tests.bot.cogs.tournaments.planning import HIDDEN
from tests.wire import GUILD_ID, ApiError, Cut, Fault, Permission
from tests.wire.scheduled_events import ACTIVE, SCHEDULED


def entries(server):
    return [
        (it["name"], datetime.fromisoformat(it["scheduled_start_time"]).timestamp() - NOON, it["status"])
        for it in server.calendar
    ]


async def test_the_entry_follows_the_event(server):
    await server.grant(Permission.CREATE_EVENTS)
    await server.open(starts="in 2h", weekly=True, format="knockout")
    assert entries(server) == [("Cup", 2 * HOUR, SCHEDULED)]
    first = server.calendar[0]["id"]
    await server.do(MOD, "tournament edit", name="Open", starts="in 3h", clock="3+2")
    assert entries(server) == [("Open", 3 * HOUR, SCHEDULED)]
    assert (server.calendar[0]["id"], "3+2" in server.calendar[0]["description"]) == (first, True)
    server.requests.clear()
    await server.restart(down=60)
    assert not [it for it in server.requests if "scheduled-events" in it]
    await server.confirmed(MOD, "tournament start")
    assert entries(server) == [("Open", 3 * HOUR, ACTIVE)]
    await server.confirmed(MOD, "tournament result", board=1, result="1-0")
    assert entries(server) == [("Open", 3 * HOUR + 7 * DAY, SCHEDULED)]
    await server.confirmed(MOD, "tournament skip")
    assert entries(server) == [("Open", 3 * HOUR + 14 * DAY, SCHEDULED)]
    await server.confirmed(MOD, "tournament cancel")
    assert entries(server) == []


@pytest.mark.slow
async def test_a_postponed_event_leaves_the_calendar_until_it_has_a_time(server):
    await server.grant(Permission.CREATE_EVENTS)
    await server.open(starts="in 1h")
    await server.restart(down=HOUR + 1800)
    assert entries(server) == []
    await server.tap(MOD, server.newest, "In an hour")
    assert entries(server) == [("Cup", 2 * HOUR + 1800, SCHEDULED)]


async def test_an_interrupted_event_is_under_way_again_at_its_new_hour(server):
    await server.grant(Permission.CREATE_EVENTS)
    await server.open(starts="in 1h")
    await server.confirmed(MOD, "tournament start")
    await server.restart(down=7 * HOUR)
    await server.tap(MOD, server.newest, "In an hour")
    assert [status for *_, status in entries(server)] == [SCHEDULED]
    await server.wait(HOUR + 60)
    assert [status for *_, status in entries(server)] == [ACTIVE]


async def test_nothing_is_asked_without_the_permission_nor_shown_of_a_private_channel(server):
    await server.open(starts="in 5h")
    assert not [it for it in server.requests if "scheduled-events" in it]
    await server.grant(Permission.CREATE_EVENTS)
    staff = await server.restricted({GUILD_ID: HIDDEN, MOD.id: HIDDEN[::-1]})
    await server.open(MOD, at=staff, name="Secret", starts="in 5h")
    await server.wait(HOUR)
    assert entries(server) == [("Cup", 5 * HOUR, SCHEDULED)]
    server.here.overwrites[GUILD_ID] = HIDDEN
    await server.dispatch("CHANNEL_UPDATE", server.here.json())
    await server.settle()
    assert entries(server) == []


@pytest.mark.parametrize(
    ("fault", "made"),
    [
        (Fault("POST *scheduled-events", Cut(), after=True), 1),
        (Fault("POST *scheduled-events", ApiError(400, 30038, "Full")), 1),
        (Fault("POST *scheduled-events", ApiError(403, 50013, "Missing Permissions")), 0),
    ],
)
@pytest.mark.slow
async def test_a_failure_costs_the_event_nothing_and_makes_no_second_entry(server, fault, made):
    await server.grant(Permission.CREATE_EVENTS)
    server.faults.append(fault)
    assert not is_error(await server.open(starts="in 5h"))
    server.rejected.pop()
    await server.wait(HOUR)
    await server.restart()
    assert len(server.calendar) == made
