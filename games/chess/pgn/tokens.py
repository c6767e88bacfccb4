"""A PGN's text as tags and main-line tokens, in one pass."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from games.chess.pgn.game import ROSTER
from games.chess.pgn.grammar import IN_LINES, IN_ONE_LINE, MOVE_LIKE
from games.chess.pgn.results import RESULT, result_in, verdict_in
from games.chess.rules.fen_text import PLACEMENT, find_fen

__all__ = ["MAX_DEPTH", "Kind", "Tag", "Token", "result_in", "tokens"]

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

    POSITION = auto()  # a FEN outside a tag
    LINK = auto()  # one that holds no position
    LINE_COMMENT = auto()  # a ; comment that names a move
    ASIDE = auto()  # a result in brackets, which counts only at the end of a game that has no other
    BORDER = auto()  # a code fence, or the end of a forum's wrapper
    GAP = auto()  # a blank line between two tags
    ELLIPSIS = auto()  # after a number: the move is Black's


class Token(NamedTuple):
    kind: Kind
    text: str


class Tag(NamedTuple):
    name: str
    value: str


_KNOWN_TAGS = {name.lower(): name for name in (*ROSTER, "FEN", "SetUp", "Variant", "PlyCount")}
_BOOK_SIGNS = "⊕⨀⊙○◯⟳↑⇆⇄∆Δ⌓≤≥⇔⇗⟪⟫⊥∇‼⁇⁈⁉⯹~"
_ANNOTATION = re.compile(
    rf"""(?!--$)[-+#!?=/.:>→⇒➡†‡±∓⩲⩱∞□‐-―−…"'“”{_BOOK_SIGNS}]++|e\.?p\.?[+#!?]*+|(?:check)?mate[.!]*+"""
    r"|(?:(?:dis|dbl)\.?)?(?:ch|check)[.!?]*+|dis\.?|dbl\.?|TN|diagram|etc\.?",
    re.IGNORECASE,
)
# After a move. N marks a novelty, except where it could be the knight that a pawn becomes.
_BOOK_MARK = re.compile(
    rf"(?P<move>.*?(?:[a-h][1-8](?:=?[QRBN])?|-[O0])[+#!?]*+)(?:T?N|ch|[{_BOOK_SIGNS}])[-+#!?=/±∓⩲⩱∞{_BOOK_SIGNS}]*+"
)
_TO_KNIGHT = re.compile(r"[P♙♟]?(?:[a-h][27]?[-x:]?)?[a-h][18]N(?!.*ch).*", re.IGNORECASE)
_CLOCK = re.compile(r"\[%clk\s++((?:\d{1,6}:){1,2}\d{1,2}(?:\.\d{1,6})?)\s*+\]")
_FEN_ALONE = re.compile(rf"(?i:fen\W{{0,3}})?{PLACEMENT}\s[wb]\s[-\w ]{{3,20}}")
_RESULT_FIRST = re.compile(rf"(?!\*)(?:{RESULT})|0-0$")
_BLANK_LINE = re.compile(r"[^\S\n]*+\n[^\S\n]*+\n")
_CLOSERS = {"(": ")", "[": "]"}


def tokens(text: str) -> Iterator[Tag | Token]:
    """Comments and variations are left out. A tag or the end of the text cuts off an open variation."""
    one_line, end = "\n" not in text, len(text.rstrip("` \n"))
    closers: list[str] = []
    last: Tag | Token | None = None
    may_set_up = True  # no move, and no FEN tag, has been seen in this game
    for match in (IN_ONE_LINE if one_line else IN_LINES).finditer(text):
        group = "number" if match.lastgroup == "dots" else match.lastgroup
        if group in ("value", "loose_value") and (tag := _tag(match)):
            if closers:
                yield Token(Kind.UNBALANCED, "variation")
            elif isinstance(last, Tag) and _BLANK_LINE.match(match[0]):
                yield Token(Kind.GAP, "")
            may_set_up = tag.name != "FEN" and (may_set_up or not isinstance(last, Tag))
            closers, last = [], tag
            yield tag
        elif group in ("bracket", "variation"):
            yield from _nest(closers, match[group])
        elif group == "number" and closers and match[0].endswith(")"):
            yield from _nest(closers, ")")
        elif group == "comment" and may_set_up and _FEN_ALONE.fullmatch(fen := match[group][1:-1].strip()):
            yield Token(Kind.POSITION, fen)
        elif group and not closers and (token := _token(group, match, one_line or match.end() >= end)):
            may_set_up, last = may_set_up and token.kind is not Kind.WORD, token
            yield token
            if group == "number" and re.search(r"\.\.|…", match["dots"] or ""):
                yield Token(Kind.ELLIPSIS, "")
    if closers:
        yield Token(Kind.UNBALANCED, "variation")


