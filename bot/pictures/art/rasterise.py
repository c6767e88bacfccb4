"""Rebuilds pieces.png. Needs the `dev` extra: python -m bot.pictures.art.rasterise"""

from io import BytesIO
from pathlib import Path

import chess
import chess.svg
import resvg_py
from PIL import Image

from bot.pictures.tiles import SHEET_ORDER, SIZE

_MARGIN = 3  # keeps the widest pieces clear of the coordinates


def sheet() -> Image.Image:
    image = Image.new("LA", (SIZE * len(SHEET_ORDER), SIZE))
    for index, letter in enumerate(SHEET_ORDER):
        svg = chess.svg.piece(chess.Piece.from_symbol(letter), SIZE - 2 * _MARGIN)
        png = resvg_py.svg_to_bytes(svg_string=str(svg), skip_system_fonts=True)
        image.paste(Image.open(BytesIO(png)).convert("LA"), (index * SIZE + _MARGIN, _MARGIN))
    return image


if __name__ == "__main__":
    sheet().save(Path(__file__).with_name("pieces.png"), optimize=True)
