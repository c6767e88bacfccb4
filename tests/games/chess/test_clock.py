import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.chess.clock import (
    Clock,
    ClockHasDelay,
    ClockHasStages,
    ClockInSeconds,
    ClockOutOfRange,
    UnreadableClock,
    read_clock,
)
from games.core.refusal import Refusal


@pytest.mark.parametrize(
    ("text", "clock"),
    [
        *((text, Clock(600, 5)) for text in ("10+5", " 10 + 5 ", "10|5", "１０＋５", "10m+5s", "10분+5초")),
        *((text, Clock(180)) for text in ("3", "3+0", "3 min")),
        *((text, Clock(259200, per_move=True)) for text in ("3d", "3D", "3 days", "3일", "72h", "3ㅇ")),
        *((text, Clock(43200, per_move=True)) for text in ("12h", "12시간")),
    ],
)
def test_spellings(text, clock):
    assert read_clock(text) == clock


@pytest.mark.parametrize("text", ["0+5", "0+0", "181+0", "10+181", "0h", "15d"])
def test_out_of_range(text):
    with pytest.raises(ClockOutOfRange):
        read_clock(text)


@pytest.mark.parametrize("text", ["", "+5", "-3", "3.5+2", "10+", "1 0", "3d+5", "nan", "9" * 5000])
def test_unreadable(text):
    with pytest.raises(UnreadableClock):
        read_clock(text)


@given(st.text() | st.text("0123456789+| dhm일٣"))
def test_any_text_is_refused_or_reads_back_from_its_stored_form(text):
    try:
        clock = read_clock(text)
    except Refusal:
        return
    assert clock.seconds >= 60
    assert read_clock(str(clock)) == clock


USUAL = {
    "90+30": "G/90+30|G90+30|G/90;+30|G/90 inc30|g/90, inc 30|Game in 90 + 30|90'+30\"|90′ + 30″|90'+30''"
    "|1h30+30|1h 30m + 30s|1.5h+30|90 min + 30 sec/move|90 minutes plus 30 seconds per move|1시간 30분 30초",
    "10+5": "10분 5초|10분5초|10분 + 5초 추가|각자 10분, 한 수마다 5초|10 5|10/5"
    "|10m5s|10 min 5 sec|10:00+5|rapid 10+5"
    "|10+5 (Rapid)|10 min with 5 sec increment|10 min ｜ 5 sec",
    "30+0": "G/30|G/30 d0|G/30;d0|SD/30|30'|30 minutes each",
    "3d": "3 days per move|3 days/move|daily 3 days|한 수에 3일|사흘",
    "7d": "1 week|일주일",
}


@pytest.mark.parametrize("meant", USUAL)
def test_as_federations_and_sites_write_it(meant):
    typed = USUAL[meant].split("|")
    assert {it: str(read_clock(it)) for it in typed} == dict.fromkeys(typed, meant)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((it, ClockHasDelay("25+5")) for it in ("G/25 d5", "G/25;d5", "25 min 5 sec delay", "G/25 d/5")),
        *(
            (it, ClockHasStages())
            for it in ("40/90, SD/30 +30", "40/120", "90/40+30+30", "40/5400+30:1800+30")
        ),
        ("600+5", ClockInSeconds("10+5")),
        ("5 minutes per move", UnreadableClock()),
    ],
)
def test_a_clock_that_would_be_another_is_refused_with_the_cause(text, cause):
    with pytest.raises(type(cause)) as raised:
        read_clock(text)
    assert raised.value.facts == cause.facts
