"""A picture is a grid of square tiles, eight wide. This paints one."""

from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bot.pictures.palette import BLACK, RED, WHITE, Rgb, indexed, mix

SIZE = 64
SHEET_ORDER = "PNBRQKpnbrqk"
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


@lru_cache(maxsize=512)  # 4 kB each
def painted(tile: Tile) -> Image.Image:
    """Palette indices. The image is shared: do not change it."""
    image = Image.new("RGB", (SIZE, SIZE), tile.ground)
    draw, ink = ImageDraw.Draw(image), mix(tile.ground, BLACK, 5 / 6)
    if tile.framed:
        draw.rectangle((0, 0, SIZE - 1, SIZE - 1), outline=mix(tile.ground, BLACK, 3 / 6), width=2)
    if tile.glowing:
        image.paste(RED, mask=_glow())
    if tile.piece:
        left = SHEET_ORDER.index(tile.piece) * SIZE
        piece = _sheet().crop((left, 0, left + SIZE, SIZE))
        opacity = piece.getchannel("A")
        image.paste(piece, mask=opacity.point(lambda alpha: alpha // 7) if tile.faint else opacity)
    if tile.rank:
        draw.text((3, 15), tile.rank, ink, font(16), "ls", stroke_width=0.4)
    if tile.file:
        draw.text((SIZE - 1, SIZE - 4), tile.file, ink, font(16), "rs", stroke_width=0.4)
    if tile.badge:
        image.paste(BLACK, (SIZE - 28, SIZE - 28), _disc(28))
        draw.text((SIZE - 14, SIZE - 14), tile.badge, WHITE, font(19), "mm", stroke_width=0.4)
    return indexed(image)


def assembled(tiles: Sequence[Tile], columns: int) -> Image.Image:
    """The palette indices of tiles that are given row by row."""
    image = Image.new("L", (columns * SIZE, len(tiles) // columns * SIZE))
    for place, tile in enumerate(tiles):
        image.paste(painted(tile), (place % columns * SIZE, place // columns * SIZE))
    return image


@cache
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)  # inside Pillow, so no system font is needed


@cache
def _sheet() -> Image.Image:
    with (files("bot.pictures.art") / "pieces.png").open("rb") as file:
        return Image.open(file).convert("RGBA")


def _glow() -> Image.Image:
    distance = Image.radial_gradient("L").resize((SIZE, SIZE))  # 0 in the middle, 255 in the corners
    return distance.point(lambda far: min(255, max(0, (225 - far) * 2)))


def _disc(width: int) -> Image.Image:
    mask = Image.new("L", (width * _FINE, width * _FINE))
    ImageDraw.Draw(mask).ellipse((0, 0, *mask.size), 255)
    return mask.reduce(_FINE)
