"""When an event starts and how long it pauses, as people type them in English or Korean."""

import re
import unicodedata
from datetime import datetime, time, timedelta
from itertools import count
from typing import NamedTuple

from games.core import zones
from games.core.play_time import DAY
from games.core.refusal import Refusal
from games.tournaments.days import days_in, in_english
from games.tournaments.hours import hours_in
from games.tournaments.spans import in_figures, span_in

_MANUAL = ("manual", "수동")
_LONGEST_PAUSE, _FURTHEST_START = 14 * DAY, 366 * DAY
_LONGEST_TEXT, _MOST_ZONE_WORDS = 100, 4
_TIMESTAMP = re.compile(r"<t:([0-9]{1,11})(?::[a-z])?>(?: ?\(?<t:\1(?::[a-z])?>\)?)*|([0-9]{10})")
_FROM_NOW = re.compile(
    r"^(?:in|after) |^\+ ?|^지금부터 ?| (?:from now|later|time)$| ?(?:후|뒤|이따가?|있다가)에?(?= |$)"
)
_JOINED_ZONE = re.compile(
    r"(?:(?<=:[0-9]{2})|(?<=[0-9][ap]m)|(?<=\.000))(?=[a-z]{3,4}\b(?<!uhr)(?<!hrs)|z$|\+)"
)
_ISO_OFFSET = re.compile(r"([0-9]{4}-[0-9-]{5}[t ][0-9:.]{5,12})(-[0-9:]{2,5})$")
_COUNTING_TO_24 = re.compile(r"UTC|Europe/(?!London|Dublin)")


class UnreadableStart(Refusal):
    zone: str


class StartAmbiguous(Refusal):
    """`first` and `second` are two of its readings, each written so that it has no other."""

    doubt: str  # "hour", "day", "zone" or "span"
    first: str
    second: str


class StartOutOfRange(Refusal):
    zone: str
    now: str


class UnreadablePause(Refusal):
    pass


class LocalStart(NamedTuple):
    at: float  # in Unix time
    local: str  # the hour and the zone that a weekly event keeps: "2027-03-07T02:30:00 America/New_York"


class _Reading(NamedTuple):
    moment: datetime  # as typed, even if the clocks skip it
    zone: str

    @property
    def at(self) -> float:
        return self.moment.replace(tzinfo=zones.zone(self.zone)).timestamp()

    def __str__(self) -> str:
        return f"{self.moment.isoformat()} {self.zone}"


def read_pause(text: str) -> int | None:
    """In seconds; None waits for the organiser. A bare number is minutes."""
    if (tidy := _tidy(text)) in _MANUAL:
        return None
    seconds = span_in(f"{tidy}m" if tidy.isdigit() else tidy)
    if seconds is None or seconds > _LONGEST_PAUSE:
        raise UnreadablePause
    return seconds


def read_local_start(text: str, wall: float, zone: str) -> LocalStart:
    """A day or a year that is left out is the next that fits. Slow at first: keep it off the event loop."""
    tidy = _tidy(text)
    try:
        if len(tidy) > _LONGEST_TEXT:
            raise ValueError(tidy)
        if at := _instant(tidy, wall, zone):
            _require_in_range([at], wall, zone)
            return LocalStart(at, local_start(at, zone))
        readings = {it.at: it for it in _readings(tidy, wall, zone)}
    except (ValueError, OverflowError):
        raise UnreadableStart(zone) from None
    if not readings:
        raise UnreadableStart(zone)
    first, *others = (readings[at] for at in _require_in_range(sorted(readings), wall, zone))
    if others:
        raise _doubt(first, others[0], zone)
    return LocalStart(first.at, str(first))


def local_start(starts_at: float, zone: str) -> str:
    return str(_Reading(_on_the_clocks(starts_at, zone), zone))


def next_day(starts_at: float, wall: float, zone: str, local: str | None = None) -> float:
    """The next such hour: that of `local` if there is one, else by the clocks of that zone."""
    return _next(local or local_start(starts_at, zone), max(starts_at, wall), timedelta(days=1))


def next_week(starts_at: float, wall: float, zone: str, local: str | None = None) -> float:
    """The next such weekday and hour, as for `next_day`."""
    return _next(local or local_start(starts_at, zone), max(starts_at, wall), timedelta(weeks=1))


def _next(local: str, after: float, step: timedelta) -> float:
    written, zone = local.split()
    moment = datetime.fromisoformat(written)
    later = (_Reading(moment + steps * step, zone).at for steps in count(1))
    return next(at for at in later if at > after + 1)  # a stored time may differ from it in its last digits


