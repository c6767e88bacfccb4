"""A board's result, as an arbiter writes it."""

import re
import unicodedata
from typing import cast

from games.chess.pgn.results import DOUBLE_FORFEIT, result_in, verdict_in
from games.core.refusal import Refusal
from games.tournaments.sheet import DRAW
from storage.tournaments import Result

RESULTS: tuple[Result, ...] = ("1-0", "0-1", DRAW, "+-", "-+", "--")
_FORFEITS: dict[str, Result] = {"1-0": "+-", "0-1": "-+", DOUBLE_FORFEIT: "--"}
_SHORT = {
    **dict.fromkeys(("white", "w", "백"), "1-0"),
    **dict.fromkeys(("black", "b", "흑"), "0-1"),
    **dict.fromkeys(("=", "d", "tie", "0.5", ".5-.5", "무", "비김"), DRAW),
    **dict.fromkeys(("both", "double", "양쪽", "양측", "쌍방", "둘 다", "both players"), DOUBLE_FORFEIT),
}
_SIGNS = re.compile(r"([+-]) ?[:/-]? ?([+-])")
_WHITE, _BLACK = "white|백", "black|흑"
# Who is named lost by these words, or won by those, with no game played.
_ABSENT = (
    r"forfeit(?:s|ed)?|default(?:s|ed)?|no[- ]?shows?|"
    r"(?:is |was )?absent|did ?n[o']t show(?: up)?|부전패|불참|노쇼"
)
_UNPLAYED = (
    r"(?:by|on) (?:forfeit|default|walkover)|forfeit(?= win)|"
    r"walkover|w/o|(?<=[0-9 (])(?:ff?|def)\b\.?|부전(?=승)"
)
_WORDS = re.compile(
    r"(?:(?:white|black|[백흑][이은의]?) ?(?:has )?)?"
    r"(?:wins|won|los(?:es|t)|resign(?:s|ed)|flagged|drawn?|stalemate|remis|무승부"
    r"|합의 무승부|(?:기권|시간)?(?:승리?|패배?)|기권)"
    r"(?: (?:on time|by (?:checkmate|mate|resignation|agreement|repetition|stalemate|timeout)|agreed))?"
)


class UnreadableResult(Refusal):
    pass


def read_result(text: str) -> Result:
    tidy = " ".join(unicodedata.normalize("NFKC", text).lower().split()).replace("⁄", "/")
    tidy = re.sub("[‐-―−]| ?대 ?", "-", tidy).rstrip(".!")
    if (signs := _SIGNS.fullmatch(tidy)) and signs[1] + signs[2] in RESULTS:
        return cast(Result, signs[1] + signs[2])
    rest, is_unplayed = re.subn(_UNPLAYED, "", tidy)
    rest, is_absent = re.subn(_ABSENT, "", rest)
    rest = " ".join(re.sub("[()]", " ", rest).split())
    if is_absent and re.fullmatch(f"(?:{_WHITE}|{_BLACK})이?", rest):
        rest += " lost"
    result = _played(rest)
    if is_unplayed or is_absent or result == DOUBLE_FORFEIT:
        result = _FORFEITS.get(result, "")
    if result not in RESULTS:
        raise UnreadableResult
    return result


def _played(text: str) -> str:
    """As PGN spells it. The words must be all of the text: "white wins?" settles nothing."""
    words = re.sub(r"(?<=[a-z])[- ]win\b|-wins", " wins", re.sub(r"^(?:a )?win for (\w+)", r"\1 wins", text))
    return _SHORT.get(text) or result_in(text) or (verdict_in(words) if _WORDS.fullmatch(words) else "")
