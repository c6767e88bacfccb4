"""A PGN's text as tags and main-line tokens, in one pass that never backtracks far."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from games.chess.pgn.game import ROSTER

MAX_DEPTH = 50


class Kind(Enum):
    NUMBER = auto()
    WORD = auto()
    CLOCK = auto()
    RESULT = auto()
    # Faults are tokens too, since one in a title or in another game of the file does no harm.
    BROKEN_TAG = auto()
    UNBALANCED = auto()
    ENDLESS_COMMENT = auto()
    TOO_DEEP = auto()


class Token(NamedTuple):
    kind: Kind
    text: str


class Tag(NamedTuple):
    name: str
    value: str


_KNOWN_TAGS = {name.lower(): name for name in (*ROSTER, "FEN", "SetUp", "Variant", "PlyCount")}
_MOVE_LIKE = r"[a-h][1-8]|[O0]-[O0]"
_DASH = r"[ ]?[-‐-―−:][ ]?"
_HALF = r"(?:1/2|½|0[.,]5)"
_RESULT = rf"(?:1{_DASH}0|0{_DASH}1|{_HALF}{_DASH}{_HALF}|1/2)(?![-\w])|\*(?!\*)"
_WORD_LETTER = r"[^\s,;|{()\[`$*\#]"


def _grammar(line_comment: str) -> re.Pattern[str]:
    return re.compile(
        rf"""[\s,|]*+(?:
          \[\s*+(?P<name>\w++)\s*+"(?P<value>(?:[^"\\]|\\.)*+)"\s*+\]
        | \[[ ]*+(?P<loose_name>\w++)(?P<loose_value>[^\[\]\n]*+)\]
        | (?P<broken_tag>\[[^\[\]\n]*+\]?)
        # A second opening brace means that a closing one was lost, unless no move lies between them.
        | (?P<comment>\{{(?:[^{{}}]*+|(?:(?!{_MOVE_LIKE})[^{{}}])*+\{{[^{{}}]*+)\}})
        | (?P<line_comment>{line_comment})
        | (?P<bracket>[{{()])
        | (?P<result>{_RESULT})
        | (?P<number>[1-9１-９]\d{{0,3}})(?:[ ]?[.．…]++|(?=[\s)]|$))
        | `++(?i:pgn|text|txt|chess)? | \$\d* | \*++
        | (?P<word>{_WORD_LETTER}++\#?) | \S | \Z
        )""",
        re.VERBOSE | re.MULTILINE,
    )


_IN_LINES = _grammar(r"(?:;|^%).*+")
# Pasted into one line, a ; comment has lost its end. The next number, tag or result stands in for it.
_IN_ONE_LINE = _grammar(rf";(?:(?!\[|(?<!\S)(?:\d{{1,4}}\.|{_RESULT})).)*+")
_ANNOTATION = re.compile(r"(?!--$)[-+#!?=/.:>→⇒➡†‡±∓⩲⩱∞□‐-―−…]++|e\.?p\.?[+#!?]*+|(?:check)?mate", re.I)
_CLOCK = re.compile(r"\[%clk\s++((?:\d{1,6}:){1,2}\d{1,2}(?:\.\d{1,6})?)\s*+\]")


def tokens(text: str) -> Iterator[Tag | Token]:
    """Comments and variations are left out. A tag or the end of the text cuts off an open variation."""
    one_line, end = "\n" not in text, len(text.rstrip("` \n"))
    depth, previous = 0, None
    for match in (_IN_ONE_LINE if one_line else _IN_LINES).finditer(text):
        group = match.lastgroup
        if group in ("value", "loose_value") and (tag := _tag(match)):
            if depth:
                yield Token(Kind.UNBALANCED, "variation")
            depth = 0
            yield tag
        elif group == "bracket":
            sign = match[group]
            if sign == "(":
                depth += 1
                if depth == MAX_DEPTH + 1:
                    yield Token(Kind.TOO_DEEP, sign)
            elif sign == ")" and depth:
                depth -= 1
            elif sign == "{" or previous != "number":  # "1) e4" is a way to number moves
                yield Token(Kind.UNBALANCED, "comment" if sign == "{" else "stray")
        elif group and not depth and (token := _token(group, match, one_line or match.end() >= end)):
            yield token
        previous = group
    if depth:
        yield Token(Kind.UNBALANCED, "variation")


def result_in(text: str) -> str:
    """A result in any spelling, as PGN spells it. Empty if the text is none."""
    if not re.fullmatch(_RESULT, text := text.strip()):
        return ""
    if text.startswith(("1/2", "½", "0.", "0,")):
        return "1/2-1/2"
    return {"1": "1-0", "0": "0-1", "*": "*"}[text[0]]


def _tag(match: re.Match[str]) -> Tag | None:
    name = match["name"] or match["loose_name"]
    if match["name"]:
        value = re.sub(r'\\(["\\])', r"\1", match["value"])
    else:  # quotes that are curly, single, unescaped or missing
        value = match["loose_value"].strip(" \t:=")
        if len(value) > 1 and value[0] in "\"'“”‘" and value[-1] in "\"'“”’":
            value = value[1:-1]
        elif name.lower() not in _KNOWN_TAGS:
            return None
    return Tag(_KNOWN_TAGS.get(name.lower(), name), value.replace("\n", " "))


def _token(group: str, match: re.Match[str], last_line: bool) -> Token | None:
    text = match[group]
    match group:
        case "word":
            return None if _ANNOTATION.fullmatch(text) else Token(Kind.WORD, text)
        case "number":
            return Token(Kind.NUMBER, text)
        case "result":
            return Token(Kind.RESULT, result_in(text))
        case "comment":
            clock = _CLOCK.search(text)
            return Token(Kind.CLOCK, clock[1]) if clock else None
        case "line_comment":
            return Token(Kind.ENDLESS_COMMENT, text) if last_line and re.search(_MOVE_LIKE, text) else None
    return Token(Kind.BROKEN_TAG, match[0].lstrip())