def _tidy(text: str) -> str:
    plain = unicodedata.normalize("NFKC", re.sub("([¼-¾])", r" \1", text)).lower()
    plain = re.sub("[‐-―−]", "-", plain).replace("⁄", "/").replace("’", "'")
    return in_figures(" ".join(plain.strip('`"!~ ').rstrip(".").split()))


def _on_the_clocks(at: float, zone: str) -> datetime:
    return datetime.fromtimestamp(at, zones.zone(zone)).replace(tzinfo=None)


def _require_in_range(moments: list[float], wall: float, zone: str) -> list[float]:
    """Those that are."""
    if not (fitting := [at for at in moments if wall < at <= wall + _FURTHEST_START]):
        raise StartOutOfRange(zone, f"{_on_the_clocks(wall, zone):%Y-%m-%d %H:%M}")
    return fitting


def _instant(text: str, wall: float, zone: str) -> float | None:
    """From a Discord timestamp, or from a span. Whole days keep the hour when the clocks change."""
    if found := _TIMESTAMP.fullmatch(text):
        return int(found[1] or found[2])
    length = _FROM_NOW.sub("", text)
    if re.fullmatch(r"(?:1[3-9]|2[0-3])h[0-9]{2}|[0-9]+일", text):  # with no "in" or 후, an hour or a date
        return None
    if found := re.fullmatch(r"(1[3-9]|2[0-3]) ?h", text):
        raise StartAmbiguous("span", f"{found[1]}:00", f"in {found[1]}h")
    length = re.sub(" ?(?:달|개월)$", " months", length)
    now, seconds = _on_the_clocks(wall, zone), span_in(length)
    if (
        seconds is None
        and length != text
        and re.fullmatch(r"[a-z][a-z -]* [a-z]+|[0-9]+ (?:month|year)s?", length)
    ):
        moment = None if re.search(r"\b(?:at|half|noon)\b", length) else in_english(f"in {length}", now)[0]
        seconds = round((moment - now).total_seconds()) if moment else None
    if not seconds:
        return None
    return wall + seconds if seconds % DAY else _Reading(now + timedelta(seconds=seconds), zone).at


def _readings(text: str, wall: float, own_zone: str) -> list[_Reading]:
    text, named = _without_zone(text, own_zone)
    has_year = bool(re.search(r"[0-9]{4}[-./]|[-./][0-9]{4}", text))
    text = re.sub(r"(?<=[0-9])t(?=[0-9])", " ", text)
    readings = []
    for zone in named:
        hours, rest = hours_in(text, counts_to_24=has_year or bool(_COUNTING_TO_24.match(zone)))
        now = _on_the_clocks(wall, zone)
        ahead = span_in(length) if (length := _FROM_NOW.sub("", rest := rest.strip())) != rest else None
        days = [[(now + timedelta(seconds=ahead)).date()]] if ahead else days_in(rest, now.date())
        for choices in days:
            for hour in hours:
                moments = [_Reading(datetime.combine(day, time()) + hour, zone) for day in choices]
                readings.append(next((it for it in moments if it.at > wall), moments[0]))
    return readings


def _without_zone(text: str, own: str) -> tuple[str, list[str]]:
    """The rest of the text, and the zones that it could be in."""
    text = _JOINED_ZONE.sub(" ", _ISO_OFFSET.sub(r"\1 \2", text))
    words = re.sub(r"[(),]|\bserver time\b|(?:(?<=시간)|(?<=기준))으로| ?기준(?:으로)?", " ", text).split()
    for size in range(_MOST_ZONE_WORDS, 0, -1):
        for start in range(len(words) - size + 1):
            label = " ".join(words[start : start + size])
            if label[0] == "-" and not re.fullmatch(r"-[01][0-9]:?[0-9]{2}", label):
                continue  # "Friday - 10:00" names no offset
            if named := zones.zones_called("UTC" if label == "gmt" else label):
                return " ".join(words[:start] + words[start + size :]), [own] if own in named else named
    return " ".join(words), [own]


def _doubt(first: _Reading, second: _Reading, own_zone: str) -> StartAmbiguous:
    doubt = "hour" if first.moment.time() != second.moment.time() else "day"
    return StartAmbiguous(
        "zone" if first.zone != second.zone else doubt,
        *(f"{it.moment:%Y-%m-%d %H:%M} {it.zone}".removesuffix(f" {own_zone}") for it in (first, second)),
    )
