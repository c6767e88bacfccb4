"""The guard's warning."""

import chess
from discord import ButtonStyle

from bot.cogs.chess.screens.board import pad_press
from bot.delivery.look import Look
from bot.delivery.screen import Button, Press, Screen, lines
from bot.pictures.arrows import threat
from bot.text.chess import numbered
from bot.text.reasons import why
from bot.widgets.board import for_game, position
from games.chess.play.guard import Warned


def warning_screen(look: Look, warned: Warned, bottom: chess.Color | None) -> Screen:
    """The position that the move would leave, with the reply drawn. `bottom` is as in `confirm_screen`."""
    say, (game, move, reason) = look.say, warned
    row, board = game.row, game.line.board
    shown = position(
        for_game(look, row),
        game.line.after(move),
        flip=(game.turn if bottom is None else bottom) == chess.BLACK,
        arrows=[threat(chess.Move.from_uci(it)) for it in reason.moves[:1]],
    )
    name = numbered(board, board.san(move))
    cause = why(say, name, reason)
    back = Press("cancel") if bottom is None else pad_press(game, bottom)
    buttons = [
        Button(say("button-think-again"), back, ButtonStyle.primary),
        Button(say("button-play-anyway"), Press("chess-anyway", row.id, row.version, board.uci(move))),
    ]
    return Screen(
        lines(say("guard-warning", reason=cause), shown.text, say("guard-not-played")), [buttons], shown.files
    )
