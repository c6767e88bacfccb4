"""Telling the outbox what the answers to interactions have delivered."""

import asyncio
from collections.abc import Callable

from bot.delivery.surge import Surge
from games.core.outbox import Delivered, Outbox
from storage.db.errors import Unavailable

_GATHER_SECONDS = 0.05


class Receipts:
    """A lone one is stored at once, and a surge of them together."""

    def __init__(self, outbox: Outbox, surge: Surge, more_are_coming: Callable[[], bool]) -> None:
        self._outbox, self._surge, self._more_are_coming = outbox, surge, more_are_coming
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
            if not await self._surge.gather() and self._more_are_coming():
                await asyncio.sleep(_GATHER_SECONDS)
            while self._unsaved:
                count = len(self._unsaved)
                await self._outbox.settle(self._unsaved[:count])
                del self._unsaved[:count]
                if self._unsaved and not await self._surge.gather():
                    await asyncio.sleep(_GATHER_SECONDS)
        except Unavailable:  # they are kept for the next flush
            pass
        except Exception:
            self._unsaved.clear()  # their letters are found unanswered, and traced
            raise
        finally:
            self._saving = False
