"""Arrows and rings, spelt as in PGN's %cal and %csl: a colour's letter, then two squares or one."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Literal

import chess

from games.chess.notation.moves import read_move
from games.chess.notation.refusals import MoveRefusal
from games.core.echo import echo
from games.core.refusal import Refusal

Color = Literal["green", "red", "blue", "yellow"]
COLORS: dict[str, Color] = {"G": "green", "R": "red", "B": "blue", "Y": "yellow"}

SHAPE = re.compile(r"[GRBY](?:[a-h][1-8]){1,2}")
_SQUARES = re.compile(r"([a-h][1-8])(?:[-–>→x]*([a-h][1-8]))?")
_SPACED_PAIR = re.compile(r"(?i)\s*([a-h][1-8])\s+([a-h][1-8])\s*")
_MOST = 24


class ArrowUnreadable(Refusal):
    text: str


class TooManyArrows(Refusal):
    limit: int


def read_arrows(board: chess.Board, text: str, color: Color) -> list[str]:
    """From "e2e4 d5", "e2 e4, d5" or "Nf3". Two squares alone between commas are an arrow, as in a move."""
    letter = next(letter for letter, name in COLORS.items() if name == color)
    shapes = []
    for part in re.sub(r"\s*([-–>→])\s*", r"\1", unicodedata.normalize("NFKC", text)).split(","):
        pair = _SPACED_PAIR.fullmatch(part)
        shapes += [letter + _squares(board, word) for word in ([pair[1] + pair[2]] if pair else part.split())]
    if not shapes:
        raise ArrowUnreadable(echo(text))
    return list(dict.fromkeys(shapes))


def toggled(arrows: str, shapes: Iterable[str]) -> str:
    """A shape that is there goes; one in another colour takes the new one."""
    drawn = {it[1:]: it for it in arrows.split()}
    for shape in shapes:
        if drawn.pop(shape[1:], None) != shape:
            drawn[shape[1:]] = shape
    if len(drawn) > max(_MOST, len(arrows.split())):
        raise TooManyArrows(_MOST)
    return " ".join(drawn.values())


def ends(shape: str) -> tuple[chess.Square, chess.Square, Color]:
    return chess.parse_square(shape[1:3]), chess.parse_square(shape[-2:]), COLORS[shape[0]]


def as_commands(arrows: str) -> list[str]:
    kinds = {
        name: [it for it in arrows.split() if len(it) == length] for name, length in (("csl", 3), ("cal", 5))
    }
    return [f"[%{name} {','.join(shapes)}]" for name, shapes in kinds.items() if shapes]


def _squares(board: chess.Board, word: str) -> str:
    if found := _SQUARES.fullmatch(word.lower()):
        tail, head = found[1], found[2] or found[1]
    else:
        try:
            move = read_move(board, word)
        except MoveRefusal:
            raise ArrowUnreadable(echo(word)) from None
        tail, head = chess.square_name(move.from_square), chess.square_name(move.to_square)
    return tail if tail == head else tail + head
