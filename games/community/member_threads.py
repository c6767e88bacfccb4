"""One member's share of a server's threads, and of Discord's allowance for making them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from games.core.core import Core
from games.core.limits import LimitReached
from games.core.refusal import Refusal
from storage import chess_games, threads
from storage.db.connection import Tx
from storage.threads import MEMBER_THREADS, MemberThread

MOST_OPEN = 20  # of the 1,000 that a server may have


class TooManyOwnThreads(Refusal):
    most: int


class TooManyNewThreads(Refusal):
    most: int
    minutes: int


class MemberThreads:
    def __init__(self, core: Core) -> None:
        self._database, self._limits = core.database, core.limits
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def one_more(self, guild_id: int, user_id: int) -> AsyncIterator[list[int]]:
        """Make the thread and start its game inside this. Yields the idle threads to archive for it first."""

        def surplus(tx: Tx) -> list[int]:
            own = threads.made_for(tx, guild_id, user_id)
            idle = [it.id for it in own if not chess_games.live_in(tx, it.id)]
            if len(own) - len(idle) >= MOST_OPEN:
                raise TooManyOwnThreads(MOST_OPEN)
            return idle[: max(0, len(own) + 1 - MOST_OPEN)]

        async with self._locks.setdefault(user_id, asyncio.Lock()):
            to_archive = await self._database.read(surplus)
            try:
                self._limits.spend(user_id, "thread")
            except LimitReached as reached:  # its words would blame whoever accepts the challenge
                raise TooManyNewThreads(reached.limit, reached.minutes) from None
            yield to_archive

    async def note(self, made: MemberThread, archived: list[int]) -> None:
        def job(tx: Tx) -> None:
            for thread_id in archived:
                MEMBER_THREADS.delete(tx, thread_id)
            MEMBER_THREADS.put(tx, made)

        await self._database.write(job)

    async def is_idle(self, thread_id: int) -> bool:
        return not await self._database.read(lambda tx: chess_games.live_in(tx, thread_id))
