"""Arrows and rings, laid over a board that is already drawn."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import chess
from PIL import Image, ImageDraw

from bot.pictures.layout import Cell
from bot.pictures.palette import mix, tile_colors
from bot.pictures.schemes import ArrowColor, Rgb, Scheme
from bot.pictures.tiles import SIZE

_FINE = 3  # shapes are drawn this much larger and shrunk, to smooth them
_LEVELS = 3  # how finely a pixel's cover is measured
_PALETTE_SIZE = 256
_RING_RADIUS, _RING_WIDTH = 30, 6


class Arrow(NamedTuple):
    """From square to square. From a square to itself it is a ring, as in PGN's %csl."""

    tail: chess.Square
    head: chess.Square
    color: ArrowColor = "green"


def mistake(move: chess.Move) -> Arrow:
    """One colour has one meaning, in reviews, exercises, lessons and the guard."""
    return Arrow(move.from_square, move.to_square, "red")


def advice(move: chess.Move) -> Arrow:
    return Arrow(move.from_square, move.to_square, "green")


def threat(move: chess.Move) -> Arrow:
    return Arrow(move.from_square, move.to_square, "blue")


def with_arrows(
    board: Image.Image, ends: Mapping[ArrowColor, Iterable[Sequence[Cell]]], scheme: Scheme
) -> Image.Image:
    """Takes tile indices, and gives a picture whose palette also has the tints that the arrows need."""
    image, colors = board.copy(), tile_colors(scheme)
    layers_left = len(ends) * _LEVELS
    for name, arrows in ends.items():
        cover = _cover(image.size, arrows).point(lambda share: round(share / 255 * _LEVELS))
        for level in range(1, _LEVELS + 1):
            mask = cover.point([255 * (each == level) for each in range(256)])
            share = scheme.arrow_opacity * level / _LEVELS
            room = (_PALETTE_SIZE - len(colors)) // layers_left
            _tint(image, colors, mask, scheme.arrows[name], share, room)
            layers_left -= 1
    image.putpalette([part for color in colors for part in color])
    return image


def _tint(
    image: Image.Image, colors: list[Rgb], mask: Image.Image, ink: Rgb, share: float, room: int
) -> None:
    """Adds the `room` commonest tints to `colors`. A rarer one becomes the nearest of those."""
    counts = image.histogram(mask)
    covered = sorted((index for index, count in enumerate(counts) if count), key=lambda index: -counts[index])
    added = {colors[index]: len(colors) + place for place, index in enumerate(covered[:room])}
    table = list(range(_PALETTE_SIZE))
    for index in covered:
        table[index] = min((math.dist(below, colors[index]), tint) for below, tint in added.items())[1]
    colors += [mix(colors[index], ink, share) for index in covered[:room]]
    image.paste(image.point(table), mask=mask)


def _cover(size: tuple[int, int], arrows: Iterable[Sequence[Cell]]) -> Image.Image:
    cover = Image.new("L", (size[0] * _FINE, size[1] * _FINE))
    draw = ImageDraw.Draw(cover)
    for ends in arrows:
        # Points are complex numbers in units of a tile, so that multiplying by a direction rotates them.
        tail, tip = (complex(column + 0.5, row + 0.5) for row, column in ends)
        if tail == tip:
            draw.circle(_pixel(tip), _RING_RADIUS * _FINE, outline=255, width=_RING_WIDTH * _FINE)
        else:
            draw.polygon([_pixel(point) for point in _outline(tail, tip)], 255)
    return cover.reduce(_FINE)


def _outline(tail: complex, tip: complex) -> list[complex]:
    forward = (tip - tail) / abs(tip - tail)
    half = [(tail, 0.2 + 0.09j), (tip, -0.45 + 0.09j), (tip, -0.45 + 0.28j), (tip, 0.05 + 0j)]
    whole = half + [(anchor, offset.conjugate()) for anchor, offset in reversed(half)]
    return [anchor + offset * forward for anchor, offset in whole]


def _pixel(point: complex) -> tuple[float, float]:
    return point.real * SIZE * _FINE, point.imag * SIZE * _FINE
