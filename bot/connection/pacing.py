"""Keeping requests within Discord's rate limits. This extends private parts of discord.py's HTTP client."""

import asyncio
from typing import Any, Self

import discord
from discord.http import HTTPClient, Ratelimit, Route

LONGEST_WAIT_SECONDS = 30  # for a longer one, `RateLimited` is raised and the caller comes back later
_PER_SECOND, _BURST = 40, 8  # under Discord's 50, in any second; answers to interactions do not count
_POLL_SECONDS = 0.02
LONGEST_REQUEST_SECONDS = 45  # discord.py retries a 5xx for 25
PULSE_PATH = "/users/@me"  # waits for no turn, or a backlog would pass for an outage


class _Bucket(Ratelimit):
    """discord.py's own refuses while requests are left, and holds back the answer that uses up the last."""

    async def __aenter__(self) -> Self:
        while True:
            self._last_request = now = self._loop.time()
            if self.is_expired() or (self.expires is None and not self.outgoing):
                self.reset()  # type: ignore[no-untyped-call]
            if self.remaining > 0:
                break
            wait = (self.expires or now) - now
            if wait > LONGEST_WAIT_SECONDS:
                raise discord.RateLimited(wait)
            await asyncio.sleep(max(wait, _POLL_SECONDS))
        self.remaining -= 1
        self.outgoing += 1
        return self

    async def __aexit__(self, *failure: object) -> None:
        self.outgoing -= 1


class _PacedClient(HTTPClient):
    _next_turn = 0.0

    def get_ratelimit(self, key: str) -> Ratelimit:
        if key not in self._buckets:
            self._try_clear_expired_ratelimits()
            self._buckets[key] = _Bucket(None)
        return self._buckets[key]

    async def request(self, route: Route, **options: Any) -> Any:
        now = asyncio.get_running_loop().time()
        self._next_turn = turn = max(self._next_turn, now - (_BURST - 1) / _PER_SECOND) + 1 / _PER_SECOND
        if turn > now and route.path != PULSE_PATH:
            await asyncio.sleep(turn - now)
        try:
            async with asyncio.timeout(LONGEST_REQUEST_SECONDS):
                return await super().request(route, **options)
        except (TimeoutError, asyncio.CancelledError):
            self._global_over.set()  # had it been sleeping off a global 429, nothing else would
            raise


def pace(client: discord.Client) -> None:
    client.http.__class__ = _PacedClient  # it has been handed to the state and the tree already
