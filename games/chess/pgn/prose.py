"""Telling moves from the words around them."""

import re
from itertools import islice

from games.chess.notation.spelling import is_foreign, readings
from games.chess.pgn.tokens import Kind, Token

_SAMPLE = 12  # words enough to tell moves from prose


def first_words(passage: list[Token]) -> list[str]:
    return list(islice((text for kind, text in passage if kind is Kind.WORD), _SAMPLE))


def is_move(text: str) -> bool:
    """One in another language counts, so that it is refused as a move and not skipped as a title."""
    return bool(readings(text)) or is_foreign(text)


def starts_with_move(words: list[str]) -> bool:
    return any(is_move(" ".join(words[:length])) for length in (1, 2, 3)[: len(words)])


def count_moves(passage: list[Token]) -> int:
    return sum(map(is_move, first_words(passage)))


def reads_as_moves(passage: list[Token]) -> bool:
    words = first_words(passage)
    return starts_with_move(words) and 2 * count_moves(passage) >= len(words)


def is_prose(words: list[str]) -> bool:
    """Whether no word could be a move, even a damaged one."""
    has_words = re.search(r"[^\W\d_]{4}|[가-힣]{2}|(?:\w\w\s\w?){2}\w", " ".join(words))
    return bool(has_words) and not any(re.search(r"\d|--|[Oo]-[Oo]", it) or is_move(it) for it in words)
