"""Telling the outbox what the answers to interactions have delivered."""

import asyncio
from collections.abc import Callable

from bot.delivery.rush import Rush
from games.core.outbox import Delivered, Outbox
from storage.db.errors import Unavailable

_GATHER_SECONDS = 0.05


class Receipts:
    """A lone one is stored at once, and a rush of them together."""

    def __init__(self, outbox: Outbox, rush: Rush, more_are_coming: Callable[[], bool]) -> None:
        self._outbox, self._rush, self._more_are_coming = outbox, rush, more_are_coming
        self._unsaved: list[Delivered] = []
        self._saving = False

    def add(self, delivered: Delivered) -> bool:
        """True if `flush` has to be called."""
        self._unsaved.append(delivered)
        return len(self._unsaved) == 1 and not self._saving

    async def flush(self) -> None:
        if self._saving:
            return
        self._saving = True
        try:
            if not await self._rush.gather() and self._more_are_coming():
                await asyncio.sleep(_GATHER_SECONDS)
            while self._unsaved:
                count = len(self._unsaved)
                await self._outbox.settle(self._unsaved[:count])
                del self._unsaved[:count]
                if self._unsaved and not await self._rush.gather():
                    await asyncio.sleep(_GATHER_SECONDS)
        except Unavailable:  # they are kept for the next flush
            pass
        except Exception:
            self._unsaved.clear()  # their letters are found unanswered, and traced
            raise
        finally:
            self._saving = False
