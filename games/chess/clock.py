"""Time controls: minutes plus increment, or a span for every move."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from games.core.play_time import DAY, HOUR, MINUTE
from games.core.refusal import Refusal

_MINUTES, _INCREMENTS, _HOURS = range(1, 181), range(181), range(1, 14 * 24 + 1)
_MINUTE, _SECOND = "(?:m|mins?|minutes?|분|')", "(?:s|secs?|seconds?|초|\"|'')"
_HOUR = "(?:h|hrs?|hours?|시간)"
_NAMES = re.compile(
    r"\b(?:bullet|blitz|rapid|classical|daily|correspondence|fischer)\b|불[릿렛]|블리츠|래피드|피셔|각자|[()]"
)
_EACH_MOVE = re.compile(
    r"(?:\bper |/ ?|\b(?:a|each|every) )move(?: from move (?:1|one))?|(?:한 ?|매 ?)?수(?:당|마다|에)"
)
_ADDED = r"(?:inc(?:rement)?\.?|bonus|추가|증가|증초)"
_WHOLE_GAME = re.compile(
    rf"""(?:(?:g|sd|game)(?:[ ]in|[ ]?/)?[ ]?)?(?=[0-9])
    (?:(?P<hours>[0-9](?:\.5)?)[ ]?{_HOUR}[ ]?)?
    (?:(?P<minutes>[0-9]{{1,4}})(?![0-9])(?::00|\.0)?[ ]?{_MINUTE}?(?:[ ]each|[ /]game)?)?
    (?:(?:[,;]?[ ]?[+|/,;][ ]?|[ ]plus[ ]|[ ]with[ ]|[ ]?)
       (?:{_ADDED}[ /]?|i|(?P<delay>d(?:elay)?[ /]?))?
       (?P<increment>[0-9]{{1,4}})[ ]?{_SECOND}?[ ]?(?:{_ADDED}|(?P<delayed>delay|d|딜레이|지연))?
    )?""",
    re.VERBOSE,
)
# The escapes are d and h as a Korean keyboard types them, after NFKC.
_PER_MOVE = re.compile(rf"([0-9]{{1,4}}) ?(?:(d|days?|일|\u110b)|(w|weeks?|주일?)|{_HOUR}|\u1169)")
_IN_WORDS = {"하루": "1일", "이틀": "2일", "사흘": "3일", "일주일": "7일", "a day": "1d", "one day": "1d"}
_STAGES = re.compile(r"[0-9]{2}(?: moves in |/)[0-9]{2,4}\D.*[0-9]|40/[0-9]{2,4}$|.*/40\b")


class UnreadableClock(Refusal):
    pass


class ClockOutOfRange(Refusal):
    pass


class ClockHasDelay(Refusal):
    nearest: str


class ClockHasStages(Refusal):
    pass


class ClockInSeconds(Refusal):
    """As in a PGN's TimeControl tag."""

    meant: str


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
    tidy = re.sub("[’′]", "'", re.sub("[”″]", '"', unicodedata.normalize("NFKC", text).lower()))
    tidy = " ".join(_EACH_MOVE.sub(" ", _NAMES.sub(" ", tidy)).split())
    if found := _PER_MOVE.fullmatch(_IN_WORDS.get(tidy, tidy)):
        if (hours := int(found[1]) * (24 if found[2] else 7 * 24 if found[3] else 1)) not in _HOURS:
            raise ClockOutOfRange
        return Clock(hours * HOUR, per_move=True)
    if _STAGES.match(tidy):
        raise ClockHasStages
    found = _WHOLE_GAME.fullmatch(tidy)
    if not found or (_EACH_MOVE.search(text.lower()) and not found["increment"]):
        raise UnreadableClock
    return _whole_game(found)


def _whole_game(found: re.Match[str]) -> Clock:
    if not (found["hours"] or found["minutes"]) or re.fullmatch("[0-9] 0", found[0]):  # 3+0, or 30
        raise UnreadableClock
    minutes = round(60 * float(found["hours"] or 0)) + int(found["minutes"] or 0)
    increment = int(found["increment"] or 0)
    if minutes > _MINUTES[-1] and not minutes % MINUTE:
        raise ClockInSeconds(str(Clock(minutes, increment)))
    if minutes not in _MINUTES or increment not in _INCREMENTS:
        raise ClockOutOfRange
    clock = Clock(minutes * MINUTE, increment)
    if increment and (found["delay"] or found["delayed"]):
        raise ClockHasDelay(str(clock))
    return clock