def _nest(closers: list[str], sign: str) -> Iterator[Token]:
    if sign in _CLOSERS:
        closers.append(_CLOSERS[sign])
        if len(closers) == MAX_DEPTH + 1:
            yield Token(Kind.TOO_DEEP, sign)
    elif closers[-1:] == [sign]:
        closers.pop()
    elif sign == "]":
        yield from () if closers else (Token(Kind.BROKEN_TAG, sign),)
    else:
        yield Token(Kind.UNBALANCED, "comment" if sign == "{" else "stray")


def _tag(match: re.Match[str]) -> Tag | None:
    name = match["name"] or match["loose_name"]
    if match["name"]:
        value = re.sub(r'\\(["\\])', r"\1", match["value"])
    else:  # quotes that are curly, single, unescaped, doubled or missing
        value = match["loose_value"].strip(" \t:=")
        if len(value) > 1 and value[0] in "\"'“”‘" and value[-1] in "\"'“”’":
            value = re.sub(r'^"([^"]*)"$', r"\1", value[1:-1])
        elif name.lower() not in _KNOWN_TAGS or verdict_in(f"{name} {value}"):
            return None
    return Tag(_KNOWN_TAGS.get(name.lower(), name), value.replace("\n", " "))


def _token(group: str, match: re.Match[str], last_line: bool) -> Token | None:
    text = match[group]
    match group:
        case "word":
            return _word(text)
        case "number":
            return Token(Kind.NUMBER, str(int(text)))
        case "result":
            return Token(Kind.RESULT, result_in(text) or text)
        case "comment":
            clock = _CLOCK.search(text)
            return Token(Kind.CLOCK, clock[1]) if clock else _aside(text)
        case "aside":
            return _aside(text)
        case "line_comment":
            if not re.search(MOVE_LIKE, text):
                return None
            if last_line:
                return Token(Kind.ENDLESS_COMMENT, text)
            return Token(Kind.LINE_COMMENT, text[1:]) if text[0] == ";" else None
        case "position" | "start_position":
            return Token(Kind.POSITION, text)
        case "link":
            return Token(Kind.POSITION if find_fen(text, "") else Kind.LINK, text)
        case "border":
            return Token(Kind.BORDER, text)
    text = match[0].lstrip()
    if group == "loose_value" and _is_remark(text):
        return _aside(text)
    return Token(Kind.BROKEN_TAG, text)


def _word(text: str) -> Token | None:
    if _ANNOTATION.fullmatch(text):
        return None
    marked = len(text) < 20 and not _TO_KNIGHT.fullmatch(text) and _BOOK_MARK.fullmatch(text)
    return Token(Kind.WORD, marked["move"] if marked else text)


def _aside(bracketed: str) -> Token | None:
    """The result that a remark begins with."""
    text = bracketed[1:-1].strip()[:80]
    if figures := _RESULT_FIRST.match(text):
        return Token(Kind.ASIDE, result_in(figures[0]) or figures[0])
    verdict = not re.search(rf"{MOVE_LIKE}|\b(?:if|would|but)\b", text) and verdict_in(text)
    return Token(Kind.ASIDE, verdict) if verdict else None


def _is_remark(bracketed: str) -> bool:
    """Whether square brackets hold a book's moves, diagram or verdict, and not a damaged tag."""
    text = bracketed[1:-1].strip()
    begins_well = text[:1].isupper() or re.match(rf"[a-h]?x?(?:{MOVE_LIKE})", text)
    is_known = re.search(MOVE_LIKE, text) or re.fullmatch(r"D|T?N|Diagram.*", text) or verdict_in(text)
    return '"' not in text and bool(begins_well and is_known)
