"""Channels and threads: which belong together, and telling every feature when one closes."""

from collections.abc import Awaitable, Callable
from typing import Literal

from lru import LRU

from games.core.caller import Place
from games.core.core import Core
from games.core.events import ChannelClosed
from storage import threads
from storage.db.connection import Tx
from storage.threads import MEMBER_THREADS, THREADS, Thread

PlaceState = Literal["open", "locked", "deleted"]


class TryLater(Exception):
    """From a front end that was asked to do something to a thread."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class Places:
    def __init__(self, core: Core) -> None:
        self.inspect: Callable[[Place], Awaitable[PlaceState]] | None = None  # the front end's
        self.takes_messages: Callable[[int], Awaitable[bool]] | None = None  # likewise, of a thread's parent
        self._core = core
        self._known_threads: LRU[int, None] = LRU(4096)

    async def note_thread(self, thread: Thread) -> None:
        if thread.id not in self._known_threads:
            await self._core.database.write(lambda tx: THREADS.put(tx, thread))
            self._known_threads[thread.id] = None

    async def verify(self, place: Place) -> None:
        """Close it, if that was missed: no event comes in a gap, or from a thread that the bot is not in."""
        if self.inspect and (state := await self.inspect(place)) != "open":
            await self.close(place.channel_id, deleted=state == "deleted", unnoticed=True)

    async def close(self, channel_id: int, *, deleted: bool = True, unnoticed: bool = False) -> None:
        """A channel is deleted, with its threads; or a thread is locked."""
        parent_is_open = True
        if self.takes_messages:
            known = await self._core.database.read(lambda tx: THREADS.get(tx, channel_id))
            parent_is_open = not known or await self.takes_messages(known.parent_id)

        def job(tx: Tx) -> None:
            for thread in threads.under(tx, channel_id):
                self._close(tx, ChannelClosed(thread.id, unnoticed=unnoticed))
            self._close(
                tx, ChannelClosed(channel_id, deleted, unnoticed=unnoticed, parent_is_open=parent_is_open)
            )

        await self._core.database.write(job)

    def _close(self, tx: Tx, closed: ChannelClosed) -> None:
        self._core.events.emit(tx, closed)
        if closed.deleted:
            self._core.outbox.drop_all_in(tx, closed.channel_id)
            THREADS.delete(tx, closed.channel_id)
            MEMBER_THREADS.delete(tx, closed.channel_id)
