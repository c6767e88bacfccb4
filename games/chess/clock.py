"""Time controls: minutes plus increment, or a span for every move."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from games.core.play_time import DAY, HOUR, MINUTE
from games.core.refusal import Refusal

_MINUTES, _INCREMENTS, _HOURS = range(1, 181), range(181), range(1, 14 * 24 + 1)
_WHOLE_GAME = re.compile(
    r"([0-9]{1,4}) ?(?:m|mins?|minutes?|분)?(?: ?[+|] ?([0-9]{1,4}) ?(?:s|secs?|seconds?|초)?)?"
)
# The escapes are d and h as a Korean keyboard types them, after NFKC.
_PER_MOVE = re.compile(r"([0-9]{1,4}) ?(?:(d|days?|일|\u110b)|h|hrs?|hours?|시간|\u1169)")


class UnreadableClock(Refusal):
    pass


class ClockOutOfRange(Refusal):
    pass


class Clock(NamedTuple):
    seconds: int
    increment: int = 0
    per_move: bool = False

    def __str__(self) -> str:
        if not self.per_move:
            return f"{self.seconds // MINUTE}+{self.increment}"
        return f"{self.seconds // HOUR}h" if self.seconds % DAY else f"{self.seconds // DAY}d"

    def after_move(self, left: float) -> float:
        return self.seconds if self.per_move else left + self.increment


@lru_cache(maxsize=256)
def read_clock(text: str) -> Clock:
    tidy = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    if found := _WHOLE_GAME.fullmatch(tidy):
        minutes, increment = int(found[1]), int(found[2] or 0)
        if minutes in _MINUTES and increment in _INCREMENTS:
            return Clock(minutes * MINUTE, increment)
    elif found := _PER_MOVE.fullmatch(tidy):
        hours = int(found[1]) * (24 if found[2] else 1)
        if hours in _HOURS:
            return Clock(hours * HOUR, per_move=True)
    raise ClockOutOfRange if found else UnreadableClock
