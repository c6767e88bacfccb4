"""A position as a PNG."""

from io import BytesIO

import chess
from PIL import Image, ImageChops, ImageDraw

from bot.pictures.layout import COLUMNS, arrow_ends, tiles_of
from bot.pictures.palette import BLOCK, palette
from bot.pictures.png import joined_png
from bot.pictures.tiles import SIZE, painted

MAX_BYTES = 30_000
_FINE = 3  # the arrow is drawn this much larger and shrunk, to smooth it


def board_png(
    board: chess.Board,
    *,
    flip: bool = False,
    last_move: chess.Move | None = None,
    arrow: chess.Move | None = None,
) -> bytes:
    """512 px wide, and under MAX_BYTES in any game. `arrow` is a move for the side whose turn it is."""
    tiles = tiles_of(board, flip, last_move)
    if not arrow and len(png := joined_png(tiles)) < MAX_BYTES:
        return png

    # An arrow crosses rows, and a crowded board needs better compression: these are drawn whole.
    image = Image.new("L", (COLUMNS * SIZE, len(tiles) // COLUMNS * SIZE))
    for place, tile in enumerate(tiles):
        image.paste(painted(tile), (place % COLUMNS * SIZE, place // COLUMNS * SIZE))
    if arrow:
        image = ImageChops.add(image, _arrow_layer(image.size, *arrow_ends(board, arrow, flip)))

    image.putpalette(palette())
    png = _encoded(image, effort=6)
    return png if len(png) < MAX_BYTES else _encoded(image, effort=9)


def _encoded(image: Image.Image, effort: int) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=effort)
    return file.getvalue()


def _arrow_layer(size: tuple[int, int], start: tuple[int, int], end: tuple[int, int]) -> Image.Image:
    """What to add to each pixel's index to reach the palette block that is tinted by the arrow."""
    # Points are complex numbers in units of a tile, so that multiplying by `forward` rotates them.
    tail, tip = (complex(column + 0.5, row + 0.5) for row, column in (start, end))
    forward = (tip - tail) / abs(tip - tail)
    half = [(tail, 0.2 + 0.09j), (tip, -0.45 + 0.09j), (tip, -0.45 + 0.28j), (tip, 0.05 + 0j)]
    outline = half + [(anchor, offset.conjugate()) for anchor, offset in reversed(half)]
    points = [(anchor + offset * forward) * SIZE * _FINE for anchor, offset in outline]
    cover = Image.new("L", (size[0] * _FINE, size[1] * _FINE))
    ImageDraw.Draw(cover).polygon([(point.real, point.imag) for point in points], 255)
    return cover.reduce(_FINE).point(lambda share: round(share / 85) * BLOCK)
