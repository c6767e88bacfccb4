"""A position as a PNG."""

from collections.abc import Sequence

import chess

from bot.pictures.arrows import Arrow, with_arrows
from bot.pictures.layout import COLUMNS, Cell, arrow_ends, tiles_of
from bot.pictures.png import encoded, joined_png
from bot.pictures.schemes import ArrowColor, scheme_of
from bot.pictures.themes import THEMES
from bot.pictures.tiles import assembled

__all__ = ["MAX_BYTES", "Arrow", "board_png"]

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
    """512 px wide, and under MAX_BYTES in any game. `arrow` is a green move for the side whose turn it is."""
    tiles = tiles_of(board, flip, last_move)
    if not arrow and not arrows and len(png := joined_png(tiles, theme)) < MAX_BYTES:
        return png

    # An arrow crosses rows, and a crowded board needs better compression: these are drawn whole.
    ends: dict[ArrowColor, list[list[Cell]]] = {"green": [arrow_ends(board, arrow, flip)]} if arrow else {}
    for tail, head, color in arrows:
        ends.setdefault(color, []).append(arrow_ends(board, chess.Move(tail, head), flip))
    plain = assembled(tiles, COLUMNS)
    for smooth, effort in ((True, 6), (True, 9), (False, 9)):
        png = encoded(with_arrows(plain, ends, scheme_of(theme), smooth=smooth), effort)
        if len(png) < MAX_BYTES:
            break
    return png
