from datetime import datetime

import pytest

from games.core.zones import TimezoneAmbiguous, UnknownTimezone, find_zones, read_zone, zone

ZONES = {
    "America/New_York": "EST|edt|ET|Eastern|Eastern Standard Time|eastern time"
    "|EST5EDT|new york|미국 동부|뉴욕",
    "America/Los_Angeles": "PST|PDT|PST/PDT|Pacific Time (US & Canada)|Pacific Time"
    "|Pacific Daylight Time|America/Los Angeles|San Francisco",
    "Europe/Berlin": "CET|CEST|MEZ|Central European Time|Central European Summer Time|Germany|Berlin time",
    "Europe/London": "BST|UK|British Summer Time",
    "Asia/Seoul": "KST|한국 시간|한국표준시|Korea Standard Time|asia / seoul",
    "Asia/Kolkata": "India|India Standard Time|Mumbai",
    "Europe/Istanbul": "istanbul|Istanbul, Türkiye",
    "America/Sao_Paulo": "São Paulo|sao paulo|BRT",
    "UTC": "utc|UTC+0|UTC±0|GMT+00:00|Z",
    "UTC+02:00": "UTC+2|utc +2|GMT+2|+2|+02:00|+0200|UTC + 2|(UTC+02:00)|ＵＴＣ＋２|UTC+2h",
    "UTC-05:00": "UTC-5|GMT−5|-05:00|UTC–05",
    "UTC+05:30": "UTC+5:30|GMT+5.5|+0530|UTC+5.30",
    "UTC+05:45": "UTC+5:45",
}


@pytest.mark.parametrize("meant", ZONES)
def test_a_zone_by_its_label_or_offset(meant):
    typed = [*ZONES[meant].split("|"), meant]
    assert {it: read_zone(it) for it in typed} == dict.fromkeys(typed, meant)


@pytest.mark.parametrize(
    ("typed", "january", "july"), [("EST", -5, -4), ("CET", 1, 2), ("GMT+9", 9, 9), ("-3:30", -3.5, -3.5)]
)
def test_a_label_has_summer_time_and_an_offset_has_none(typed, january, july):
    found = zone(read_zone(typed))
    assert [found.utcoffset(datetime(2027, it, 9)).total_seconds() / 3600 for it in (1, 7)] == [january, july]


@pytest.mark.parametrize(
    ("typed", "zones"),
    [
        ("Etc/GMT+9", ("UTC+09:00", "UTC-09:00")),
        ("etc/gmt-3", ("UTC-03:00", "UTC+03:00")),
        ("CST", ("America/Chicago", "Asia/Shanghai")),
        ("MST", ("America/Denver", "America/Phoenix")),
        ("IST", ("Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem")),
        ("GMT", ("UTC", "Europe/London")),
    ],
)
def test_a_label_of_several_zones_is_answered_with_them_and_suggests_them(typed, zones):
    with pytest.raises(TimezoneAmbiguous) as raised:
        read_zone(typed)
    assert raised.value.zones == zones == tuple(find_zones(typed)[: len(zones)])


@pytest.mark.parametrize("typed", ["UTC+15", "UTC+2:10", "2", "time", "+"])
def test_no_such_zone(typed):
    with pytest.raises(UnknownTimezone):
        read_zone(typed)


def test_every_suggestion_can_be_chosen():
    assert [read_zone(it) for it in find_zones("")] == find_zones("")
