"""How many messages a person's pages may send."""

import time

from cachetools import TTLCache

_PER_SECOND, BURST = 30, 150


class Rates:
    """A token bucket for each person, so that more sockets or a new one bring no more."""

    def __init__(self) -> None:
        self._full_at: TTLCache[int, float] = TTLCache(65536, BURST / _PER_SECOND)

    def allows(self, user_id: int, cost: int) -> bool:
        now = time.monotonic()
        full_at = max(self._full_at.get(user_id, now), now) + cost / _PER_SECOND
        if full_at - now > BURST / _PER_SECOND:
            return False
        self._full_at[user_id] = full_at
        return True
