"""How long ago something happened at Discord, whatever the host's clock says.

An id holds Discord's time. The quickest recent delivery shows how that relates to the monotonic clock.
"""

import time

from discord.utils import DISCORD_EPOCH

SUSPECT_SECONDS = 2  # an older one may have expired, and only Discord can tell
_SIMULATED_SECONDS = 90 * 86400  # a host so far off would refuse Discord's certificate
_DRIFT = 2e-4  # of one clock against the other, at worst
_MOST_DRIFT_SECONDS = 1
_JITTER_SECONDS, _LONGEST_WAY_SECONDS = 0.05, 3


class Ages:
    def __init__(self) -> None:
        self._offset = time.time() - time.monotonic()  # a guess, until an interaction has been seen
        self._measured: float | None = None

    def of(self, interaction_id: int, received: float) -> float:
        """`received` is monotonic. Once one has been measured, this errs on the young side."""
        offset = _offset(interaction_id, received)
        if self._measured is None:
            doubt = abs(self._offset - offset)  # either way, for a slow clock can hide any age
            if SUSPECT_SECONDS <= doubt < _SIMULATED_SECONDS:
                return doubt
            self._offset = offset
        else:
            drift = min((received - self._measured) * _DRIFT, _MOST_DRIFT_SECONDS)
            self._offset = max(self._offset - drift, offset)
        self._measured = received
        return self._offset - offset

    def believed(self, stamp: float | None) -> float:
        """For a chess clock: the seconds since that time on Discord's clock, or 0 if nobody can say."""
        if stamp is None or self._measured is None:
            return 0
        return under_way(time.monotonic() + self._offset - stamp)

    def correct(self, interaction_id: int, received: float) -> None:
        """Discord took an answer to one that seemed too old for that."""
        self._offset, self._measured = _offset(interaction_id, received), received


def under_way(age: float) -> float:
    """How much of an age a chess clock believes."""
    return min(age, _LONGEST_WAY_SECONDS) if age > _JITTER_SECONDS else 0


def stamp_of(snowflake: int) -> float:
    """When Discord made this id."""
    return ((snowflake >> 22) + DISCORD_EPOCH) / 1000


def _offset(interaction_id: int, received: float) -> float:
    return stamp_of(interaction_id) - received
