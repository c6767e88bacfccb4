"""Timers that are nearly always cancelled. The loop's own stay in its heap, where each slows the next."""

import asyncio
from collections.abc import Awaitable, Callable
from contextvars import copy_context
from functools import lru_cache, partial
from typing import TypeVar

_T = TypeVar("_T")


class Alarm:
    """As `loop.call_later`. Only the clock holds `ring`, so an owner that keeps its alarm makes no cycle."""

    def __init__(self, seconds: float, ring: Callable[[], object]) -> None:
        loop = asyncio.get_running_loop()
        self.due, self.has_rung, self._clock = loop.time() + seconds, False, _clock_of(loop)
        self._clock.alarms[self] = partial(copy_context().run, ring)
        self._clock.wake_by(self.due)

    def cancel(self) -> None:
        self._clock.remove(self)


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
        self.alarms: dict[Alarm, Callable[[], object]] = {}
        self._loop = loop
        self._timer: asyncio.TimerHandle | None = None

    def wake_by(self, due: float) -> None:
        if not self._timer or due < self._timer.when():
            if self._timer:
                self._timer.cancel()
            self._timer = self._loop.call_at(due, self._ring, due)

    def remove(self, alarm: Alarm) -> None:
        self.alarms.pop(alarm, None)
        if self._timer and not self.alarms:
            self._timer.cancel()
            self._timer = None

    def _ring(self, due: float) -> None:
        now, self._timer = max(due, self._loop.time()), None  # a loop's timer may be a tick early
        ringing = [(it, self.alarms.pop(it)) for it in list(self.alarms) if it.due <= now]
        if self.alarms:
            self.wake_by(min(it.due for it in self.alarms))
        for alarm, ring in ringing:
            alarm.has_rung = True
            ring()


_clock_of = lru_cache(maxsize=1)(_Clock)
