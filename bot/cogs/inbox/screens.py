"""/games: what waits for a person, each with the one button that goes on with it."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from bot.cogs.chess.screens.board import conditions, pad_press
from bot.delivery.look import Look
from bot.delivery.names import as_text
from bot.delivery.screen import Button, Press, Screen, lines
from bot.i18n.words import Words
from bot.text.chess import numbered, opponent_name
from bot.widgets.inbox_entry import Entry
from bot.widgets.pager import pager
from games.chess.play.inbox import InboxPage, Seat

_BUTTONS_IN_A_ROW = 4
_LONGEST_NAME = 20


def inbox_screen(
    look: Look, inbox: InboxPage, names: Mapping[int, str], first: Sequence[Entry] = ()
) -> Screen:
    """`first` are other games than chess, most urgent first. The first page has room for one row of them."""
    say, others = look.say, first[: 0 if inbox.page else _BUTTONS_IN_A_ROW]
    entries, buttons = [it.text for it in others], [it.button for it in others]
    for seat in inbox.seats:
        name = opponent_name(say, seat.game.row, inbox.user_id, names)[:_LONGEST_NAME]
        state = _state(seat, inbox.user_id)
        entries.append(_entry(look, seat, state, name))
        buttons.append(_button(say, seat, state, name))
    rows = [buttons[start : start + _BUTTONS_IN_A_ROW] for start in range(0, len(buttons), _BUTTONS_IN_A_ROW)]
    refresh = Button(say("button-refresh"), Press("inbox", version=inbox.page))
    return Screen(
        lines(say("inbox-title"), *entries) if entries else say("inbox-empty"),
        [*rows, pager(say, Press("inbox"), inbox.page, inbox.pages), [refresh]],
    )


def _state(seat: Seat, user_id: int) -> str:
    row = seat.game.row
    if row.state == "pending":
        return "challenging" if row.starter_id == user_id else "challenged"
    if seat.offer:
        return f"offer-{seat.offer.kind}"
    return "saved" if row.state == "away" else "yours" if seat.may_move else "theirs"


def _entry(look: Look, seat: Seat, state: str, name: str) -> str:
    say, game = look.say, seat.game.running(look.now)
    last, deadline = game.line.last, look.deadline(game.deadline)
    details = (
        f"`{numbered(last.before, last.san)}`" if last else "",
        conditions(say, game),
        f"⏱ {deadline}" if deadline else "",
        f"<#{game.row.channel_id}>" if game.row.guild_id and game.row.state != "away" else "",
    )
    headline = f"{say(f'inbox-{state}')} · #{game.row.id} {as_text(name)}"
    return lines(headline, f"-# {' · '.join(filter(None, details))}")


def _button(say: Words, seat: Seat, state: str, name: str) -> Button:
    row = seat.game.row
    if state == "challenged":
        return Button(
            f"{say('button-accept')} #{row.id}", Press("challenge-accept", row.id), ButtonStyle.success
        )
    if state == "challenging":
        return Button(f"{say('button-withdraw')} #{row.id}", Press("challenge-withdraw", row.id))
    if state == "saved":
        return Button(f"{say('button-resume')} #{row.id}", Press("chess-resume", row.id))
    style = ButtonStyle.secondary if state == "theirs" else ButtonStyle.primary
    return Button(f"#{row.id} {name}", pad_press(seat.game), style)
