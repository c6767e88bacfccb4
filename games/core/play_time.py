"""Play time: a clock that stands still while the bot cannot take moves.

Deadlines are stored in play time, so an outage extends all of them without rewriting any.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from storage.db.connection import Tx
from storage.deadlines import Heartbeat

MINUTE, HOUR, DAY = 60, 3600, 86400
BEAT_SECONDS = 5
_GRACE_SECONDS = 2 * BEAT_SECONDS


class _Stretch(NamedTuple):
    """Play time follows the wall clock from `start` to `end`, and stands still on either side."""

    start: float
    end: float
    downtime: float

    def clamp(self, wall: float) -> float:
        return max(self.start, min(wall, self.end))


class PlayTime:
    def __init__(self, wall: Callable[[], float]) -> None:
        self.wall = wall
        # Each is told for how many seconds play time stood still, in the transaction that starts it again.
        self.after_downtime: list[Callable[[Tx, float], None]] = []
        # Replaced whole, because the database's thread reads it too.
        self._stretch = _Stretch(-math.inf, math.inf, 0.0)

    def now(self) -> float:
        stretch = self._stretch
        return stretch.clamp(self.wall()) - stretch.downtime

    def last_awake(self) -> float:
        """Unix time, except that after downtime it catches up only once `after_downtime` has been told."""
        return self._stretch.clamp(self.wall())

    def today(self) -> int:
        """Days since 1970-01-01, in UTC."""
        return int(self.wall() // DAY)

    def restore(self, last: Heartbeat) -> None:
        """Stand still at an earlier run's last beat."""
        self._stretch = _Stretch(last.beat_at, last.beat_at, last.downtime)

    def pause(self) -> None:
        """Stand still until the next beat."""
        self._stretch = self._stretch._replace(end=self._stretch.clamp(self.wall()))

    def rewind(self) -> None:
        """Go back to the last beat, and stand still there until the next."""
        stretch = self._stretch
        if stretch.start > -math.inf:
            self._stretch = stretch._replace(end=stretch.start)
        else:
            self.pause()

    def next_beat(self) -> Heartbeat | None:
        """The heartbeat to store, when it is time for one."""
        stretch, wall = self._stretch, self.wall()
        if stretch.start <= wall < stretch.end - (_GRACE_SECONDS - BEAT_SECONDS):
            return None
        # A wall clock that was set back counts as negative downtime.
        return Heartbeat(wall, stretch.downtime + (wall - stretch.clamp(wall)))

    def beat(self, stored: Heartbeat) -> None:
        self._stretch = _Stretch(stored.beat_at, stored.beat_at + _GRACE_SECONDS, stored.downtime)
