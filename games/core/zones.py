"""Time zones: by their IANA names, their cities, their usual labels, or an offset from UTC."""

import re
import unicodedata
from datetime import UTC, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from games.core.refusal import Refusal

_COMMON = (
    *("UTC", "Asia/Seoul", "America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles"),
    *("America/Sao_Paulo", "Europe/London", "Europe/Berlin", "Europe/Moscow", "Asia/Kolkata"),
    *("Asia/Singapore", "Asia/Shanghai", "Asia/Tokyo", "Australia/Sydney"),
)
_NO_PLACES = {"localtime", "Factory"}
# A label stands for its places all year: whoever writes EST in July means the clocks of New York.
_LABELS = {
    "UTC": "utc z zulu universal coordinated_universal greenwich_mean gmt 협정_세계시 협정세계시 세계",
    "Europe/London": "gmt bst uk british british_summer england britain united_kingdom 영국 런던",
    "America/New_York": "est edt et est5edt eastern us_eastern nyc boston miami washington 미국_동부 뉴욕",
    "America/Chicago": "cst cdt ct cst6cdt central us_central dallas houston 미국_중부 시카고",
    "America/Denver": "mst mdt mt mst7mdt mountain us_mountain",
    "America/Phoenix": "mst arizona",
    "America/Los_Angeles": "pst pdt pt pst8pdt pacific us_pacific la california san_francisco seattle "
    "미국_서부 로스앤젤레스",
    "America/Anchorage": "akst akdt alaska",
    "Pacific/Honolulu": "hst hawaii 하와이",
    "America/Halifax": "ast adt atlantic",
    "America/St_Johns": "nst ndt",
    "America/Sao_Paulo": "brt brasilia rio_de_janeiro",
    "America/Argentina/Buenos_Aires": "art argentina",
    "Europe/Lisbon": "wet west western_european portugal",
    "Europe/Berlin": "cet cest met mez mesz central_european central_europe germany munich 독일 베를린",
    "Europe/Paris": "france 프랑스 파리",
    "Europe/Madrid": "spain barcelona",
    "Europe/Rome": "italy milan",
    "Europe/Amsterdam": "netherlands",
    "Europe/Athens": "eet eest eastern_european greece",
    "Europe/Kyiv": "ukraine",
    "Europe/Moscow": "msk мск 모스크바",
    "Europe/Istanbul": "trt",
    "Africa/Lagos": "wat nigeria",
    "Africa/Johannesburg": "sast south_africa",
    "Africa/Nairobi": "eat kenya",
    "Asia/Riyadh": "ast",
    "Asia/Karachi": "pkt pakistan",
    "Asia/Kolkata": "ist india indian delhi new_delhi mumbai chennai 인도",
    "Europe/Dublin": "ist ireland irish",
    "Asia/Jerusalem": "ist idt",
    "Asia/Bangkok": "ict thailand 태국",
    "Asia/Ho_Chi_Minh": "vietnam hanoi 베트남",
    "Asia/Jakarta": "wib",
    "Asia/Singapore": "sgt 싱가포르",
    "Asia/Manila": "pht philippines philippine",
    "Asia/Hong_Kong": "hkt 홍콩",
    "Asia/Shanghai": "cst china beijing 중국 베이징",
    "Asia/Seoul": "kst korea korean south_korea busan 서울 한국 대한민국 부산",
    "Asia/Tokyo": "jst japan 일본 도쿄",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst acdt",
    "Australia/Sydney": "aest aedt aet australian_eastern 시드니",
    "Pacific/Auckland": "nzst nzdt nzt new_zealand 뉴질랜드",
}
_LABEL_ENDING = re.compile(r"(?:_(?:standard|daylight|summer))?_time(?:_?zone)?$|_?(?:표준시|시간대?|시각)$")
_ASIDE = re.compile(r"(?:,|_\().*|(?<=^[a-z]st)/[a-z]dt$")  # Berlin, Germany; Eastern Time (US); PST/PDT
_OFFSET = re.compile(
    r"(?:utc|gmt)?_?([+-]|±(?=0+(?::00)?$))_?([0-9]{1,2})(?:[:.]?(00|30|45)|[.,](0|5|75))?h?"
)
_FRACTIONS = {"5": 30, "75": 45}
_WESTMOST, _EASTMOST = -12 * 60, 14 * 60


class UnknownTimezone(Refusal):
    typed: str


class TimezoneAmbiguous(Refusal):
    typed: str
    zones: tuple[str, ...]


def zone(name: str) -> tzinfo:
    """UTC for a stored name that this host does not know, as after a move to another machine."""
    if minutes := _minutes_ahead(name.lower()):
        return timezone(timedelta(minutes=minutes))
    return ZoneInfo(name) if name != "UTC" and name in _names().values() else UTC


def find_zones(typed: str) -> list[str]:
    """To suggest: what the text means, and then the places that have it in their names."""
    wanted = _key(typed)
    found = [name for key, name in _names().items() if wanted in key and "/" in key and "etc/" not in key]
    return list(dict.fromkeys([*zones_called(typed or "UTC"), *found]))


def read_zone(typed: str) -> str:
    if not (meant := zones_called(typed)):
        raise UnknownTimezone(typed[:40])
    if len(meant) > 1:
        raise TimezoneAmbiguous(typed[:40], tuple(meant))
    return meant[0]


def zones_called(typed: str) -> list[str]:
    """All that the text could mean."""
    key = _key(typed)
    if (minutes := _minutes_ahead(key.removeprefix("etc/"))) is not None:
        # Etc/GMT+9 is nine hours behind Greenwich, which few who type it expect.
        both = (minutes, -minutes) if key.startswith("etc/") else (minutes,)
        return list(dict.fromkeys(map(_offset_name, both)))
    label = _LABEL_ENDING.sub("", _ASIDE.sub("", key))
    if labelled := [name for name, labels in _LABELS.items() if label in labels.split()]:
        return labelled
    if label in _names():
        return [_names()[label]]
    cities = [name for key, name in _names().items() if key.rpartition("/")[2] == label]
    return [it for it in cities if it in _LABELS] or cities[:1]  # a city's other names are links to one zone


@cache
def _names() -> dict[str, str]:
    known = (available_timezones() - _NO_PLACES) | {"UTC"}
    return {name.lower(): name for name in (*_COMMON, *sorted(known)) if name in known}


def _key(typed: str) -> str:
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", typed))
    plain = re.sub("[‐-―−]", "-", unicodedata.normalize("NFC", unaccented)).lower()
    return re.sub("_?/_?", "/", "_".join(plain.strip("() ").split()))


def _minutes_ahead(key: str) -> int | None:
    if not (found := _OFFSET.fullmatch(key)):
        return None
    minutes = 60 * int(found[2]) + int(found[3] or _FRACTIONS.get(found[4], 0))
    minutes = -minutes if found[1] == "-" else minutes
    return minutes if _WESTMOST <= minutes <= _EASTMOST else None


def _offset_name(minutes: int) -> str:
    return str(timezone(timedelta(minutes=minutes))) if minutes else "UTC"
