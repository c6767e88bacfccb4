import asyncio
import gc
from contextvars import ContextVar

import pytest

from bot.delivery.alarms import Alarm, within
from bot.delivery.exchange import Exchange
from tests.bot.club import ANN


async def test_alarms_ring_whatever_order_they_were_set_in_unless_cancelled():
    rung = asyncio.Queue()
    alarms = {it: Alarm(it, lambda it=it: rung.put_nowait(it)) for it in (3600, 0.02, 0, 0.01)}
    alarms[0.01].cancel()
    assert {await rung.get(), await rung.get()} == {0, 0.02}
    assert [it.has_rung for it in alarms.values()] == [False, True, True, False]


async def test_each_alarm_rings_in_the_context_that_set_it():
    name, rung = ContextVar("name"), asyncio.Queue()
    for it in "ab":
        name.set(it)
        Alarm(0, lambda: rung.put_nowait(name.get()))
    assert {await rung.get(), await rung.get()} == {"a", "b"}


async def test_work_that_takes_too_long_times_out_and_its_task_goes_on():
    with pytest.raises(TimeoutError):
        await within(0, asyncio.Event().wait())
    assert not asyncio.current_task().cancelling()
    assert await within(3600, asyncio.sleep(0, "done")) == "done"


@pytest.mark.parametrize("seconds", [0, 3600])
async def test_a_cancellation_from_outside_stays_one(seconds):
    task = asyncio.create_task(within(seconds, asyncio.Event().wait()))
    await asyncio.sleep(0)
    task.cancel()
    await asyncio.wait([task])
    assert task.cancelled()


async def test_an_answered_move_is_freed_without_the_garbage_collector(club):
    gc.collect()
    gc.disable()
    try:
        await club.do(ANN, "chess start")
        for move in ("e4", "e5", "Nf3", "Nc6", "Bb5", "a6"):
            await club.do(ANN, "chess move", move=move)
        alive = [
            it for it in gc.get_objects() if type(it) is Exchange and it.interaction.client is club.client
        ]
    finally:
        gc.enable()
    assert not alive
