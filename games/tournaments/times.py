"""When an event starts and how long it pauses, as people type them in English or Korean."""

import re
import unicodedata
from datetime import date, datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from games.core.play_time import DAY, HOUR, MINUTE
from games.core.refusal import Refusal

_UNITS = {
    "d|days?|일": DAY,
    "h|hrs?|hours?|시간": HOUR,
    "m|mins?|minutes?|분": MINUTE,
    "s|secs?|seconds?|초": 1,
}
_SPAN = re.compile(" ?".join(f"(?:([0-9]{{1,6}}) ?(?:{names}))?" for names in _UNITS))
_HOUR = re.compile(
    r"(?:at )?(?P<before>오전|오후)? ?(?<![0-9])(?P<hour>[0-9]{1,2})"
    r"(?::(?P<minute>[0-9]{2})|시(?: ?(?P<korean>[0-9]{1,2})분)?|(?= ?[ap]m)) ?(?P<after>[ap]m)?$"
)
_DATE = re.compile(
    r"(?:([0-9]{4})(?:[-./]|년) ?)?([0-9]{1,2})(?:월 ?|(?(1)[-./] ?|-))([0-9]{1,2})(?:[일.]|t)?"
)
_DAYS_AHEAD = {"today": 0, "오늘": 0, "tomorrow": 1, "내일": 1, "모레": 2}
_ENGLISH_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_WEEKDAYS = {
    name: index
    for index, (english, korean) in enumerate(zip(_ENGLISH_DAYS, "월화수목금토일", strict=True))
    for name in (english, english[:3], korean, f"{korean}요일")
}
_MANUAL = ("manual", "수동")
_LONGEST_PAUSE, _FURTHEST_START = 14 * DAY, 366 * DAY


class UnreadableStart(Refusal):
    zone: str


class StartOutOfRange(Refusal):
    zone: str
    now: str


class UnreadablePause(Refusal):
    pass


def read_pause(text: str) -> int | None:
    """In seconds; None waits for the organiser. A bare number is minutes."""
    if (tidy := _tidy(text)) in _MANUAL:
        return None
    seconds = _span(f"{tidy}m" if tidy.isdigit() else tidy)
    if seconds is None or seconds > _LONGEST_PAUSE:
        raise UnreadablePause
    return seconds


def read_start(text: str, wall: float, zone: str) -> float:
    """In Unix time. A day or a year that is left out is the next that fits."""
    tidy, now = _tidy(text), datetime.fromtimestamp(wall, ZoneInfo(zone))
    span = _span(re.sub("^in | ?[후뒤]$", "", tidy))
    try:
        at = wall + span if span else _moment(tidy, now)
    except (ValueError, OverflowError):
        raise UnreadableStart(zone) from None
    if not wall < at <= wall + _FURTHEST_START:
        raise StartOutOfRange(zone, f"{now:%Y-%m-%d %H:%M}")
    return at


def next_day(starts_at: float, wall: float, zone: str) -> float:
    """The next such hour, by the clocks of that zone."""
    return _next(starts_at, wall, zone, timedelta(days=1))


def next_week(starts_at: float, wall: float, zone: str) -> float:
    """The next such weekday and hour, by the clocks of that zone."""
    return _next(starts_at, wall, zone, timedelta(weeks=1))


def _next(starts_at: float, wall: float, zone: str, step: timedelta) -> float:
    start = datetime.fromtimestamp(starts_at, ZoneInfo(zone))
    return next(at for steps in count(1) if (at := (start + steps * step).timestamp()) > wall)


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).lower().split())


def _span(text: str) -> int | None:
    if not text or not (found := _SPAN.fullmatch(text)):
        return None
    return sum(int(number or 0) * unit for number, unit in zip(found.groups(), _UNITS.values(), strict=True))


def _moment(text: str, now: datetime) -> float:
    if not (found := _HOUR.search(text)):
        raise ValueError(text)
    hour = int(found["hour"])
    if half := found["before"] or found["after"]:
        if not 1 <= hour <= 12:
            raise ValueError(text)
        hour = hour % 12 + (12 if half in ("pm", "오후") else 0)
    of_day = time(hour, int(found["minute"] or found["korean"] or 0), tzinfo=now.tzinfo)
    days = _days(text[: found.start()].strip(" ,"), now.date())
    moments = [datetime.combine(day, of_day).timestamp() for day in days]
    return next((it for it in moments if it > now.timestamp()), moments[0])


def _days(text: str, today: date) -> list[date]:
    """Those that the text could mean, the earliest first."""
    if not text:
        return [today, today + timedelta(1)]
    if text in _DAYS_AHEAD:
        return [today + timedelta(_DAYS_AHEAD[text])]
    if text in _WEEKDAYS:
        ahead = (_WEEKDAYS[text] - today.weekday()) % 7
        return [today + timedelta(ahead), today + timedelta(ahead + 7)]
    if not (found := _DATE.fullmatch(text)):
        raise ValueError(text)
    month, day = int(found[2]), int(found[3])
    return [date(int(found[1] or today.year + ((month, day) < (today.month, today.day))), month, day)]
