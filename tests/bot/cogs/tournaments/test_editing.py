import pytest

from games.core.play_time import DAY, HOUR
from tests.bot.club import ANN, BOB, CAT, MOD, NOON, is_error, labels, pinged
from tests.bot.cogs.tournaments.planning import dates

FRIDAY, WEEK = NOON + 8 * HOUR, 7 * DAY
WEEKLY = {"starts": "fri 20:00", "weekly": True}


async def edit(server, user=MOD, **options):
    return await server.do(user, "tournament edit", **options)


async def test_a_new_time_and_clock_reach_the_entrants_and_the_series(server):
    lobby = await server.open(**WEEKLY)
    answer = await edit(server, starts="sat 19:00", clock="3+2")
    saturday = FRIDAY + 23 * HOUR
    assert (dates(answer), dates(lobby)) == ([saturday, saturday + WEEK], [saturday])
    (news,) = server.saying("has changed")
    assert (news.pinged, "3+2" in news.content) == ({ANN.id, BOB.id}, True)
    await edit(server, name="Open")
    assert len(server.saying("has changed")) == 1
    await server.confirmed(MOD, "tournament skip")
    assert server.events("name, clock, starts_at")[-1] == ("Open", "3+2", saturday + WEEK)


@pytest.mark.slow
async def test_one_week_differs_and_the_series_does_not(server):
    await server.open(**WEEKLY, **{"min-rating": 1000, "check-in": True})
    await edit(server, starts="sat 19:00", format="arena", weeks="this-week")
    await edit(server, name="Open", weeks="later-weeks")
    await edit(server, rated=True)
    await server.restart()
    await server.confirmed(MOD, "tournament skip")
    assert server.events("name, format, minutes, rated, min_rating, check_in, starts_at") == [
        ("Cup", "arena", 60, 1, 1000, 1, FRIDAY + 23 * HOUR),
        ("Open", "swiss", None, 1, 1000, 1, FRIDAY + WEEK),
    ]


async def test_a_skipped_week_is_announced_once_and_never_ends_the_series(server):
    lobby = await server.open(**WEEKLY)
    assert is_error(await server.do(ANN, "tournament skip"), "Only the organiser")
    question, again = [await server.do(MOD, "tournament skip") for _ in range(2)]
    assert (labels(question), dates(question)) == (["Skip that week", "Keep it"], [FRIDAY, FRIDAY + WEEK])
    await server.tap(MOD, question, "Skip")
    assert is_error(await server.tap(MOD, again, "Skip"))
    (news,) = server.saying("does not take place")
    assert (news.pinged, "skipped" in lobby.content) == ({ANN.id, BOB.id}, True)
    for _ in range(3):
        await server.confirmed(MOD, "tournament skip")
    assert server.events("state, starts_at")[-1] == ("lobby", FRIDAY + 4 * WEEK)


@pytest.mark.slow
async def test_while_one_week_is_played_the_next_is_moved_and_skipped(server):
    await server.open(**WEEKLY, format="knockout")
    await server.confirmed(MOD, "tournament start")
    assert "from next week on" in (await edit(server, starts="2024-10-12 18:00", clock="5+0")).content
    await server.confirmed(MOD, "tournament skip")
    await server.confirmed(MOD, "tournament result", board=1, result="1-0")
    assert server.events("clock, starts_at") == [("10+5", FRIDAY), ("5+0", FRIDAY + 2 * WEEK + 22 * HOUR)]


async def test_what_is_refused_changes_nothing(server):
    await server.open(**{"max-rating": 1600})
    before = server.events("*")
    for user, options, saying in (
        (ANN, {"name": "Mine"}, "Only the organiser"),
        (MOD, {}, "change nothing"),
        (MOD, {"name": "New", "minutes": 30}, "Only an arena"),
        (MOD, {"weekly": True}, "needs a time"),
        (MOD, {"check-in": True}, "needs a time"),
        (MOD, {"check-in": True, "starts": "in 2m"}, "time to check in"),
        (MOD, {"min-rating": 1700}, "Nobody could join"),
        (MOD, {"name": "New", "weeks": "later-weeks"}, "not weekly"),
    ):
        assert is_error(await edit(server, user, **options), saying), options
    assert is_error(await server.do(MOD, "tournament skip"), "not weekly")
    assert server.events("*") == before
    await edit(server, clear="rating-limits")
    assert server.events("max_rating") == [(None,)]


@pytest.mark.slow
async def test_a_running_event_changes_by_a_ruling(server):
    await server.open(rounds=3)
    await server.do(MOD, "tournament start")
    assert is_error(await edit(server, format="knockout"), "has begun")
    assert is_error(await edit(server, name="New", clock="1d"), "cannot switch")
    await edit(server, rounds=1, clock="3+2")
    assert server.events("name, rounds, clock") == [("Cup", 1, "3+2")]
    assert server.saying("changed tournament #1: **clock 3+2 · 1 round**")
    assert server.saying("has a new clock")[0].pinged == {ANN.id, BOB.id}
    assert "1 round" in (await server.do(MOD, "mod log")).content


async def test_an_organiser_who_plays_needs_every_rivals_consent(server):
    await server.open(MOD, ANN, CAT, format="arena")
    await server.do(MOD, "tournament start")
    await server.wait(30)
    ((due,),) = server.events("due")
    assert "Nothing has changed yet" in (await edit(server, minutes=5)).content
    request = server.newest
    assert sorted(pinged(request)) == sorted([ANN.id, CAT.id])
    assert is_error(await server.tap(MOD, request, "Agree"))
    await server.tap(ANN, request, "Agree")
    assert server.events("minutes, due") == [(60, due)]
    await server.restart()
    await server.tap(CAT, request, "Agree")
    assert server.events("minutes, due") == [(5, due - 55 * 60)]


@pytest.mark.slow
async def test_a_postponed_event_takes_any_new_time(server):
    await server.open(**WEEKLY)
    await server.restart(down=DAY)
    await edit(server, starts="in 3h", weeks="this-week")
    await server.wait(3 * HOUR)
    assert server.events("state") == [("running",)]
    await server.restart(down=DAY)
    assert dates(await edit(server, starts="in 2h")) == [server.wall + 2 * HOUR, FRIDAY + WEEK]
    await server.wait(2 * HOUR - 900)
    assert server.saying("⏰ **Cup** goes on")


@pytest.mark.slow
async def test_a_week_that_is_moved_past_the_next_takes_its_place(server):
    await server.open(**WEEKLY)
    answer = await edit(server, starts="2024-10-12 20:00", weeks="this-week")
    assert dates(answer) == [FRIDAY + WEEK + DAY, FRIDAY + 2 * WEEK]
