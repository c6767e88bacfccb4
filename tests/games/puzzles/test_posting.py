from datetime import UTC, datetime

import pytest

from games.core.caller import Place
from games.core.play_time import DAY, HOUR, MINUTE
from games.puzzles.calendar import date_of
from games.puzzles.posting import DailyPuzzleIsPast
from tests.games.table import ANN, BOB, CAT, GUILD, HERE, THERE, by

ELSEWHERE = Place(99, 98)


async def settings(table, **changes):
    await table.services.servers.change(GUILD, **({"daily_channel_id": HERE.channel_id} | changes))
    await table.settle()


def posts(table):
    return [it for it in table.news() if it.row.message_id is None]


async def solve(table, user, at=HERE, post_id=None):
    puzzles = table.services.puzzles
    for move in (await puzzles.daily(by(user, at), post_id)).attempt.remaining[::2]:
        update = await puzzles.move(by(user, at), move)
    await table.wait(1)
    return update.attempt


async def test_it_is_posted_at_the_hour_once_whatever_restarts_or_changes(table):
    await settings(table, daily_hour=13)
    await table.wait(HOUR - 1)
    assert not posts(table)
    await table.wait(1)
    await table.restart()
    await settings(table, daily_hour=15, daily_channel_id=THERE.channel_id)
    await table.wait(DAY)
    assert len(posts(table)) == 1
    await table.wait(2 * HOUR)
    assert [it.row.channel_id for it in posts(table)] == [HERE.channel_id, THERE.channel_id]
    await settings(table, daily_channel_id=None)
    await table.wait(2 * DAY)
    assert (len(posts(table)), table.sql("SELECT * FROM deadlines")) == (2, [])


@pytest.mark.parametrize(("down", "days"), [(HOUR / 2, []), (2 * HOUR, [0]), (3 * DAY, []), (3.1 * DAY, [3])])
async def test_downtime_neither_delays_it_nor_piles_days_up(table, down, days):
    today = table.services.time.today()
    await settings(table, daily_hour=13)
    await table.restart(down=down)
    await table.wait(15)
    assert [it.row.day - today for it in posts(table)] == days
    await table.wait((13 * HOUR - table.wall) % DAY)
    assert len(posts(table)) == len(days) + 1


@pytest.mark.parametrize(
    ("zone", "hour", "start", "expected"),
    [
        ("America/New_York", 2, "2025-03-08 06:00", ["03-08 07", "03-09 07", "03-10 06", "03-11 06"]),
        ("America/New_York", 1, "2024-11-02 04:00", ["11-02 05", "11-03 05", "11-04 06"]),
        ("Europe/London", 0, "2025-03-29 00:00", ["03-29 01", "03-30 00", "03-30 23", "03-31 23"]),
        ("Asia/Seoul", 7, "2025-01-01 21:00", ["01-01 22", "01-02 22", "01-03 22"]),
    ],
)
async def test_each_local_date_has_one_post_and_a_puzzle_of_its_own(table, zone, hour, start, expected):
    await table.wait(datetime.fromisoformat(start).replace(tzinfo=UTC).timestamp() - table.wall)
    await table.services.servers.change(GUILD, daily_channel_id=10, timezone=zone, daily_hour=hour)
    seen = []
    for _ in range(72):
        await table.wait(HOUR)
        if len(posts(table)) > len(seen):
            seen.append(f"{datetime.fromtimestamp(table.wall, UTC):%m-%d %H}")
    assert seen == expected
    assert len({it.row.puzzle_id for it in posts(table)}) == len({date_of(it.row.day) for it in posts(table)})
    assert len(posts(table)) == len(expected)


async def test_it_lists_those_who_solved_it_here_without_help(table):
    await settings(table)
    (post,) = posts(table)
    await solve(table, BOB, ELSEWHERE)
    await table.services.puzzles.daily(by(CAT))
    await table.services.puzzles.hint(by(CAT))
    await solve(table, CAT)
    await solve(table, ANN, post_id=post.row.id)
    assert table.news()[-1].solvers == (ANN,)
    await table.services.puzzles.daily(by(BOB), post.row.id)
    await table.settle()
    assert table.news()[-1].solvers == (ANN, BOB)
    assert len((await table.services.privacy.export(ANN))["puzzle_post_entries"]) == 1
    await table.services.privacy.forget(ANN)
    await table.settle()
    assert (table.news()[-1].solvers, len(posts(table))) == ((BOB,), 1)


async def test_a_post_lasts_until_the_next_also_past_midnight_in_greenwich(table):
    await settings(table, timezone="America/Los_Angeles", daily_hour=5)
    (post,) = posts(table)
    await table.wait(DAY - MINUTE)
    assert (await solve(table, BOB, ELSEWHERE)).solver.streak == 1
    attempt = await solve(table, BOB, post_id=post.row.id)
    assert (attempt.puzzle.id, attempt.solver.streak_day) == (post.row.puzzle_id, post.row.day + 1)
    assert attempt.row.next_daily == table.wall + MINUTE - 2
    await table.wait(MINUTE)
    with pytest.raises(DailyPuzzleIsPast):
        await table.services.puzzles.daily(by(ANN), post.row.id)


async def test_a_solver_is_not_lost_while_the_post_is_on_its_way(table):
    table.failing.add(HERE.channel_id)
    await settings(table)
    await solve(table, ANN)
    table.failing.clear()
    await table.wait(1)
    assert (len(posts(table)), table.news()[-1].solvers) == (1, (ANN,))


async def test_a_channel_that_refuses_gets_only_the_newest_and_another_can_have_it(table):
    table.forbidden.add(HERE.channel_id)
    await settings(table)
    await table.wait(DAY)
    await table.wait(DAY)
    await settings(table, daily_channel_id=THERE.channel_id)
    table.forbidden.clear()
    await table.wait(MINUTE)
    assert [it.row[2:4] for it in posts(table)] == [(THERE.channel_id, table.services.time.today())]


async def test_it_stops_with_the_channel_and_pauses_while_the_bot_is_away(table):
    await settings(table)
    await table.services.servers.left(GUILD)
    await table.wait(DAY)
    assert len(posts(table)) == 1
    await table.services.servers.joined(GUILD)
    await table.wait(DAY)
    await table.services.places.close(HERE.channel_id)
    await table.wait(DAY)
    assert len(posts(table)) == 2


async def test_a_server_that_is_erased_leaves_no_post(table):
    await settings(table)
    await solve(table, ANN)
    await table.services.puzzles.racing.race(by(ANN))
    await table.services.servers.reconcile([])
    await table.wait(31 * DAY)
    for name in ("posts", "post_times", "post_entries", "races", "runs"):
        assert table.sql(f"SELECT * FROM puzzle_{name}") == []
