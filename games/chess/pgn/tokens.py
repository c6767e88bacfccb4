"""A PGN's text as tags and main-line tokens, in one pass."""

import re
from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from games.chess.notation.fen_text import PLACEMENT, find_fen
from games.chess.pgn.game import ROSTER
from games.chess.pgn.grammar import IN_LINES, IN_ONE_LINE, MOVE_LIKE
from games.chess.pgn.refusals import PgnTooDense
from games.chess.pgn.results import RESULT, result_in, verdict_in

MAX_DEPTH = 50
# Reading costs the same for each lexeme, so these bound the time that a file of rubbish takes.
_MOST_LEXEMES = 30_000  # of a main line: several times what the longest game needs
_MOST_SIGNS = 120_000  # in a file: all but words and numbers. A mebibyte of real games has half as many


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


class Lexeme(NamedTuple):
    """Any piece of the text, also one that the main line leaves out."""

    group: str  # of the grammar; empty for a NAG, and for signs that mean nothing
    match: re.Match[str]
    depth: int  # how many variations are open before it

    @property
    def token(self) -> Token | None:
        """What it would be in the main line. Not for a tag or a bracket."""
        return _token(self.group, self.match, last_line=False)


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
_FEN = re.compile(rf"\b{PLACEMENT}(?:\[\w*\])? [wb] [-\w]++ [-\w]++(?: \d++ \d++)?")
_REMARKS = ("comment", "line_comment", "bracketed_fen")  # above the moves, a FEN in one still counts
_RESULT_FIRST = re.compile(rf"(?!\*)(?:{RESULT})|0-0$")
_BLANK_LINE = re.compile(r"[^\S\n]*+\n[^\S\n]*+\n")
_CLOSERS = {"(": ")", "[": "]"}


def tokens(text: str, overhear: Callable[[Lexeme], object] | None = None) -> Iterator[Tag | Token]:
    """Comments and variations are left out. A tag or the end of the text cuts off an open variation.

    `overhear` is given everything, each lexeme just before the tokens that it yields.
    """
    one_line, end = "\n" not in text, len(text.rstrip("` \n"))
    grammar, place = IN_ONE_LINE if one_line else IN_LINES, 0
    closers: list[str] = []
    last: Tag | Token | None = None
    amid_moves = has_start = False
    lexemes = signs = 0
    while place < len(text) and (match := grammar.match(text, place)):
        group, place = "number" if match.lastgroup == "dots" else match.lastgroup, match.end()
        lexemes = 0 if group in ("value", "result") else lexemes + (not closers)
        signs += group not in ("word", "number")
        if lexemes > _MOST_LEXEMES or signs > _MOST_SIGNS:
            raise PgnTooDense
        if overhear:
            overhear(Lexeme(group or "", match, len(closers)))
        if not group:
            continue
        if group in ("value", "loose_value") and (tag := _tag(match, amid_moves)):
            if closers:
                yield Token(Kind.UNBALANCED, "variation")
            elif isinstance(last, Tag) and _BLANK_LINE.match(match[0]):
                yield Token(Kind.GAP, "")
            has_start = tag.name == "FEN" or (has_start and isinstance(last, Tag))
            closers, last, amid_moves = [], tag, False
            yield tag
        elif group in ("bracket", "variation"):
            yield from _nest(closers, match[group])
        elif closers:
            if group == "number" and match[0].endswith(")"):
                yield from _nest(closers, ")")
            elif group == "line_comment" and "]" in closers[: MAX_DEPTH + 1]:
                place = match.start(group) + 1  # in a book's brackets, ; only parts two lines
        elif group in _REMARKS and not has_start and (fen := _FEN.search(match[group][:300])):
            yield Token(Kind.POSITION, fen[0])
        elif token := _token(group, match, one_line or place >= end):
            if token.kind is Kind.RESULT:
                amid_moves = False
            elif not amid_moves and token.kind is Kind.WORD and re.search(MOVE_LIKE, token.text):
                amid_moves = has_start = True
            yield (last := token)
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


def _tag(match: re.Match[str], amid_moves: bool) -> Tag | None:
    name = match["name"] or match["loose_name"]
    if match["name"]:
        value = re.sub(r'\\(["\\])', r"\1", match["value"])
    else:  # quotes that are curly, single, unescaped, doubled or missing
        value = match["loose_value"].strip(" \t:=")
        if len(value) > 1 and value[0] in "\"'“”‘" and value[-1] in "\"'“”’":
            value = re.sub(r'^"([^"]*)"$', r"\1", value[1:-1])
        elif name.lower() not in _KNOWN_TAGS or (amid_moves and name in ("White", "Black")):
            return None  # a remark, like [White is better]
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
        case "bracketed_fen":
            return None
        case "border":
            return Token(Kind.BORDER, text)
    text = match[0].lstrip()
    if group in ("loose_value", "broken_tag") and text.endswith("]") and not re.search('["“”]', text):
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
