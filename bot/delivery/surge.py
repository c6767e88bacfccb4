"""Letting a surge of interactions go on together. A commit costs as much CPU as five moves in it.

This is Discord's side alone: nobody feels the wait behind its latency, as they would in the browser.
"""

import asyncio
import math
import time
from collections import deque

_GATHER_SECONDS = 0.03
_ARRIVALS = 16  # within that time, begin a surge
_LASTS_SECONDS = 0.25


class Surge:
    def __init__(self) -> None:
        self._arrivals = deque([-math.inf] * _ARRIVALS, _ARRIVALS)
        self._ends = 0.0
        self._gathered: asyncio.Event | None = None

    async def arrive(self) -> None:
        """Count an interaction, and `gather`."""
        self._arrivals.append(now := time.monotonic())
        if now - self._arrivals[0] < _GATHER_SECONDS:
            self._ends = now + _LASTS_SECONDS
        await self.gather()

    async def gather(self) -> bool:
        """In a surge, wait for company. All go on in the order in which they came. False if there is none."""
        if not self._gathered:
            if time.monotonic() >= self._ends:
                return False
            self._gathered = asyncio.Event()
            asyncio.get_running_loop().call_later(_GATHER_SECONDS, self._release, self._gathered)
        return await self._gathered.wait()

    def _release(self, gathered: asyncio.Event) -> None:
        self._gathered = None
        gathered.set()
