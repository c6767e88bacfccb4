"""A PGN's text as lines within lines, with the remarks between their words. No move is looked at yet."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from games.chess.pgn.tokens import MAX_DEPTH, Kind, Lexeme, Tag, Token, tokens
from games.study.marks import marks_in

_NAG = re.compile(r"\$(\d{1,3})$")
_HIGHEST_NAG = 255


@dataclass
class Passage:
    """The whole text, or a variation. A `str` among its items is a comment, and an `int` a mark."""

    items: list["Item"] = field(default_factory=list)
    source: str = ""  # all the text, of which this is `span`
    span: slice = field(default_factory=lambda: slice(0))

    @property
    def tokens(self) -> list[Token]:
        return [it for it in self.items if isinstance(it, Token)]

    @property
    def text(self) -> str:
        return self.source[self.span]


Item = Tag | Token | Passage | str | int


def passage_of(text: str) -> Passage:
    """Its own tags and tokens are exactly those that the reader of plain games gets."""
    nest = _Nest(text)
    for token in tokens(text, nest.overhear):
        nest.open[0].items.append(token)
    nest.finish()
    return nest.open[0]


class _Nest:
    """A lexeme is placed when the next one comes: by then its tokens are in, and the new depth known."""

    def __init__(self, text: str) -> None:
        self.open = [Passage(source=text, span=slice(None))]
        self._text = text
        self._last: Lexeme | None = None

    def overhear(self, lexeme: Lexeme) -> None:
        if self._last and self._last.depth <= MAX_DEPTH:  # deeper, the game is refused
            self._place(self._last, min(lexeme.depth, MAX_DEPTH + 1))
        elif self._last:
            del self.open[lexeme.depth + 1 :]
        self._last = lexeme

    def finish(self) -> None:
        if self._last:
            self.overhear(self._last._replace(depth=0))

    def _place(self, lexeme: Lexeme, depth_after: int) -> None:
        inner = self.open[-1]
        if depth_after > lexeme.depth:
            inner.items.append(variation := Passage(source=self._text, span=slice(lexeme.match.end() - 1)))
            self.open.append(variation)
        elif depth_after < lexeme.depth:
            inner.span = slice(inner.span.stop, lexeme.match.end())
            del self.open[depth_after + 1 :]
        else:
            inner.items += _items(lexeme, in_book=self._text[inner.span.stop or 0] == "[")


def _items(lexeme: Lexeme, *, in_book: bool) -> Iterable[Item]:
    group, match, depth = lexeme
    text = match[group] if group else match[0]
    if not group:
        nag = _NAG.search(text)
        return [int(nag[1])] if nag and 0 < int(nag[1]) <= _HIGHEST_NAG else []
    if group == "comment":
        return [text[1:-1]]
    if group == "line_comment":
        if depth and in_book:
            return [Token(Kind.BORDER, ";")]
        return [text[1:]] if text[0] == ";" else []
    if group == "aside" and not lexeme.token:  # (O-O), or a remark in brackets
        return [Passage(passage_of(text[1:-1]).items, text, slice(None))]
    if group in ("bracketed_fen", "link"):
        return [text]
    if group in ("loose_value", "broken_tag"):  # [White is better], unless it was a tag
        return [] if '"' in match[0] else [match[0].strip(" \n,|")]
    if group not in ("word", "number", "position"):
        return []
    found: list[Item] = [token] if depth and (token := lexeme.token) else []
    if depth and group == "number" and re.search(r"\.\.|…", match["dots"] or ""):
        found.append(Token(Kind.ELLIPSIS, ""))
    return [*found, *marks_in(text)] if group == "word" else found
