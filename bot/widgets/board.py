"""A position in one of the three styles."""

from collections.abc import Sequence
from typing import NamedTuple

import chess

from bot.delivery.look import Look
from bot.delivery.screen import Button, Press, Upload, block, lines
from bot.pictures.arrows import Arrow
from bot.pictures.board import board_png
from bot.pictures.themes import THEMES
from bot.text.board import board_text
from bot.text.describe import alt_text
from games.chess.rules.line import Line
from storage.chess_games import GameRow

RESTYLE = "style"


class Position(NamedTuple):
    """Text, or a picture."""

    text: str
    files: tuple[Upload, ...] = ()


def position(
    look: Look,
    line: Line,
    *,
    flip: bool = False,
    over: bool = False,
    arrow: chess.Move | None = None,
    arrows: Sequence[Arrow] = (),
) -> Position:
    if look.style == "picture" and look.can_attach:
        last = line.last.move if line.last else None
        png = board_png(
            line.board, flip=flip, last_move=last, arrow=arrow, theme=look.theme or THEMES[0], arrows=arrows
        )
        return Position("", (Upload("board.png", png, alt_text(look.say, line, over=over)),))
    board = block(board_text(line.board, symbols=look.style == "symbols", flip=flip))
    return Position(lines(board, look.say("pictures-not-allowed") if look.style == "picture" else ""))


def for_game(look: Look, row: GameRow) -> Look:
    if row.theme and not look.own_theme:
        look = look._replace(theme=row.theme)
    return look.styled(look.own_style or row.style)


def style_button(look: Look, redraw: Press) -> Button:
    """To the picture or back. That becomes the person's preference, and then `redraw` is pressed."""
    other = "letters" if look.style == "picture" else "picture"
    return Button(look.say.word(other), Press(RESTYLE, detail=f"{other}:{redraw.custom_id}"))
