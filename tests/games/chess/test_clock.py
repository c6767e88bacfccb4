import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.chess.clock import Clock, ClockOutOfRange, UnreadableClock, read_clock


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
    except (UnreadableClock, ClockOutOfRange):
        return
    assert clock.seconds >= 60
    assert read_clock(str(clock)) == clock
