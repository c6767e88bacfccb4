"""A position as a PNG."""

from collections.abc import Sequence

import chess
from PIL import Image

from bot.pictures.arrows import Arrow, with_arrows
from bot.pictures.layout import COLUMNS, Cell, arrow_ends, tiles_of
from bot.pictures.png import encoded, joined_png
from bot.pictures.schemes import ArrowColor, scheme_of
from bot.pictures.themes import THEMES
from bot.pictures.tiles import assembled

MAX_BYTES = 30_000


def board_png(
    board: chess.Board,
    *,
    flip: bool = False,
    last_move: chess.Move | None = None,
    arrow: chess.Move | None = None,
    theme: str = THEMES[0],
    arrows: Sequence[Arrow] = (),
) -> bytes:
    """Under MAX_BYTES, and 512 px wide in any game. `arrow` is a green move for the side whose turn it is."""
    tiles = tiles_of(board, flip, last_move)
    if not arrow and not arrows and len(png := joined_png(tiles, theme)) < MAX_BYTES:
        return png

    # An arrow crosses rows, and a crowded board needs better compression: these are drawn whole.
    ends: dict[ArrowColor, list[list[Cell]]] = {"green": [arrow_ends(board, arrow, flip)]} if arrow else {}
    for tail, head, color in arrows:
        if tail not in chess.SQUARES or head not in chess.SQUARES or color not in scheme_of(theme).arrows:
            raise ValueError(f"cannot draw {Arrow(tail, head, color)}: no such square or colour")
        ends.setdefault(color, []).append(arrow_ends(board, chess.Move(tail, head), flip))
    return _fitted(with_arrows(assembled(tiles, COLUMNS), ends, scheme_of(theme)))


def _fitted(image: Image.Image) -> bytes:
    """Compresses harder if it must. Only a thicket of arrows is still too large then, and is shrunk."""
    png, eighths = encoded(image, effort=6), 8
    while len(png) >= MAX_BYTES:
        png = encoded(image.resize((image.width * eighths // 8, image.height * eighths // 8)), effort=9)
        eighths -= 1
    return png
