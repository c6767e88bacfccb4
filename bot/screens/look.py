"""A position in one of the three styles."""

from typing import NamedTuple

import chess

from bot.pictures.board import board_png
from bot.text.board import board_text
from bot.text.describe import alt_text
from bot.ui.screen import Button, Press, Upload, block, countdown, lines
from bot.words import Words
from games.chess.rules.line import Line

STYLES = ("letters", "symbols", "picture")


class Look(NamedTuple):
    """What rendering needs besides the game."""

    say: Words
    now: float = 0  # play time
    wall: float = 0
    style: str = STYLES[0]
    can_attach: bool = True
    tidy: bool = False

    def deadline(self, play_time: float | None) -> str:
        return "" if play_time is None else countdown(play_time + self.wall - self.now)

    def styled(self, style: str | None) -> "Look":
        return self._replace(style=style) if style in STYLES else self


class Position(NamedTuple):
    """Text, or a picture."""

    text: str
    files: tuple[Upload, ...] = ()


def position(
    look: Look, line: Line, *, flip: bool = False, over: bool = False, arrow: chess.Move | None = None
) -> Position:
    if look.style == "picture" and look.can_attach:
        png = board_png(line.board, flip=flip, last_move=line.last.move if line.last else None, arrow=arrow)
        return Position("", (Upload("board.png", png, alt_text(look.say, line, over=over)),))
    board = block(board_text(line.board, symbols=look.style == "symbols", flip=flip))
    return Position(lines(board, look.say("pictures-not-allowed") if look.style == "picture" else ""))


def style_button(look: Look, press: Press) -> Button:
    following = STYLES[(STYLES.index(look.style) + 1) % len(STYLES)]
    return Button(look.say.word(following), press._replace(detail=following))
