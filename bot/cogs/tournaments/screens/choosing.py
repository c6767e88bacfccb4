"""An organiser's or a player's questions about which event is meant, and whether it should start."""

from collections.abc import Sequence

from bot.cogs.tournaments.screens.overview import date
from bot.delivery.names import printable
from bot.delivery.screen import Button, Press, Screen, button_rows, countdown, lines
from bot.i18n.words import Words
from bot.widgets.confirmation import confirmation
from bot.widgets.tournament_name import title
from games.tournaments.check_in import start_of
from storage.tournaments import TournamentRow

_ROWS, _LABEL_SIZE = 5, 80


def which_screen(say: Words, rows: Sequence[TournamentRow], press: Press) -> Screen:
    """Each button is `press` with one event's id."""
    buttons = [Button(event_label(say, it)[:_LABEL_SIZE], press._replace(id=it.id)) for it in rows]
    return Screen(say("tournament-which"), button_rows(buttons)[:_ROWS])


def event_label(say: Words, row: TournamentRow) -> str:
    return f"#{row.id} {printable(row.name)} · {say('tournament-state', state=row.state)}"


def early_start_screen(say: Words, row: TournamentRow, absent: int) -> Screen:
    at = start_of(row) or 0
    question = lines(
        say("tournament-ask-start", name=title(row), date=date(at), when=countdown(at)),
        say("plan-leaves-out", count=absent) if absent else "",
        say("tournament-uses-up-week") if row.weekly else "",
    )
    return confirmation(say, question, "start-now", Press("tournament-start-now", row.id))
