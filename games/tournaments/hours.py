"""The hour in a typed start. dateparser would take 4:30 for the morning, and knows no 저녁, 밤 or 반."""

import re
from datetime import timedelta

from games.tournaments.spans import NUMBERS

# The hours that each word covers. Those from 24 on are in the night that ends the day.
_PARTS_OF_DAY = {
    "am|오전": range(12),
    "pm|오후": range(12, 24),
    "새벽": range(7),
    "morning|아침": range(1, 12),
    "afternoon": range(12, 20),
    "낮|점심": range(10, 19),
    "evening|저녁": range(16, 25),
    "night|밤": range(18, 30),
}
_PART = re.compile(rf"(?:in the |at )?(?<![a-z])({'|'.join(_PARTS_OF_DAY)})(?![a-z])에?")
_HOUR = r"(?<![0-9])(?<![0-9][/.:])(?P<hour>[0-9]{1,2})"
_BEFORE_HALF = r"(?= ?(?:[ap]m\b|in the |at night))"
# The likeliest first: 20.03 is an hour only if nothing else is.
_SHAPES = [
    re.compile(rf"(?:\bat |@ ?)?{it}")
    for it in (
        rf"{_HOUR}:(?P<minute>[0-9]{{2}})(?::[0-5][0-9](?:\.0+)?)?(?![0-9])(?: ?(?:h|hrs?|uhr)\b|분)?",
        rf"{_HOUR} ?시(?!간)(?: ?(?P<minute>[0-9]{{1,2}}(?![0-9월일/.-]))분?| ?(?P<half>반)| ?정각)?",
        rf"{_HOUR}(?:\.?(?P<minute>[0-9]{{2}}))?{_BEFORE_HALF}",
        rf"{_HOUR}(?:\.(?P<minute>[0-9]{{2}}))? ?(?:o'?clock|uhr)\b",
        rf"{_HOUR}(?P<french>h)(?P<minute>[0-9]{{2}})?\b",
        rf"{_HOUR}\.(?P<minute>[0-9]{{2}})h?$",
        r"(?<!\S)(?P<hour>[012][0-9])(?P<minute>[03]0|[14]5) ?(?:h|hrs|hours)?$",
        rf"(?:(?<=\bat )|(?<=@)|(?<=@ )){_HOUR}(?![0-9a-z./-])",
        rf"^{_HOUR}(?= today| tomorrow)",
        rf"(?:(?<=day )|(?<=row )|(?<=ight )|(?<=ing )|(?<=oon )|(?<=^[a-z]{{3}} )){_HOUR}$",
    )
]
_REWRITES = (
    (r"(?<![a-z])([ap])\.? ?m\b\.?|(?<=[0-9])([ap])\b", r"\1\2m"),
    (r"\b(?:tonight|tonite)\b", "today night"),
    (r"\bthis (morning|afternoon|evening)", r"today \1"),
    (r"(?:\b12(?::00)? ?(?:pm )?)?\b(?:noon|midday)\b|정오", " 12:00pm"),
    (r"(?:\b12(?::00)? ?)?\bmidnight\b|자정", " 24:00"),
    (r"\bhalf past ([0-9]{1,2})", r"\1:30"),
    (r"\b(?:a )?quarter past ([0-9]{1,2})", r"\1:15"),
)


def hours_in(text: str, *, counts_to_24: bool) -> tuple[list[timedelta], str]:
    """Each time since midnight that the text could mean, and the rest of the text. Raises `ValueError`.

    Where people count the hours to 24, 10:30 is in the morning. Elsewhere it may be in the evening too.
    """
    for number, word in enumerate(NUMBERS, 1):
        text = re.sub(rf"(?<=at |st ){word}\b|\b{word}(?= ?(?:[ap]\.?m|o'?clock))", str(number), text)
    for spelling, meant in _REWRITES:
        text = re.sub(spelling, meant, text)
    if not (found := next(filter(None, (it.search(text) for it in _SHAPES)), None)):
        raise ValueError(text)
    parts, rest = found.groupdict(), f"{text[: found.start()]} {text[found.end() :]}"
    hour, minute = int(found["hour"]), 30 if parts.get("half") else int(parts.get("minute") or 0)
    hours = [hour]
    if words := _PART.findall(rest):
        hours = _fitting(hour, words)
    elif 0 < hour < 12 and found["hour"][0] != "0" and not parts.get("french"):
        is_digital = hour >= 10 and parts.get("minute") and "시" not in found[0]
        hours += [] if is_digital and counts_to_24 else [hour + 12]
    is_slip = hour > 12 and "pm" in words and not parts.get("minute")  # 13pm, for 1pm or 3pm
    if not hours or is_slip or hour > 24 or minute > 59:
        raise ValueError(text)
    return [timedelta(hours=it, minutes=minute) for it in hours], _PART.sub(" ", rest)


def _fitting(hour: int, words: list[str]) -> list[int]:
    """As in "tonight at 1am", all the words must hold."""
    hours = [hour] if hour > 12 else [hour, hour + 24] if not hour else [hour % 12 + it for it in (0, 12, 24)]
    for names, covered in _PARTS_OF_DAY.items():
        if set(words) & set(names.split("|")):
            hours = [it for it in hours if it in covered or it - 24 in covered]
    return hours[:1]
