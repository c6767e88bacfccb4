"""Letting play time pass only while players are known to be able to reach the bot."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress

from games.core.play_time import BEAT_SECONDS, PlayTime
from storage.db.connection import Tx
from storage.db.database import Database
from storage.db.errors import Unavailable
from storage.deadlines import HEARTBEAT, Heartbeat

log = logging.getLogger(__name__)

Proof = Callable[[bool], Awaitable[bool]]  # given whether something hangs on it, and it must be thorough

_REST_SECONDS = 0.75  # between proofs; Discord's gateway takes 120 messages a minute
_LOOK_SECONDS = 0.5
_UNDER_WAY_SECONDS = 2  # a move that Discord received in time may take so long to get here


class Liveness:
    """`proven` is the play time up to which the connection was alive. Later deadlines have to wait."""

    def __init__(self, database: Database, time: PlayTime, on_proof: Callable[[], None]) -> None:
        self.alive, self.proven = False, -math.inf
        self._database, self._time, self._on_proof = database, time, on_proof
        self._wanted = asyncio.Event()
        self._losses = 0

    def ask(self) -> None:
        """For a thorough proof, soon."""
        self._wanted.set()

    def lose(self) -> None:
        """Nobody can say when the trouble began, so all time since the last heartbeat is given back."""
        self.alive = False
        self._losses += 1
        self._time.rewind()
        self.proven = min(self.proven, self._time.now())

    async def beat(self) -> None:
        if beat := self._time.next_beat():
            await self._database.write(lambda tx: self._store(tx, beat))
            self._time.beat(beat)

    def _store(self, tx: Tx, beat: Heartbeat) -> None:
        last = HEARTBEAT.get(tx, 1)
        HEARTBEAT.put(tx, beat)
        if last and (downtime := beat.downtime - last.downtime) > BEAT_SECONDS:
            for listener in self._time.after_downtime:
                listener(tx, downtime)

    async def keep(self, connected: Callable[[], bool], prove: Proof | None) -> None:
        while True:
            thorough = self._wanted.is_set() or not self.alive
            self._wanted.clear()
            if connected() and (thorough or self._time.next_beat()):
                await self._try(prove, thorough)
                await asyncio.sleep(_REST_SECONDS if prove or not self.alive else 0)
            with suppress(TimeoutError):
                async with asyncio.timeout(_LOOK_SECONDS):
                    await self._wanted.wait()

    async def _try(self, prove: Proof | None, thorough: bool) -> None:
        asked, losses = self._time.now(), self._losses
        try:
            if prove and not await prove(thorough):
                if self.alive:
                    log.warning("Discord does not answer, so clocks stand still")
                self.lose()
                return
            if self._losses != losses:  # what was found out meanwhile counts for more
                return
            await self.beat()
        except Unavailable as error:
            log.warning("The database is unavailable, so clocks stand still: %s", error)
            self.lose()
        except Exception:
            log.exception("Could not prove the connection")
            self.lose()
        else:
            self.alive = True
            if thorough:
                self.proven = min(asked, self._time.now()) - (_UNDER_WAY_SECONDS if prove else 0)
                self._on_proof()
