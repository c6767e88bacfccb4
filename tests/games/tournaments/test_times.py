import subprocess
import sys
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.core.refusal import Refusal
from games.tournaments import times

NEW_YORK, BERLIN, SEOUL = "America/New_York", "Europe/Berlin", "Asia/Seoul"


def at(local, zone):
    """In 2027."""
    return datetime.fromisoformat(f"2027-{local}").replace(tzinfo=ZoneInfo(zone)).timestamp()


def read(text, zone):
    """On a Wednesday afternoon."""
    try:
        start = times.read_local_start(text, at("03-03 15:25", zone), zone).at
    except Refusal as refusal:
        return refusal
    return f"{datetime.fromtimestamp(start, ZoneInfo(zone)):%m-%d %H:%M}"


STARTS = {
    NEW_YORK: {
        "03-03 20:00": "20:00|8pm|8 P.M.|8p|tonight at 8|8 tonight|8pm tonight|this evening at 8|today 8:00"
        "|at 8 o'clock in the evening|eight pm|8pm EST|8pm ET|5pm PST|7pm Central Time|8pmEST|today at 8",
        "03-03 20:30": "8:30pm|8.30pm|830pm|half past 8 tonight|20.30|20h30|2030|tonight 8:30",
        "03-04 00:00": "midnight|12am|0:00|24:00|tonight at midnight|tonight at 12",
        "03-04 01:00": "tonight at 1|tonight at 1am|01:00",
        "03-04 12:00": "noon|tomorrow noon|noon tomorrow|12:00|12 noon|tomorrow at midday",
        "03-04 20:00": "8pm tomorrow|Tomorrow, 8 PM|tmr 8pm|tommorow @ 8pm|tomorrow night at 8|thurs 8pm"
        "|tomorrow evening 8:00|8pm on Thursday|this Thursday at 8pm|Thu. 20:00|Thursday - 8pm",
        "03-05 09:00": "day after tomorrow 9am|friday morning at 9|fri 09:00|in 2 days at 9am",
        "03-08 19:00": "next Monday 7pm|Monday next week at 7pm|next week mon 19:00|every Monday 7pm",
        "03-10 14:00": "wed 2pm|a week from today at 2pm|next wednesday 2pm",
        "03-03 19:00": "March 3 7pm|wed 7pm|3/3 7pm",
        "03-20 19:00": "March 20 7pm|20 March 19:00|7pm on the 20th of March"
        "|Sat, Mar 20 at 7 PM|the 20th at 7pm"
        "|Saturday, March 20, 2027 7:00 PM|mar 20th, 7pm|20-Mar-2027 19:00|3/20 7pm"
        "|3/20/27 7pm|7pm 3/20/2027",
        "07-09 20:00": "July 9 8pm EST|2027-07-09 17:00 PST|2027-07-10T00:00:00Z|2027-07-09T20:00-04:00",
    },
    BERLIN: {
        "03-06 21:00": "Saturday 20:00 UTC|sat 20:00 GMT|20:00 UTC Saturday|sat 22:00 UTC+2|sat 20:00 (UTC)"
        "|sat 3pm EST|sat 21:00 CET|sat 20:00 Europe/London|sat 8pm London time|sun 05:00 KST|sat 20:00utc"
        "|sat 15:00 GMT-5|2027-03-06T20:00:00.000Z|2027-03-06 22:00+02:00|sat 3pm New York time|sat 2000 UTC",
        "03-14 19:30": "<t:1805049000:F>|<t:1805049000>|`<t:1805049000:R>`|1805049000"
        "|<t:1805049000:F> (<t:1805049000:R>)",
        "04-27 17:00": "27.04.2027 17:00|27.4. 17:00|27/04 17:00|27-04-2027 17:00|4/27 17:00|27.04.27 17:00"
        "|27.04. 17.00|27.04.2027, 17 Uhr|2027/4/27 17:00|27/4 17h|17:00 27.04.2027|2027. 4. 27. 17:00",
        "04-05 20:00": "Mon 05-04 20:00|2027-04-05 20:00|5 April 20:00",
        "03-06 10:00": "sat 10:00|Saturday - 10:00",
        "03-10 15:25": "in 1 week|in a week|1w|in one week|7 days from now|일주일 후|1주 뒤|in 7d",
        "03-31 15:25": "in 4 weeks",
        "04-03 15:25": "in a month|한 달 뒤|in 1 month",
        "03-03 16:55": "in 1.5h|in 1,5 hours|in 1h30|90 mins|in an hour and a half"
        "|in 1 hour and 30 minutes|+90m"
        "|in 1½ hours|in one and a half hours|in 1 1/2 hours|1시간 반 후"
        "|한 시간 반 뒤에|1시간 30분 후|in 1h 30min",
        "03-03 15:55": "in half an hour|in thirty minutes|in .5h|30분 뒤|삼십 분 후"
        "|반 시간 후|30 minutes later",
        "03-03 18:55": "in three and a half hours|in 210 min.|in 3.5 hours time",
        "03-03 17:25": "in two hours|in a couple of hours|두 시간 후|after 2 hrs|2h",
        "03-05 15:25": "이틀 뒤|in two days|2일 후",
    },
    SEOUL: {
        "03-04 20:00": "내일 저녁 8시|내일 밤 8시|내일 오후 8시에|낼 저녁 여덟 시"
        "|내일저녁8시|내일 20시|목요일 저녁 8시"
        "|이번 주 목요일 20:00|3월 4일 (목) 오후 8:00|4일 저녁 8시|2027년 3월 4일 20시 정각|내일 저녁 8시부터"
        "|한국 시간 내일 20시|내일 오후 8시 (한국시간 기준)|3/4(목) 20:00|목 20시",
        "03-03 20:30": "오후 8시 반|저녁 8시반|오늘 밤 8시 30분|오늘 8시 반|20시 30분|저녁 여덟시 삼십분",
        "03-04 00:00": "자정|오늘 밤 12시|오늘 자정|오전 12시",
        "03-04 12:00": "내일 정오|내일 낮 12시|내일 점심 12시|내일 오후 12시",
        "03-05 02:00": "모레 새벽 2시|내일 밤 2시|내일모레 오전 2시",
        "03-13 09:00": "다음 주 토요일 아침 9시|담주 토 오전 9시|다음주토요일 09:00|열흘 뒤 오전 9시",
        "03-07 15:00": "일요일 낮 3시|일욜 오후 3시쯤|일 오후 3시|3월 7일 일요일 오후 세 시",
        "04-01 19:00": "다음 달 1일 저녁 7시|1일 19시",
    },
}


