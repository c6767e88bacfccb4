"""Telling Discord's outages, which a browser does not feel, from the bot's own."""

from games.core.core import Core

_STALL_SECONDS = 1.5  # between two looks, after which the process itself must have been held up
_EXCUSED_SECONDS = 15  # play time may be set back so long after a fault


class Outages:
    def __init__(self, core: Core) -> None:
        self._time, self._database = core.time, core.database
        self._wall = self._downtime = self._excused_until = 0.0
        self._failures = core.database.failures
        self.stands_still = False  # play time, at the last look
        self.begin()

    @property
    def is_own(self) -> bool:
        return self._wall < self._excused_until

    def begin(self) -> None:
        self._wall = self._time.wall()
        self._downtime = self._wall - self._time.now()

    def since_last_look(self) -> float:
        """The seconds that play time has lost, although the bot could have taken a browser's move."""
        wall, downtime = self._wall, self._downtime
        self.begin()
        if self._wall - wall > _STALL_SECONDS or self._database.failures != self._failures:
            self._failures, self._excused_until = self._database.failures, self._wall + _EXCUSED_SECONDS
        lost = round(self._downtime - downtime, 3)  # the two clocks are not read at one instant
        if self._wall > wall:
            self.stands_still = lost > (self._wall - wall) / 2
        return 0 if self.is_own else max(0, lost)
