"""A picture is a grid of square tiles, eight wide. This paints one."""

import struct
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bot.pictures.palette import BLACK, RED, WHITE, indices, mix
from bot.pictures.schemes import Rgb

SIZE = 64
SHEET_ORDER = "PNBRQKpnbrqk"
_LINES = struct.Struct(f"{SIZE}s" * SIZE)
_LABEL = 20  # the side of the corner that holds a coordinate
_FINE = 4  # Pillow does not smooth shapes, so they are drawn this much larger and shrunk


class Tile(NamedTuple):
    ground: Rgb
    piece: str = ""  # a FEN letter
    rank: str = ""
    file: str = ""
    framed: bool = False  # the last move, for those who cannot see its tint
    glowing: bool = False  # a king in check
    faint: bool = False
    badge: str = ""


def image_of(tile: Tile) -> Image.Image:
    return indices(_in_color(tile))


@lru_cache(maxsize=512)  # under 7 kB each
def lines_of(tile: Tile) -> Sequence[bytes]:
    """The palette indices of each line of pixels, from the top."""
    return _LINES.unpack(image_of(tile).tobytes())


def side_by_side(tiles: Sequence[Sequence[bytes]]) -> bytes:
    """The pixels of a row of tiles, from the lines of each."""
    pieces = [b""] * (SIZE * len(tiles))
    for column, lines in enumerate(tiles):
        pieces[column :: len(tiles)] = lines
    return b"".join(pieces)


def assembled(tiles: Sequence[Tile], columns: int) -> Image.Image:
    """The palette indices of tiles that are given row by row."""
    lines = list(map(lines_of, tiles))
    rows = [side_by_side(lines[start : start + columns]) for start in range(0, len(lines), columns)]
    return Image.frombytes("L", (columns * SIZE, len(rows) * SIZE), b"".join(rows))


@cache
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)  # inside Pillow, so no system font is needed


def _in_color(tile: Tile) -> Image.Image:
    image = Image.new("RGB", (SIZE, SIZE), tile.ground)
    if tile.framed:
        edge = mix(tile.ground, BLACK, 3 / 6)
        ImageDraw.Draw(image).rectangle((0, 0, SIZE - 1, SIZE - 1), outline=edge, width=2)
    if tile.glowing:
        image.paste(RED, mask=_glow())
    if tile.piece:
        piece = _piece(tile.piece)
        image.paste(
            piece, mask=piece.getchannel("A").point(lambda alpha: alpha // 7) if tile.faint else piece
        )
    if tile.rank:
        image.paste(mix(tile.ground, BLACK, 5 / 6), (0, 0), _label(tile.rank, (3, 15), "ls"))
    if tile.file:
        corner = (SIZE - _LABEL, SIZE - _LABEL)
        image.paste(mix(tile.ground, BLACK, 5 / 6), corner, _label(tile.file, (_LABEL - 1, _LABEL - 4), "rs"))
    if tile.badge:
        image.paste(BLACK, (SIZE - 28, SIZE - 28), _disc(28))
        ImageDraw.Draw(image).text(
            (SIZE - 14, SIZE - 14), tile.badge, WHITE, font(19), "mm", stroke_width=0.4
        )
    return image


@cache
def _label(text: str, point: tuple[int, int], anchor: str) -> Image.Image:
    mask = Image.new("L", (_LABEL, _LABEL))
    ImageDraw.Draw(mask).text(point, text, 255, font(16), anchor, stroke_width=0.4)
    return mask


@cache
def _piece(letter: str) -> Image.Image:
    left = SHEET_ORDER.index(letter) * SIZE
    return _sheet().crop((left, 0, left + SIZE, SIZE))


@cache
def _sheet() -> Image.Image:
    with Image.open(Path(__file__).with_name("art") / "pieces.png") as sheet:
        return sheet.convert("RGBA")


@cache
def _glow() -> Image.Image:
    distance = Image.radial_gradient("L").resize((SIZE, SIZE))  # 0 in the middle, 255 in the corners
    return distance.point(lambda far: min(255, max(0, (225 - far) * 2)))


def _disc(width: int) -> Image.Image:
    mask = Image.new("L", (width * _FINE, width * _FINE))
    ImageDraw.Draw(mask).ellipse((0, 0, *mask.size), 255)
    return mask.reduce(_FINE)
