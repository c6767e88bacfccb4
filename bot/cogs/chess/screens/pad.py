"""A player's private board: from their own side, in their own style, with their moves."""

import chess
from discord import ButtonStyle

from bot.cogs.chess.screens.board import (
    clocks,
    game_menus,
    guard_buttons,
    heading,
    lookback_buttons,
    pad_press,
    reopen_buttons,
    type_press,
)
from bot.cogs.chess.screens.challenges import answer_buttons
from bot.cogs.vacation.screens import vacation_lines
from bot.delivery.look import Look
from bot.delivery.screen import Button, Press, Screen, lines
from bot.i18n.words import Words
from bot.text.chess import last_move, turn_or_result
from bot.widgets.board import for_game, position, style_button
from bot.widgets.typed_move import type_button
from games.chess.game import Game
from games.chess.notation.moves import plain_san
from games.chess.play.inbox import Seat
from games.chess.play.premoves import ANY, Plans
from storage.premoves import Premove


def pad_screen(look: Look, seat: Seat, bottom: chess.Color, origin: str | None, note: str) -> Screen:
    """With an `origin` such as "g1", the menus hold that piece's moves only."""
    say, game = look.say, seat.game.running(look.now)
    row = game.row
    look = for_game(look, row)
    board = position(look, game.line, flip=bottom == chess.BLACK, over=row.state == "over")
    text = lines(
        heading(say, game),
        board.text,
        last_move(say, game.line),
        f"**{turn_or_result(say, game)}**",
        clocks(look, game),
        vacation_lines(look, game),
        note,
        say("pad-offer", kind=seat.offer.kind) if seat.offer else "",
        say("pad-premoves", count=len(seat.premoves)) if seat.premoves else "",
        _status(say, seat),
    )
    refresh = Button(say("button-refresh"), pad_press(game, bottom))
    rows = game_menus(say, game, origin) if seat.may_move else []
    first = answer_buttons(say, seat.offer) if seat.offer else []
    first += [type_button(say, type_press(game))] if seat.may_move else []
    first += [*look.open_board("game", row.id), style_button(look, refresh.press)]
    return Screen(text, [*rows, first, [refresh, *_acts(say, game)]], board.files)


def confirm_screen(look: Look, game: Game, move: chess.Move, bottom: chess.Color | None) -> Screen:
    """`bottom` is that of the pad whose place this takes, if it does."""
    say, board, row = look.say, game.line.board, game.row
    flip = (game.turn if bottom is None else bottom) == chess.BLACK
    shown, san = position(for_game(look, row), game.line, flip=flip, arrow=move), plain_san(board, move)
    play = Press("chess-play", row.id, row.version, board.uci(move))
    back = Press("cancel") if bottom is None else pad_press(game, bottom)
    buttons = [
        Button(say("button-play", move=san), play, ButtonStyle.success),
        Button(say("button-cancel"), back),
    ]
    return Screen(lines(shown.text, say("confirm-move", move=san)), [buttons], shown.files)


def premoves_screen(say: Words, plans: Plans) -> Screen:
    if not plans.premoves:
        return Screen(say("premoves-none"))
    text = lines(say("premoves-title", game=plans.game.row.id), *(_premove(say, it) for it in plans.premoves))
    clear = Button(say("button-clear"), Press("premove-clear", plans.game.row.id), ButtonStyle.danger)
    return Screen(text, [[clear]])


def _premove(say: Words, premove: Premove) -> str:
    first, reply, *rest = premove.written.split()
    if first == ANY:
        return say("premove-any", reply=reply)
    return say("premove-line", move=first, reply=", ".join((reply, *rest)))


def _status(say: Words, seat: Seat) -> str:
    if seat.game.row.state == "away":
        return say("chess-is-put-away")
    return say("pad-waiting") if seat.game.row.state == "live" and not seat.may_move else ""


def _acts(say: Words, game: Game) -> list[Button]:
    row, terms = game.row, game.terms
    if row.state != "live":
        return [*reopen_buttons(say, game), *lookback_buttons(say, game)] if row.state == "over" else []
    allowed = {
        "undo": terms.undo and row.plies > 0,
        "draw": terms.draw and terms.seated,
        "hint": terms.hint,
        "resign": terms.seated,
    }
    # No version: the pad may be a move behind, and these mean the same in any position.
    acts = [Button(say(f"button-{it}"), Press(f"chess-{it}", row.id)) for it in allowed if allowed[it]]
    return acts + guard_buttons(say, game)
