"""Line charts. They hold numbers but no words, on a ground of their own that suits either theme."""

import math
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from itertools import count

from PIL import Image, ImageDraw

from bot.pictures.png import encoded
from bot.pictures.tiles import font

_Point = tuple[float, float]

_WIDTH, _HEIGHT = 720, 360  # a phone shows it at half of this
_LEFT, _TOP, _RIGHT, _BOTTOM = 72, 24, 692, 312  # the plot within it
_FINE = 2  # drawn this much larger and shrunk, to smooth the lines
_GROUND, _GRID, _LABEL, _LINE = "#2b2d31", "#6b6e75", "#dbdee1", "#f0932b"
_WHITE_SIDE, _BLACK_SIDE = "#f2f2f2", "#111214"
_MARK_COLORS = {"?!": "#56b4e9", "?": "#f5d547", "??": "#ff6b6b"}
_MARK_RADIUS, _MARK_LIFT = 16, 32
_DAY = 86_400
_MOST_POINTS = 200


def evaluation_png(
    chances: Sequence[float], marks: Mapping[int, str], *, first_ply: int, dots: Mapping[int, str]
) -> bytes:
    """White's winning chances, 0 to 100, at the start and after each ply.

    `marks` maps an index of `chances` to "?!", "?" or "??", and each gets a badge, so they should be few.
    `dots` are the same, but only colour their point. `first_ply` is `ply()` of the starting board.
    """
    last_ply = first_ply + max(len(chances) - 1, 1)
    plot = _Plot((first_ply, last_ply), (0, 100))
    points = [plot.at(first_ply + index, chance) for index, chance in enumerate(chances)]
    if len(points) == 1:
        points.append(plot.at(last_ply, chances[0]))
    plot.area([(_LEFT, _TOP), (_RIGHT, _TOP)], _BLACK_SIDE)
    plot.area(points, _WHITE_SIDE)
    for chance in (0, 50, 100):
        plot.level(chance, f"{chance}%")
    step = _round_step((last_ply - first_ply) / 2 / 8)
    for move in range(step, (last_ply + 1) // 2 + 1, step):
        if (ply := 2 * move - 1) >= first_ply:  # a move's number stands under White's half of it
            plot.tick(ply, str(move))
    plot.line(points, _LINE, 3)
    for index, mark in dots.items():
        plot.dot(points[index], 5, _MARK_COLORS[mark])
    plot.flags([(points[index], mark, _MARK_COLORS[mark]) for index, mark in sorted(marks.items())])
    return plot.png()


def rating_png(history: Sequence[tuple[float, float]]) -> bytes:
    """One or more (unix time, rating), oldest first. Dates are UTC."""
    ratings = [rating for _, rating in history]
    step = _round_step(max(max(ratings) - min(ratings), 40) / 4)
    low, high = math.floor(min(ratings) / step - 0.25) * step, math.ceil(max(ratings) / step + 0.25) * step
    start, end = history[0][0], history[-1][0]
    if start == end:
        start, end = start - 1, end + 1
    plot = _Plot((start, end), (low, high))
    for rating in range(low, high + 1, step):
        plot.level(rating, str(rating))
    middle = (start + end) / 2
    if _date(history[0][0]) == _date(history[-1][0]):
        plot.tick(middle, _date(middle))
    else:
        plot.tick(start, _date(start), "l")
        plot.tick(end, _date(end), "r")
        if end - start > 2 * _DAY:
            plot.tick(middle, _date(middle))
    points = [plot.at(time, rating) for time, rating in _thinned(history)]
    plot.line(points, _LINE, 4 if len(points) <= 100 else 2)
    for point in points if len(points) <= 40 else points[-1:]:
        plot.dot(point, 6, _LINE)
    return plot.png()


def _thinned(history: Sequence[_Point]) -> Sequence[_Point]:
    """No more points than can be told apart. The ends stay, and the highest and lowest of each stretch."""
    if len(history) <= _MOST_POINTS:
        return history
    size = math.ceil(2 * len(history) / _MOST_POINTS)
    stretches = (range(at, min(at + size, len(history))) for at in range(0, len(history), size))
    kept = {pick(it, key=lambda index: history[index][1]) for it in stretches for pick in (min, max)}
    return [history[index] for index in sorted({0, *kept, len(history) - 1})]


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20, 50... that is not below `least`."""
    steps = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)


def _date(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).date().isoformat()


class _Plot:
    """Takes points in the pixels of the finished picture, which `at` makes from data."""

    def __init__(self, across: _Point, up: _Point) -> None:
        self._across, self._up = across, up
        self._image = Image.new("RGB", (_WIDTH * _FINE, _HEIGHT * _FINE), _GROUND)
        self._draw = ImageDraw.Draw(self._image)

    def at(self, x: float, y: float) -> _Point:
        (start, end), (low, high) = self._across, self._up
        return _LEFT + (x - start) / (end - start) * (_RIGHT - _LEFT), _BOTTOM - (y - low) / (high - low) * (
            _BOTTOM - _TOP
        )

    def area(self, top_edge: Sequence[_Point], color: str) -> None:
        self._draw.polygon(
            [_fine(point) for point in (*top_edge, (_RIGHT, _BOTTOM), (_LEFT, _BOTTOM))], color
        )

    def line(self, points: Sequence[_Point], color: str, width: int) -> None:
        joint = "curve" if width > 2 else None  # slow, and too small to see on a thin line
        self._draw.line([_fine(point) for point in points], color, width * _FINE, joint)

    def dot(self, centre: _Point, radius: int, color: str) -> None:
        self._draw.circle(_fine(centre), radius * _FINE, color, _BLACK_SIDE, _FINE)

    def level(self, value: float, label: str) -> None:
        _, y = self.at(0, value)
        self.line([(_LEFT, y), (_RIGHT, y)], _GRID, 1)
        self._text((_LEFT - 8, y), label, _LABEL, "rm")

    def tick(self, value: float, label: str, align: str = "m") -> None:
        x, _ = self.at(value, 0)
        self.line([(x, _BOTTOM), (x, _BOTTOM + 8)], _LABEL, 2)
        self._text((x, _BOTTOM + 26), label, _LABEL, f"{align}m")

    def flags(self, flags: Sequence[tuple[_Point, str, str]]) -> None:
        """Labelled discs on stalks. Each leans to the middle, and further if another is in its way."""
        centres: list[_Point] = []
        for (x, y), _, color in flags:
            lift = math.copysign(_MARK_LIFT, (_TOP + _BOTTOM) / 2 - y)
            places = [(x, y + lift * times) for times in range(1, 5)]
            free = (it for it in places if all(math.dist(it, other) > 2 * _MARK_RADIUS for other in centres))
            centres.append(next(free, places[0]))
            self.line([(x, y), centres[-1]], color, 2)
            self.dot((x, y), 5, color)
        for centre, (_, label, color) in zip(centres, flags, strict=True):
            self.dot(centre, _MARK_RADIUS, color)
            self._text(centre, label, _BLACK_SIDE, "mm")

    def png(self) -> bytes:
        return encoded(self._image.reduce(_FINE), effort=6)

    def _text(self, point: _Point, text: str, color: str, anchor: str) -> None:
        self._draw.text(_fine(point), text, color, font(22 * _FINE), anchor, stroke_width=0.6)


def _fine(point: _Point) -> _Point:
    return point[0] * _FINE, point[1] * _FINE
