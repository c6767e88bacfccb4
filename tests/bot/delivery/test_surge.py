import asyncio
from types import SimpleNamespace

import pytest

from bot.delivery import surge as module
from bot.delivery.surge import Surge
from tests.bot.club import ANN, is_error


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=100.0)
    monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


async def arrivals(surge, clock, count, spacing, passed):
    async def arrive(number):
        clock.now += spacing
        await surge.arrive()
        passed.append(number)

    tasks = [asyncio.create_task(arrive(it)) for it in range(count)]
    await asyncio.sleep(0)
    return tasks


async def test_nobody_waits_at_200_a_second(clock):
    await arrivals(Surge(), clock, 100, 0.005, passed := [])
    assert len(passed) == 100


async def test_a_surge_goes_on_together_and_in_order(clock):
    tasks = await arrivals(Surge(), clock, 40, 0.001, passed := [])
    assert len(passed) == 15
    await tasks[15]
    assert passed == list(range(40))


async def test_one_who_comes_as_it_ends_overtakes_nobody_and_later_ones_do_not_wait(clock):
    tasks = await arrivals(surge := Surge(), clock, 20, 0.001, [])
    clock.now += 1
    assert await surge.gather()
    assert all(it.done() for it in tasks)
    assert not await surge.gather()


async def test_one_who_is_interrupted_strands_nobody(clock):
    tasks = await arrivals(Surge(), clock, 18, 0.001, passed := [])
    tasks[15].cancel()
    await tasks[17]
    assert passed[-2:] == [16, 17]


async def test_every_move_of_a_surge_is_saved_and_its_letter_struck_off(club, clock):
    channels = [await club.channel() for _ in range(20)]
    for channel in channels:
        await club.do(ANN, "chess start", channel)
    boards = await asyncio.gather(*(club.do(ANN, "chess move", it, move="e4") for it in channels))
    await club.settle()
    assert not any(map(is_error, boards))
    assert club.sql("SELECT sum(plies) FROM chess_games") == [(20,)]
    assert club.sql("SELECT * FROM letters") == []
