"""A length of time in figures and units, or in Korean words."""

import re

from games.core.play_time import DAY, HOUR, MINUTE

_UNITS = {
    "w|wks?|weeks?|주일?": 7 * DAY,
    "d|days?|일": DAY,
    "h|hrs?|hours?|시간": HOUR,
    "m|mins?|minutes?|분": MINUTE,
    "s|secs?|seconds?|초": 1,
}
_AMOUNT = r"[0-9]{1,6}(?:[.,][0-9]{1,2})?|\.[0-9]{1,2}"
_SPAN = re.compile("(?:,? and |,? )?".join(f"(?:({_AMOUNT}) ?(?:{names}))?" for names in _UNITS))
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NATIVE = ("한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열", "열한", "열두")
_SINO = "일이삼사오육칠팔구"
_DAY_COUNTS = {"하루": 1, "이틀": 2, "사흘": 3, "나흘": 4, "닷새": 5, "엿새": 6, "열흘": 10, "보름": 15}
_FRACTIONS = {"1/2": ".5", "1/4": ".25", "3/4": ".75"}
# In order, each a spelling and what it stands for. dateparser lacks the fractions, and drops the 30 of 1h30.
_REWRITES = (
    (r"^(?:an? )?half (?:of )?(?:an? )?|^반 ?(?=시간)", "0.5 "),
    (r"^(?:a )?quarter (?:of )?(?:an? )?", "0.25 "),
    (r"^an? (?=.*a half)", "1 "),
    *((rf"^{word} (?=.*a half)", f"{number} ") for number, word in enumerate(NUMBERS, 1)),
    (r"^(?:a )?couple (?:of )?", "2 "),
    (r"([0-9]+) ?([a-z]+|시간)?(?: and a half| ?반)", r"\1.5\2"),
    (r"([0-9] ?(?:h|hrs?|hours?) ?[0-5][0-9])$", r"\1m"),
    (r"^([0-9]{1,2}):([0-5][0-9]) ?(?:h|hrs?|hours?)$", r"\1h\2m"),
)


def span_in(text: str) -> int | None:
    """In seconds, if the whole text is one. It is in lower case, and has its Korean numbers in figures."""
    text = re.sub(r" ?(1/2|1/4|3/4)(?: of)?(?: an?\b)?", lambda it: _FRACTIONS[it[1]], text)
    for spelling, meant in _REWRITES:
        text = re.sub(spelling, meant, text)
    if not (found := _SPAN.fullmatch(text)) or not any(found.groups()):
        return None
    amounts = (float((it or "0").replace(",", ".")) for it in found.groups())
    return round(sum(amount * unit for amount, unit in zip(amounts, _UNITS.values(), strict=True)))


def in_figures(text: str) -> str:
    """With the Korean numbers that count hours, minutes, days and weeks as digits."""
    native = "|".join(reversed(_NATIVE))
    text = re.sub(rf"({native})(?= ?(?:시|주|달))", lambda it: str(_NATIVE.index(it[1]) + 1), text)
    text = re.sub("|".join(_DAY_COUNTS), lambda it: f"{_DAY_COUNTS[it[0]]}일", text)
    return re.sub(
        rf"(?<![0-9내요])(?=[{_SINO}십])(?:([{_SINO}])?(십))?([{_SINO}])?(?= ?분|주)",
        lambda it: str(10 * _digit(it[1] or (it[2] and "일")) + _digit(it[3])),
        text,
    )


def _digit(word: str | None) -> int:
    return _SINO.index(word) + 1 if word else 0
