"""What other programs write into a PGN comment beside its words."""

import re
from typing import NamedTuple

from games.study.arrows import COLORS, SHAPE

_COMMAND = re.compile(r"\[%\s?(\w{1,20})(?:\s([^\[\]{}&]{0,8000}))?\]")
_DIAGRAM = re.compile(
    r"(?:\bDiagramm?\s*)?(?:\[#\]|(?<!\S)#\s*$)|^\s*\(?(?:Diagramm?|D)\)?\s*$"
)  # ChessBase's
_STAND_INS = {
    r"@@StartBracket@@\s*": "(",  # Chessable's
    r"\s*@@EndBracket@@": ")",
    r"@@StartSquare@@\s*": "(",
    r"\s*@@EndSquare@@": ")",
    r"@@StartFEN@@[^@]{0,120}@@EndFEN@@|@@\w{1,30}@@": " ",
    r"\^01[03]|</?(?:br|p)\s?/?>": " ",  # line breaks
    r"</?(?:[biu]|em|strong)>": "",
}
_FIGURINES = str.maketrans("\ue024\ue025\ue026\ue027\ue028\ue029", "♔♕♖♗♘♙")  # of ChessBase's own font
_SQUARES = re.compile(r"(?:[a-h][1-8]){1,2}")
# chess.com stores the key that was held, and not the colour that it gives. Its orange is yellow here.
_BY_KEY = {
    "c_arrow": {"none": "Y", "ctrl": "R", "shift": "G", "alt": "B"},
    "c_highlight": {"none": "R", "ctrl": "Y", "shift": "G", "alt": "B"},
}
_BY_NAME = {name: letter for letter, name in COLORS.items()} | {"orange": "Y"}


class Remark(NamedTuple):
    words: str
    shapes: list[str]
    commands: list[str]  # the rest of the markup, to be exported again


def read_remark(text: str) -> Remark:
    shapes, commands = [], []
    for name, value in _COMMAND.findall(text):
        drawn, rest = _shapes(name.lower(), value)
        shapes += drawn
        if rest or not (drawn or name in ("cal", "csl")):
            commands.append(f"[%{' '.join([name, *rest.split()])}]")
    words, diagrams = _DIAGRAM.subn(" ", _COMMAND.sub(" ", text))
    for markup, plain in _STAND_INS.items():
        words = re.sub(markup, plain, words)
    return Remark(" ".join(words.translate(_FIGURINES).split()), shapes, commands + ["[#]"] * bool(diagrams))


def _shapes(name: str, value: str) -> tuple[list[str], str]:
    """What a command draws, and what is left of its value."""
    if name in ("cal", "csl"):
        listed = value.replace(",", " ").split()
        others = [it for it in listed if not SHAPE.fullmatch(it)]  # in a colour of another program's
        return list(filter(SHAPE.fullmatch, listed)), ",".join(others)
    if name in _BY_KEY:  # its exports break lines anywhere
        entries = [it.split(";") for it in "".join(value.split()).split(",")]
        shapes = [_keyed(_BY_KEY[name], it) + it[0] for it in entries if _SQUARES.fullmatch(it[0])]
        return shapes, "" if shapes else value
    if name in ("draw", "arrow", "mark"):  # Scid's
        words = value.replace(",", " ").lower().split()
        color = next((_BY_NAME[it] for it in words if it in _BY_NAME), "R")
        if SHAPE.fullmatch(shape := color + "".join(filter(_SQUARES.fullmatch, words))):
            return [shape], ""
    return [], value


def _keyed(colors: dict[str, str], entry: list[str]) -> str:
    fields = dict(zip(entry[1::2], entry[2::2], strict=False))
    return _BY_NAME.get(fields.get("color", "")) or colors.get(fields.get("keyPressed", ""), colors["none"])
