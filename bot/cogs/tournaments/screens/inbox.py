"""A tournament's line in /games."""

from bot.cogs.tournaments.screens.overview import button
from bot.delivery.look import Look
from bot.delivery.screen import countdown, lines
from bot.widgets.inbox_entry import Entry
from bot.widgets.tournament_name import title
from games.tournaments.attendance import Concern


def concern_entry(look: Look, concern: Concern) -> Entry:
    say, (state, row) = look.say, concern
    if row.held_at is None:
        when = look.deadline(row.due)
    else:
        when = countdown(row.postponed_to) if row.postponed_to else look.deadline(row.held_until)
    if state == "decide":
        control = button(say, row, "next" if row.held_at is None else "now", "start", "inbox")
    elif state == "paused":
        control = button(say, row, "here", "join", "inbox")
    else:
        control = button(say, row, "standings", detail="inbox")
    headline = f"{say('tournament-inbox', state=state)} · 🏆{row.id} {title(row)}"
    details = " · ".join(filter(None, (when and f"⏱ {when}", f"<#{row.channel_id}>")))
    return Entry(lines(headline, f"-# {details}"), control._replace(label=f"{control.label} 🏆{row.id}"))
