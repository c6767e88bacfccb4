"""Typing a move under a board: the button, and its form."""

from bot.delivery.form import Form, TextField
from bot.delivery.screen import Button, Press, block
from bot.i18n.words import Words
from bot.text.board import board_text
from games.chess.rules.line import Line

_LONGEST_LINE = 1000


def type_button(say: Words, press: Press) -> Button:
    return Button(say("button-type-move"), press)


def move_form(say: Words, press: Press, line: Line, *, flip: bool, several: bool = False) -> Form:
    """It shows the position, because on a phone it covers the board."""
    field = TextField("move", say("form-move"), hint=say("form-move.hint"), required=True)
    if several:
        field = field._replace(hint=say("form-move.several"), longest=_LONGEST_LINE)
    return Form(say("button-type-move"), press, [field], block(board_text(line.board, flip=flip)))
