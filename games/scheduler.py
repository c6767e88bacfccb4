"""Everything that happens by itself: one loop over the stored deadlines."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress

from games.refusal import Refusal
from games.uptime import BEAT_SECONDS, HOUR, Uptime
from storage.connection import Tx
from storage.database import Database
from storage.deadlines import DEADLINES, HEARTBEAT, Deadline, Heartbeat, earliest
from storage.errors import Unavailable

log = logging.getLogger(__name__)

Handler = Callable[[int], Awaitable[object | None]]

_MOST_AT_ONCE = 200
_OUTAGE_PAUSE_SECONDS = 1
_MOST_FAILURES = 30  # about a day of retries


class Scheduler:
    """A handler gets the subject's id, moves or clears its deadline, and may return news to announce."""

    def __init__(self, database: Database, time: Uptime) -> None:
        self.announce: Callable[[object], None] = lambda news: None
        self._database, self._time = database, time
        self._handlers: dict[str, Handler] = {}
        self._running: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._loop = asyncio.get_running_loop()
        self._woken = asyncio.Event()
        self._asleep_until = math.inf

    def handle(self, kind: str, handler: Handler) -> None:
        self._handlers[kind] = handler

    def set(self, tx: Tx, kind: str, subject: int, due: float | None) -> None:
        """Set or clear a deadline, in the transaction that changes its subject."""
        if due is None:
            DEADLINES.delete(tx, kind, subject)
            return
        DEADLINES.put(tx, Deadline(kind, subject, due))
        if due < self._asleep_until:
            self._loop.call_soon_threadsafe(self.wake)

    def wake(self) -> None:
        self._woken.set()

    async def restore(self) -> None:
        """Take up play time where the last run left it. Call this before any command is served."""
        last = await self._database.read(lambda tx: HEARTBEAT.get(tx, 1))
        self._time.restore(last or Heartbeat(self._time.wall(), 0))

    async def run(self, connected: Callable[[], bool]) -> None:
        """Serve deadlines until cancelled. Play time passes only while `connected`."""
        try:
            while True:
                self._woken.clear()
                pause: float = _OUTAGE_PAUSE_SECONDS
                try:
                    if connected():
                        pause = await self._start_due()
                    else:
                        self._time.pause()
                except Unavailable as error:
                    self._time.pause()
                    log.warning("The database is unavailable, so clocks stand still: %s", error)
                except Exception:
                    log.exception("Could not look for deadlines")
                with suppress(TimeoutError):
                    async with asyncio.timeout(pause):
                        await self._woken.wait()
        finally:
            for task in self._running.values():
                task.cancel()
            await asyncio.gather(*self._running.values(), return_exceptions=True)

    async def run_due(self) -> None:
        """Serve what is due now, and wait for it."""
        await self._start_due()
        while self._running:
            await asyncio.gather(*self._running.values())
            await self._start_due()

    async def _start_due(self) -> float:
        """Returns how long nothing more will be due."""
        self._asleep_until = math.inf
        busy = set(self._running)
        beat = self._time.next_beat()

        def look(tx: Tx) -> list[Deadline]:
            if beat:
                HEARTBEAT.put(tx, beat)
            return earliest(tx, _MOST_AT_ONCE)

        # Through the writer, so that it sees the deadline whose `set` woke it.
        deadlines = await self._database.write(look)
        if beat:
            self._time.beat(beat)
        now = self._time.now()
        pause: float = BEAT_SECONDS / 2
        for deadline in deadlines:
            key = deadline.kind, deadline.subject
            if deadline.due > now:
                pause = min(pause, deadline.due - now)
            elif key not in busy and key not in self._running and len(self._running) < _MOST_AT_ONCE:
                self._running[key] = asyncio.create_task(self._serve(deadline))
        self._asleep_until = now + pause
        return pause

    async def _serve(self, deadline: Deadline) -> None:
        try:
            try:
                if news := await self._handlers[deadline.kind](deadline.subject):
                    self.announce(news)
            except Unavailable:
                raise
            except Exception as error:
                log.warning("%s failed: %r", deadline, error, exc_info=not isinstance(error, Refusal))
                await self._database.write(lambda tx: self._postpone(tx, deadline))
        except Unavailable:
            await asyncio.sleep(_OUTAGE_PAUSE_SECONDS)
        finally:
            del self._running[deadline.kind, deadline.subject]
            self.wake()

    def _postpone(self, tx: Tx, failed: Deadline) -> None:
        if DEADLINES.get(tx, failed.kind, failed.subject) != failed:
            return
        if failed.failures >= _MOST_FAILURES:
            log.error("Giving up on %s", failed)
            DEADLINES.delete(tx, failed.kind, failed.subject)
        else:
            due = self._time.now() + min(2**failed.failures, HOUR)
            DEADLINES.put(tx, failed._replace(due=due, failures=failed.failures + 1))