@pytest.mark.parametrize(("zone", "meant"), [(zone, meant) for zone in STARTS for meant in STARTS[zone]])
def test_a_start_with_one_reading(zone, meant):
    typed = STARTS[zone][meant].split("|")
    assert {it: found for it in typed if (found := read(it, zone)) != meant} == {}


@pytest.mark.parametrize(
    ("zone", "typed", "doubt", "first", "second"),
    [
        (NEW_YORK, "4:30", "hour", "03-03 16:30", "03-04 04:30"),
        (NEW_YORK, "10:30", "hour", "03-03 22:30", "03-04 10:30"),
        (NEW_YORK, "friday at 7", "hour", "03-05 07:00", "03-05 19:00"),
        (NEW_YORK, "tomorrow 8", "hour", "03-04 08:00", "03-04 20:00"),
        (BERLIN, "2027-03-20 7:30", "hour", "03-20 07:30", "03-20 19:30"),
        (SEOUL, "내일 8시", "hour", "03-04 08:00", "03-04 20:00"),
        (SEOUL, "토요일 10시 반", "hour", "03-06 10:30", "03-06 22:30"),
        (BERLIN, "토요일 10시", "hour", "03-06 10:00", "03-06 22:00"),
        (BERLIN, "20h", "span", "03-03 20:00", "03-04 11:25"),
        (BERLIN, "05-04 20:00", "day", "04-05 20:00", "05-04 20:00"),
        (BERLIN, "5.4.2027 20:00", "day", "04-05 20:00", "05-04 20:00"),
        (NEW_YORK, "4/5 8pm", "day", "04-05 20:00", "05-04 20:00"),
        (NEW_YORK, "next friday 8pm", "day", "03-05 20:00", "03-12 20:00"),
        (BERLIN, "sat 8pm CST", "zone", "03-06 13:00", "03-07 03:00"),
    ],
)
def test_two_readings_are_both_offered_in_words_that_have_one(zone, typed, doubt, first, second):
    refusal = read(typed, zone)
    assert isinstance(refusal, times.StartAmbiguous), refusal
    assert (refusal.doubt, read(refusal.first, zone), read(refusal.second, zone)) == (doubt, first, second)


