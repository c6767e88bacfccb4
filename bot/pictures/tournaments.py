"""A crosstable and a bracket. Every name has a number beside it, which the message's text repeats."""

from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures.lettering import fitted, name_font
from bot.pictures.png import encoded

_GROUND, _STRIPE, _RULE, _TEXT, _FAINT = "#2b2d31", "#35373c", "#6b6e75", "#f2f3f5", "#a9adb4"
_TONES = {1.0: "#1f6b3a", 0.5: "#55585f", 0.0: "#7d2f2f"}  # by points; the cell's text says the same
_SIZE, _ROW, _MARGIN, _PAD = 22, 36, 12, 10
_NAME_WIDTH, _LINE_WIDTH, _JOINT = 200, 210, 28


class Cell(NamedTuple):
    text: str = ""
    points: float | None = None


class Crosstable(NamedTuple):
    """Each row is a number, a name, and other cells."""

    header: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]


class Line(NamedTuple):
    label: str = ""
    score: str = ""
    won: bool | None = None


class Bracket(NamedTuple):
    columns: tuple[tuple[Line, ...], ...]


def tournament_png(drawing: Crosstable | Bracket) -> bytes:
    return encoded(_crosstable(drawing) if isinstance(drawing, Crosstable) else _bracket(drawing), effort=6)


def _crosstable(table: Crosstable) -> Image.Image:
    font = name_font(_SIZE)
    named = ((it[0], Cell(fitted(it[1].text, _SIZE, _NAME_WIDTH)), *it[2:]) for it in table.rows)
    rows = [tuple(map(Cell, table.header)), *named]
    widths = [
        max(round(font.getlength(it.text)) for it in column) + 2 * _PAD for column in zip(*rows, strict=True)
    ]
    image = Image.new("RGB", (sum(widths) + 2 * _MARGIN, len(rows) * _ROW + 2 * _MARGIN), _GROUND)
    draw = ImageDraw.Draw(image)
    for index, row in enumerate(rows):
        left, top = _MARGIN, _MARGIN + index * _ROW
        if index % 2:
            draw.rectangle((left, top, image.width - _MARGIN, top + _ROW - 1), _STRIPE)
        for column, (cell, width) in enumerate(zip(row, widths, strict=True)):
            if cell.points is not None:
                draw.rounded_rectangle(
                    (left + 2, top + 3, left + width - 3, top + _ROW - 4), 5, _TONES[cell.points]
                )
            x, anchor = (left + _PAD, "lm") if column == 1 else (left + width // 2, "mm")
            draw.text((x, top + _ROW // 2), cell.text, _TEXT if index else _FAINT, font, anchor)
            left += width
    return image


def _bracket(bracket: Bracket) -> Image.Image:
    font, height = name_font(_SIZE), len(bracket.columns[0]) * _ROW
    size = len(bracket.columns) * (_LINE_WIDTH + _JOINT) - _JOINT + 2 * _MARGIN, height + 2 * _MARGIN
    draw = ImageDraw.Draw(image := Image.new("RGB", size, _GROUND))
    for index, column in enumerate(bracket.columns):
        left, step = _MARGIN + index * (_LINE_WIDTH + _JOINT), height / len(column)
        right = left + _LINE_WIDTH
        for number, line in enumerate(column):
            y = _MARGIN + (number + 0.5) * step
            if len(column) > 1:
                joint, middle = right + _JOINT / 2, _MARGIN + (number // 2 * 2 + 1) * step
                draw.line([(right, y), (joint, y), (joint, middle), (right + _JOINT, middle)], _RULE, 2)
            box = left, y - _ROW / 2 + 2, right, y + _ROW / 2 - 3
            draw.rounded_rectangle(box, 5, _TONES[1.0] if line.won else _STRIPE)
            ink = _FAINT if line.won is False else _TEXT
            room = _LINE_WIDTH - 3 * _PAD - round(font.getlength(line.score))
            draw.text((left + _PAD, y), fitted(line.label, _SIZE, room), ink, font, "lm")
            draw.text((right - _PAD, y), line.score, ink, font, "rm")
    return image
