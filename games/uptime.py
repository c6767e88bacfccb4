"""Play time: a clock that stands still while the bot cannot take moves.

Deadlines are stored in play time, so an outage extends all of them without rewriting any.
"""

import math
from collections.abc import Callable

from storage.deadlines import Heartbeat

MINUTE, HOUR, DAY = 60, 3600, 86400
BEAT_SECONDS = 5
_GRACE_SECONDS = 2 * BEAT_SECONDS


class Uptime:
    def __init__(self, wall: Callable[[], float]) -> None:
        self.wall = wall
        # One tuple, because the database's thread reads it too.
        self._runs_until_and_downtime = math.inf, 0.0

    def now(self) -> float:
        runs_until, downtime = self._runs_until_and_downtime
        return min(self.wall(), runs_until) - downtime

    def today(self) -> int:
        """Days since 1970-01-01, in UTC."""
        return int(self.wall() // DAY)

    def restore(self, last: Heartbeat) -> None:
        """Stand still at an earlier run's last beat."""
        self._runs_until_and_downtime = last.beat_at, last.downtime

    def next_beat(self) -> Heartbeat | None:
        """The heartbeat to store, when it is time for one."""
        runs_until, downtime = self._runs_until_and_downtime
        wall = self.wall()
        if runs_until - wall > _GRACE_SECONDS - BEAT_SECONDS:
            return None
        return Heartbeat(wall, downtime + max(0, wall - runs_until))

    def beat(self, stored: Heartbeat) -> None:
        self._runs_until_and_downtime = stored.beat_at + _GRACE_SECONDS, stored.downtime