def test_a_label_of_several_zones_is_the_servers_own_if_it_can_be():
    assert read("sat 8pm IST", "Asia/Kolkata") == read("sat 8pm CST", "America/Chicago") == "03-06 20:00"


def test_what_is_no_start_or_only_part_of_one():
    typed = (
        "|soon|20|25:00|13am|20:75|2027-02-30 10:00|fri|tomorrow|March 20|mar 20"
        "|march 8pm|in -2h|0000-01-01 1:00"
        "|Friday March 20 7pm|8pm or 9pm|sat sun 8pm|8pm XYZ|next week 8pm|내일 저녁|8pm-10pm|last friday 8pm"
        "|27.04|in 2|아침 20시|20:00 21:00|in a few hours|tomorrow 8pm 9|March 20 2027|3월 20일|20일"
    )
    assert {
        it: found for it in typed.split("|") if type(found := read(it, BERLIN)) is not times.UnreadableStart
    } == {}


@pytest.mark.parametrize("typed", ["today 11am", "2020-01-01 10:00", "in 400d", "<t:1>", "yesterday 8pm"])
def test_a_start_in_the_past_or_too_far_ahead(typed):
    assert isinstance(read(typed, BERLIN), times.StartOutOfRange)


@settings(max_examples=60, deadline=None)
@given(
    st.lists(
        st.sampled_from(
            [
                "in",
                "0",
                "8",
                "31",
                "9999",
                ":",
                ".",
                "-",
                "/",
                "pm",
                "h",
                "시",
                "반",
                "월",
                "일",
                "후",
                "utc",
                "+",
                "mar",
                "sat",
            ]
            + [" "] * 4
        )
    )
)
def test_any_text_is_read_or_refused(pieces):
    assert isinstance(read("".join(pieces), BERLIN), str | Refusal)


@pytest.mark.parametrize(
    ("zone", "now", "typed", "weeks"),
    [
        (BERLIN, "03-25 12:00", "fri 20:00", ["03-26 20:00", "04-02 20:00"]),
        (NEW_YORK, "03-05 12:00", "sun 02:30", ["03-07 02:30", "03-14 03:30", "03-21 02:30"]),
        (NEW_YORK, "03-12 12:00", "sun 02:30", ["03-14 03:30", "03-21 02:30"]),
        (NEW_YORK, "10-30 12:00", "sun 01:30", ["10-31 01:30", "11-07 01:30", "11-14 01:30"]),
        ("America/Nuuk", "03-19 12:00", "sat 20:00 UTC", ["03-20 18:00", "03-27 18:00", "04-03 19:00"]),
        ("America/Santiago", "08-27 12:00", "sun 00:00", ["08-29 00:00", "09-05 01:00", "09-12 00:00"]),
    ],
)
def test_a_weekly_event_keeps_its_own_hour_and_zone(zone, now, typed, weeks):
    start, local = times.read_local_start(typed, at(now, zone), zone)
    for week in weeks:
        assert start == at(week, zone)
        start = times.next_week(start, start + 5, zone, local)


@pytest.mark.parametrize(
    ("typed", "seconds"), [("90", 5400), ("1.5m", 90), ("1분 30초", 90), ("하루", 86400)]
)
def test_a_pause_is_a_span_too(typed, seconds):
    assert times.read_pause(typed) == seconds


def test_dateparser_is_not_loaded_until_it_is_needed():
    code = "import sys, games.tournaments.times; sys.exit('dateparser' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
