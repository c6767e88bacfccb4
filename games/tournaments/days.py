"""The day in a typed start.

dateparser reads the English words. It would guess at 05-04 and overlook a weekday that does not fit its date,
and it lacks "next Friday" and 다음 주.
"""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta

_Reading = list[date]  # of which the first that is not past is meant

_ENGLISH_DAYS = (
    "mon(?:day)? tue(?:s|sday)? wed(?:s|nesday)? thu(?:rs?|rsday)? fri(?:day)? sat(?:urday)? sun(?:day)?"
)
_WEEKDAYS = [
    re.compile(rf"\b{english}s?\b\.?|{korean}(?:요일|욜)날?|(?<![^\s주.]){korean}(?!\S)")
    for english, korean in zip(_ENGLISH_DAYS.split(), "월화수목금토일", strict=True)
]
_WEEKS_AHEAD = {"next week": 1, "다음주": 1, "담주": 1, "차주": 1, "다다음주": 2, "this week": 0, "이번주": 0}
_COMING = ("", "this", "coming", "this coming", "every", "이번", "오는", "매주")
_DAYS_AHEAD = {"오늘": 0, "금일": 0, "내일": 1, "낼": 1, "모레": 2, "내일모레": 2, "글피": 3}
_TOMORROW = r"\b(?:tmrw?|tmw|tomm?orr?ow)\b"
_NUMERIC = re.compile(r"([0-9]{1,4}) ?[-./] ?([0-9]{1,2})(?: ?[-./] ?([0-9]{4}|[0-9]{2}|[0-9]))?\.?")
_KOREAN = re.compile(r"(?:(?:([0-9]{4}|[0-9]{2})년)?([0-9]{1,2})월|(이번달|다음달))?([0-9]{1,2})일")
_WEEK = timedelta(weeks=1)


def days_in(text: str, today: date) -> list[_Reading]:
    """Each way to read the text, which has no hour in it. None, if it names no day."""
    text = " ".join(
        re.sub(r"\b(?:on|at|from(?! today)|starts?|starting)\b|[,@()]|에|부터|시작|쯤", " ", text).split()
    )
    text = text.strip("- ")
    for weekday, name in enumerate(_WEEKDAYS):
        if name.search(text):
            return _on_weekday(weekday, " ".join(name.sub(" ", text, 1).split()), today)
    return _dates(text, today) if text else [[today, today + timedelta(1)]]


def in_english(text: str, now: datetime) -> tuple[datetime | None, str | None]:
    """As dateparser reads it, with the smallest unit that the text names. Times are naive."""
    # Imported here because it would slow every start of the bot.
    from dateparser.date import DateDataParser

    parser = DateDataParser(
        ["en"],
        settings={
            "RELATIVE_BASE": now,
            "TIMEZONE": "UTC",
            "PREFER_DATES_FROM": "future",
            "RETURN_TIME_AS_PERIOD": True,
            "PARSERS": ["relative-time", "absolute-time"],
        },
    )
    found = parser.get_date_data(text)
    return found["date_obj"], found["period"]


def _on_weekday(weekday: int, rest: str, today: date) -> list[_Reading]:
    coming = today + timedelta((weekday - today.weekday()) % 7)
    this_week = today + timedelta(weekday - today.weekday())
    if rest in _COMING:
        return [[coming, coming + _WEEK]]
    if rest in ("next", "다음"):  # to some the first to come, to others next week's
        return [[coming if coming > today else coming + _WEEK], [this_week + _WEEK]]
    if (weeks := _WEEKS_AHEAD.get(rest, _WEEKS_AHEAD.get(rest.replace(" ", "")))) is not None:
        return [[this_week + weeks * _WEEK]]
    fitting = ([it for it in reading if it.weekday() == weekday] for reading in _dates(rest, today))
    return list(filter(None, fitting))


def _dates(text: str, today: date) -> list[_Reading]:
    unspaced = text.replace(" ", "")
    if unspaced in _DAYS_AHEAD:
        return [[today + timedelta(_DAYS_AHEAD[unspaced])]]
    if found := _NUMERIC.fullmatch(text):
        first, second, third = found.groups()
        if len(first) == 4:
            orders = [(first, second, third)] if third else []
        else:
            orders = [(third, first, second), (third, second, first)]
            orders += [(first, second, third)] if third and len(third) < 4 else []
        return list(filter(None, (_dated(year, int(month), int(day), today) for year, month, day in orders)))
    if found := _KOREAN.fullmatch(unspaced):
        year, month, which, day = found.groups()
        is_next = which == "다음달" or (not which and int(day) < today.day)
        reading = _dated(year, int(month or (today.month + is_next - 1) % 12 + 1), int(day), today)
        return [reading] if reading else []
    if not text.isascii() or not re.search("[a-z]", text):
        return []
    text = re.sub(r"(.+) from today", r"in \1", text)
    # From the last second of yesterday, or else today's date would be taken for next year's.
    is_relative = not re.search(r"[0-9]", text) or re.search(r"day|week|month", text)
    base = datetime.combine(today, time()) - timedelta(seconds=not is_relative)
    moment, unit = in_english(re.sub(_TOMORROW, "tomorrow", text), base)
    if not moment or moment.time() != time():  # a stray number was taken for an hour
        return []
    return [[moment.date()]] if (unit == "day" or (is_relative and text[:3] == "in ")) else []


def _dated(year: str | None, month: int, day: int, today: date) -> _Reading:
    """With no year, the next such date."""
    number = int(year) if year else today.year + ((month, day) < (today.month, today.day))
    with suppress(ValueError):
        return [date(number + 2000 * (len(year or "") == 2), month, day)]
    return []
