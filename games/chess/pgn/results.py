"""The ways to write how a game ended: in figures, or in words."""

import re
import unicodedata

DRAW, DOUBLE_FORFEIT = "1/2-1/2", "0-0"
MOVER_LOSES = "resigns"  # with no name, it stands where the loser's move would

_DASH = r"[ ]?[-‐-―−:－：][ ]?"
_HALF = r"(?:1[/⁄]2|½|0[.,]5)"
_ONE, _NIL = r"[1１](?:\.0)?", r"(?:[0０](?:\.0)?|O)"
# 0-0 is not among them, because only its place tells it from castling.
RESULT = (
    rf"(?:(?:{_HALF}|{_ONE}|{_NIL}){_DASH}{_HALF}|{_HALF}{_DASH}(?:{_ONE}|{_NIL})|{_ONE}{_DASH}(?:{_NIL}|1(?!\.))"
    rf"|{_NIL}{_DASH}{_ONE}|1F-0F|0F-1F|0F-0F|0:0|\+:-|-:\+|-:-|1/2|½|=-=)(?:(?![-\w])|(?=1\.))|\*(?!\*)"
)
_POINTS = {"1": "1", "0": "0", "O": "0", "+": "1", "=": "½", "½": "½"}
_BY_POINTS = {"10": "1-0", "01": "0-1", "½½": DRAW, "½": DRAW, "00": DOUBLE_FORFEIT}
_FORFEITS = {"+:-": "1-0", "+/-": "1-0", "+--": "1-0", "-:+": "0-1", "-/+": "0-1", "--+": "0-1"}
_FORFEITS |= dict.fromkeys(("-:-", "-/-"), DOUBLE_FORFEIT)

_WHITE, _BLACK = r"(?:white|백[이은의]?)", r"(?:black|흑[이은의]?)"
_LOSES = (
    r"(?:resign(?:s|ed)?|forfeit(?:s|ed)|los(?:es|t)(?!\s(?:an?|the|his|her)\s(?!game))|flagged|gave\sup"
    r"|timed\sout|(?:ran|runs)\sout\sof\stime|(?:is|was)\s(?:check)?mated|기권패?|시간\s?(?:초과|패)|패배?)"
)
_WINS = r"(?:(?:wins|won)(?!\s(?:an?|the|his|her|material)\b(?!\sgame))|(?:기권|시간|불계)?승리?)"
_VERDICTS = {
    "1-0": rf"{_WHITE}\s?(?:has\s)?{_WINS}|{_BLACK}\s?(?:has\s)?{_LOSES}",
    "0-1": rf"{_BLACK}\s?(?:has\s)?{_WINS}|{_WHITE}\s?(?:has\s)?{_LOSES}",
    DRAW: r"(?:(?:the\s)?game\s(?:(?:is|was)\s)?|a\s|agreed\s)?drawn?(?!\s(?:offer|declined|refused))"
    r"|stalemate|remis|tablas|patta|(?:합의\s)?무승부",
    MOVER_LOSES: r"resign(?:s|ed)?|aufgegeben|abandon[ae]?|기권",
}
_VERDICT_PATTERNS = {
    result: re.compile(rf"(?:(?:and|here|so|then)\s){{0,2}}(?:{pattern})(?![A-Za-z가-힣])", re.IGNORECASE)
    for result, pattern in _VERDICTS.items()
}


def result_in(text: str) -> str:
    """A result in any spelling, as PGN spells it. Empty if the text is none, or gives odd points."""
    text = text.strip()
    if text == "*" or text in _FORFEITS:
        return _FORFEITS.get(text, text)
    if not re.fullmatch(rf"{RESULT}|0{_DASH}0", text):
        return ""
    signs = re.sub(_HALF, "½", unicodedata.normalize("NFKC", text).replace("1.0", "1").replace("0.0", "0"))
    return _BY_POINTS.get("".join(_POINTS.get(sign, "") for sign in signs), "")


def verdict_in(text: str) -> str:
    """The result that the text begins by announcing, like "White resigns", or `MOVER_LOSES`."""
    return next((result for result, pattern in _VERDICT_PATTERNS.items() if pattern.match(text)), "")
