"""Timers that are nearly always cancelled. The loop's own stay in its heap, where each slows the next."""

import asyncio
from collections.abc import Awaitable, Callable
from contextvars import copy_context
from functools import lru_cache
from typing import TypeVar

_T = TypeVar("_T")


class Alarm:
    """As `loop.call_later`."""

    def __init__(self, seconds: float, ring: Callable[[], object]) -> None:
        loop = asyncio.get_running_loop()
        self.due, self._clock = loop.time() + seconds, _clock_of(loop)
        self._ring, self._context, self.has_rung = ring, copy_context(), False
        self._clock.add(self)

    def cancel(self) -> None:
        self._clock.alarms.discard(self)

    def ring(self) -> None:
        self.has_rung = True
        self._context.run(self._ring)


async def within(seconds: float, work: Awaitable[_T]) -> _T:
    """As `asyncio.timeout`."""
    task = asyncio.current_task()
    assert task
    alarm, cancelled_before = Alarm(seconds, task.cancel), task.cancelling()
    try:
        return await work
    except asyncio.CancelledError:
        if alarm.has_rung and task.cancelling() == cancelled_before + 1:
            raise TimeoutError from None
        raise
    finally:
        alarm.cancel()
        if alarm.has_rung:
            task.uncancel()


class _Clock:
    """One timer for all of a loop's alarms."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.alarms: set[Alarm] = set()
        self._loop = loop
        self._timer: asyncio.TimerHandle | None = None

    def add(self, alarm: Alarm) -> None:
        self.alarms.add(alarm)
        if not self._timer or alarm.due < self._timer.when():
            if self._timer:
                self._timer.cancel()
            self._timer = self._loop.call_at(alarm.due, self._ring, alarm.due)

    def _ring(self, due: float) -> None:
        now, self._timer = max(due, self._loop.time()), None  # a loop's timer may be a tick early
        ringing = [it for it in self.alarms if it.due <= now]
        self.alarms.difference_update(ringing)
        if self.alarms:
            self.add(min(self.alarms, key=lambda it: it.due))
        for alarm in ringing:
            alarm.ring()


_clock_of = lru_cache(maxsize=1)(_Clock)
