"""Everything that happens by itself: one loop over the stored deadlines."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from games.core.liveness import Liveness, Proof
from games.core.play_time import BEAT_SECONDS, HOUR, PlayTime
from games.core.refusal import Refusal
from storage.db.connection import Tx
from storage.db.database import Database
from storage.db.errors import Unavailable
from storage.deadlines import DEADLINES, HEARTBEAT, Deadline, Heartbeat, bring_forward, due_by

log = logging.getLogger(__name__)

Handler = Callable[[int], Awaitable[object]]

_MOST_AT_ONCE = 200
_OUTAGE_PAUSE_SECONDS = 1
_MOST_FAILURES = 30  # about a day of retries


@dataclass
class _Lane:
    """One kind of deadline. Each has places of its own, so that slow work never keeps a flag from falling."""

    handler: Handler
    places: int
    needs_proof: bool
    running: dict[int, asyncio.Task[None]] = field(default_factory=dict)


class Scheduler:
    """A handler gets the subject's id, and moves or clears its deadline."""

    def __init__(self, database: Database, time: PlayTime) -> None:
        self._database, self._time = database, time
        self._lanes: dict[str, _Lane] = {}
        self._liveness = Liveness(database, time, self.wake)
        self._loop = asyncio.get_running_loop()
        self._woken = asyncio.Event()
        self._asleep_until = math.inf

    def handle(
        self, kind: str, handler: Handler, *, places: int = _MOST_AT_ONCE, needs_proof: bool = True
    ) -> None:
        """With `needs_proof`, a deadline is served only once the connection was alive after it."""
        self._lanes[kind] = _Lane(handler, places, needs_proof)

    def set(self, tx: Tx, kind: str, subject: int, due: float | None) -> None:
        """Set or clear a deadline, in the transaction that changes its subject."""
        if due is None:
            DEADLINES.delete(tx, kind, subject)
            return
        DEADLINES.put(tx, Deadline(kind, subject, due))
        self._wake_by(due)

    def set_at_latest(self, tx: Tx, kind: str, subject: int, due: float) -> None:
        """As `set`, but an earlier deadline stays, so the handler must allow for being called early."""
        bring_forward(tx, kind, subject, due)
        self._wake_by(due)

    def _wake_by(self, due: float) -> None:
        if due < self._asleep_until:
            self._loop.call_soon_threadsafe(self.wake)

    @property
    def clocks_run(self) -> bool:
        """Whether the connection and the database both answered when last asked."""
        return self._liveness.alive

    def wake(self) -> None:
        self._woken.set()

    def doubt_connection(self) -> None:
        self._liveness.ask()

    def give_time_back(self) -> None:
        """Someone could not reach the bot, although no proof has failed: a stall can fall between two."""
        self._liveness.lose()

    async def restore(self) -> None:
        """Take up play time where the last run left it. Call this before any command is served."""
        last = await self._database.read(lambda tx: HEARTBEAT.get(tx, 1))
        self._time.restore(last or Heartbeat(self._time.wall(), 0))

    async def run(self, connected: Callable[[], bool], prove: Proof | None = None) -> None:
        """Serve deadlines until cancelled. Play time passes only while `connected`, and `prove` agrees."""
        liveness = self._liveness
        keeping = asyncio.create_task(liveness.keep(connected, prove))
        try:
            while True:
                self._woken.clear()
                pause: float = _OUTAGE_PAUSE_SECONDS
                try:
                    if not connected():
                        liveness.lose()
                    elif liveness.alive:
                        pause = await self._start_due(lambda: liveness.proven)
                    else:
                        liveness.ask()
                except Unavailable as error:
                    liveness.lose()
                    log.warning("The database is unavailable, so clocks stand still: %s", error)
                except Exception:
                    log.exception("Could not look for deadlines")
                with suppress(TimeoutError):
                    async with asyncio.timeout(pause):
                        await self._woken.wait()
        finally:
            tasks = [keeping, *self._running()]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def run_due(self) -> None:
        """Serve what is due now, and wait for it."""
        await self._liveness.beat()
        await self._start_due(self._time.now)
        while running := self._running():
            await asyncio.gather(*running)
            await self._start_due(self._time.now)

    def _running(self) -> list[asyncio.Task[None]]:
        return [task for lane in self._lanes.values() for task in lane.running.values()]

    async def _start_due(self, proven: Callable[[], float]) -> float:
        """Returns how long nothing more will be due."""
        self._asleep_until = horizon = self._time.now() + BEAT_SECONDS / 2  # the next look finds the rest
        busy = {(kind, subject) for kind, lane in self._lanes.items() for subject in lane.running}
        wanted = [(kind, it.places) for kind, it in self._lanes.items() if len(it.running) < it.places]
        # Through the writer, so that it sees the deadline whose `set` woke it.
        deadlines = await self._database.write(
            lambda tx: [deadline for kind, count in wanted for deadline in due_by(tx, kind, horizon, count)]
        )
        now = self._time.now()
        pause = min(max(0, horizon - now), BEAT_SECONDS / 2)
        for deadline in deadlines:
            lane = self._lanes[deadline.kind]
            if deadline.due > now:
                pause = min(pause, deadline.due - now)
            elif lane.needs_proof and deadline.due > proven():
                self._liveness.ask()
            elif deadline[:2] in busy or deadline.subject in lane.running:
                continue
            elif len(lane.running) < lane.places:
                lane.running[deadline.subject] = asyncio.create_task(self._serve(lane, deadline))
        self._asleep_until = now + pause
        return pause

    async def _serve(self, lane: _Lane, deadline: Deadline) -> None:
        try:
            try:
                await lane.handler(deadline.subject)
            except Unavailable:
                raise
            except Exception as error:
                log.warning("%s failed: %r", deadline, error, exc_info=not isinstance(error, Refusal))
                await self._database.write(lambda tx: self._postpone(tx, deadline))
        except Unavailable:
            await asyncio.sleep(_OUTAGE_PAUSE_SECONDS)
        finally:
            del lane.running[deadline.subject]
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
