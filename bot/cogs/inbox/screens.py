"""/games: what waits for a person, each with the one button that goes on with it."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from discord import ButtonStyle

from bot.cogs.chess.screens.board import pad_press
from bot.cogs.vacation.screens import vacation_note
from bot.delivery.look import Look
from bot.delivery.names import as_text
from bot.delivery.screen import MESSAGE_SIZE, Button, Press, Screen, lines
from bot.i18n.words import Words
from bot.text.chess import numbered, opponent_name
from bot.text.conditions import conditions
from bot.widgets.inbox_entry import Entry
from bot.widgets.pager import pager
from games.chess.play.inbox import InboxPage, Seat

_BUTTONS_IN_A_ROW, _MOST_ENTRIES = 4, 12
_ROOM = MESSAGE_SIZE - 60  # less a heading
_LONGEST_NAME = 20


def inbox_screen(
    look: Look, inbox: InboxPage, names: Mapping[int, str], first: Sequence[Entry], around: Sequence[Entry]
) -> Screen:
    """`first` are other games than chess, most urgent first. The first page has room for one row of them.

    What is `around` to be taken up gets the room that is left.
    """
    say, entries = look.say, list(first[: 0 if inbox.page else _BUTTONS_IN_A_ROW])
    for seat in inbox.seats:
        name = opponent_name(say, seat.game.row, inbox.user_id, names)[:_LONGEST_NAME]
        state = _state(seat, inbox.user_id)
        entries.append(Entry(_entry(look, seat, state, name), _button(say, seat, state, name)))
    own = lines(say("inbox-title"), *(it.text for it in entries)) if entries else say("inbox-empty")
    shown = [] if inbox.page else _fitting(around, len(own), len(entries))
    last_row = [
        Button(say("button-refresh"), Press("inbox", version=inbox.page)),
        *([Button(say("around-button-all"), Press("inbox-around"))] if around[len(shown) :] else []),
        *look.open_board("home"),
    ]
    return Screen(
        lines(own, _around_text(say, shown)),
        [*_rows([*entries, *shown]), pager(say, Press("inbox"), inbox.page, inbox.pages), last_row],
    )


def around_screen(say: Words, around: Sequence[Entry], skip: int) -> Screen:
    skip = skip if around[skip:] else 0
    shown = _fitting(around[skip:], 0, 0)
    more = Button(say("button-following"), Press("inbox-around", version=skip + len(shown)))
    last_row = [
        Button(say("around-button-games"), Press("inbox")),
        *([more] if around[skip + len(shown) :] else []),
    ]
    return Screen(_around_text(say, shown) or say("around-empty"), [*_rows(shown), last_row])


def _fitting(entries: Sequence[Entry], characters: int, buttons: int) -> list[Entry]:
    """As many as a message has room for that holds so much already."""
    lengths = accumulate(len(it.text) + 1 for it in entries[: _MOST_ENTRIES - buttons])
    return [it for it, length in zip(entries, lengths, strict=False) if characters + length <= _ROOM]


def _around_text(say: Words, entries: Sequence[Entry]) -> str:
    return lines(say("around-title"), *(it.text for it in entries)) if entries else ""


def _rows(entries: Sequence[Entry]) -> list[list[Button]]:
    starts = range(0, len(entries), _BUTTONS_IN_A_ROW)
    return [[it.button for it in entries[start : start + _BUTTONS_IN_A_ROW]] for start in starts]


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
        vacation_note(look, game),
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
