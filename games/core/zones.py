"""Time zones, by their IANA names."""

from datetime import UTC, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from games.core.refusal import Refusal

_COMMON = (
    *("UTC", "Asia/Seoul", "America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles"),
    *("America/Sao_Paulo", "Europe/London", "Europe/Berlin", "Europe/Moscow", "Asia/Kolkata"),
    *("Asia/Singapore", "Asia/Shanghai", "Asia/Tokyo", "Australia/Sydney"),
)
_NO_PLACES = {"localtime", "Factory"}
_ALSO_CALLED = dict.fromkeys(("서울", "한국", "대한민국", "korea", "kst"), "asia/seoul")


class UnknownTimezone(Refusal):
    typed: str


def zone(name: str) -> tzinfo:
    """UTC for a stored name that this host does not know, as after a move to another machine."""
    return ZoneInfo(name) if name != "UTC" and name in _names().values() else UTC


def find_zones(typed: str) -> list[str]:
    wanted = _key(typed)
    # Etc/GMT+9 is nine hours behind Greenwich, which nobody who types GMT+9 means.
    found = [key for key in _names() if wanted in key and not key.startswith("etc/")]
    found.sort(key=lambda key: wanted not in (key, _city(key)))
    return [_names()[key] for key in found]


def read_zone(typed: str) -> str:
    """A name in any case, or its city alone."""
    wanted = _key(typed)
    if wanted in _names():
        return _names()[wanted]
    cities = [name for name in find_zones(typed) if _city(name.lower()) == wanted]
    if len(cities) != 1:
        raise UnknownTimezone(typed[:40])
    return cities[0]


@cache
def _names() -> dict[str, str]:
    known = (available_timezones() - _NO_PLACES) | {"UTC"}
    return {name.lower(): name for name in (*_COMMON, *sorted(known)) if name in known}


def _key(typed: str) -> str:
    key = "_".join(typed.lower().split())
    return _ALSO_CALLED.get(key, key)


def _city(key: str) -> str:
    return key.rpartition("/")[2]
