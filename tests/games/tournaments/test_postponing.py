"""An event whose hour came while the bot was down."""

import pytest

from games.core.play_time import DAY, HOUR, MINUTE
from games.tournaments.organising import OrganiserOnly
from games.tournaments.postponing import NotOnHold
from games.tournaments.tournament import Call, Postponement
from tests.games.table import GUILD, by
from tests.games.tournaments.conftest import BOSS


async def miss_the_start(hall, **plan):
    row = (await hall.open(4, start=False, starts="in 1h", **plan)).row
    await hall.restart(down=8 * HOUR)
    await hall.wait(HOUR)
    return row.starts_at


async def live(hall):
    return [it for it in await hall.boards() if it.row.state == "live"]


async def test_a_missed_start_waits_for_the_organiser_who_is_asked_once(hall):
    await miss_the_start(hall)
    await hall.restart(down=HOUR)
    assert (await hall.pairings(), len(hall.told(Postponement))) == ([], 1)
    with pytest.raises(OrganiserOnly):
        await hall.organising.postpone(by(1), hall.id, "hour")
    await hall.organising.start(BOSS, hall.id)
    assert len(await live(hall)) == 2
    with pytest.raises(NotOnHold):
        await hall.organising.postpone(BOSS, hall.id, "hour")


@pytest.mark.parametrize(("down", "clock"), [(HOUR + 9 * MINUTE, "10+5"), (8 * HOUR, "1d")])
async def test_it_starts_if_the_players_can_still_be_expected(hall, down, clock):
    await hall.open(4, start=False, starts="in 1h", clock=clock)
    await hall.restart(down=down)
    assert (len(await live(hall)), hall.told(Postponement)) == (2, [])


@pytest.mark.parametrize(("delay", "later"), [("hour", 9 * HOUR), ("day", DAY), ("week", 7 * DAY)])
async def test_it_starts_at_its_new_time_and_the_series_keeps_its_hour(hall, delay, later):
    planned = await miss_the_start(hall, weekly=True)
    await hall.organising.postpone(BOSS, hall.id, delay)
    await hall.wait(planned + later - hall.wall - 1)
    assert not await live(hall)
    await hall.wait(1)
    assert (await hall.play_out()).field[0].medal == 1
    following = planned + (14 if delay == "week" else 7) * DAY
    assert hall.sql("SELECT starts_at, held_at FROM tournaments WHERE state = 'lobby'") == [(following, None)]


async def test_the_organiser_is_asked_again_if_the_new_time_is_missed_too(hall):
    await miss_the_start(hall)
    await hall.organising.postpone(BOSS, hall.id, "hour")
    await hall.restart(down=5 * HOUR)
    await hall.wait(MINUTE)
    assert (await hall.pairings(), hall.told(Postponement)[-1].tournament.row.postponed_to) == ([], None)


async def test_with_no_answer_a_week_is_dropped_and_the_series_goes_on(hall):
    planned = await miss_the_start(hall, weekly=True)
    await hall.wait(4 * DAY)
    assert hall.sql("SELECT state, ending, starts_at, empty_weeks FROM tournaments") == [
        ("cancelled", "unanswered", planned, 0),
        ("lobby", None, planned + 7 * DAY, 0),
    ]


@pytest.mark.parametrize("format_", ["swiss", "round-robin", "knockout"])
async def test_the_next_round_waits_after_an_outage_between_rounds(hall, format_):
    await hall.open(4, format=format_)
    await hall.finish_round()
    await hall.restart(down=7 * HOUR)
    await hall.wait(HOUR)
    assert (len(await hall.pairings()), len(hall.told(Postponement))) == (2, 1)
    await hall.organising.start(BOSS, hall.id)
    assert (await hall.play_out()).field[0].medal == 1


async def test_a_round_keeps_its_announced_hour_if_the_bot_is_back_by_then(hall):
    await hall.open(4, pause="1d")
    await hall.finish_round()
    await hall.restart(down=7 * HOUR)
    await hall.wait(17 * HOUR - 1)
    assert not await live(hall)
    await hall.wait(1)
    assert (len(await live(hall)), hall.told(Postponement)) == (2, [])


@pytest.mark.parametrize("outage", ["down", "removed"])
@pytest.mark.parametrize("format_", ["swiss", "arena"])
async def test_games_under_way_are_saved_and_go_on_with_the_time_that_they_had(hall, format_, outage):
    await hall.open(4, format=format_, rated=True)
    await hall.play((await hall.boards())[0], "e4 e5")
    await hall.wait(20)
    now = hall.services.time.now()
    left, arena_left = (await hall.boards())[0].deadline - now, ((await hall.now()).row.due or 0) - now
    if outage == "down":
        await hall.restart(down=7 * HOUR)
    else:
        await hall.services.servers.left(GUILD)
        await hall.wait(7 * HOUR)
        await hall.services.servers.reconcile([GUILD])
    await hall.wait(5 * HOUR)
    assert (await hall.results(), await live(hall)) == ([None, None], [])
    await hall.organising.postpone(BOSS, hall.id, "hour")
    await hall.wait(HOUR)
    begun, fresh = await live(hall)
    assert (begun.row.plies, fresh.row.plies, len(hall.told(Call))) == (2, 0, 4)
    assert begun.banked(begun.turn) == pytest.approx(left, abs=5)
    if format_ == "arena":
        assert (await hall.now()).row.due - hall.services.time.now() == pytest.approx(arena_left, abs=5)


async def test_a_daily_round_goes_on_whatever_the_outage(hall):
    await hall.open(4, clock="1d")
    await hall.restart(down=3 * DAY)
    assert (len(await live(hall)), hall.told(Postponement)) == (2, [])


async def test_downtime_does_not_close_a_lobby_that_has_no_time(hall):
    await hall.open(2, start=False)
    await hall.restart(down=40 * DAY)
    await hall.wait(29 * DAY)
    assert (await hall.now()).row.state == "lobby"
    await hall.wait(DAY)
    assert (await hall.now()).row.state == "cancelled"
