"""A server's tournaments: in /tournament list, and the coming ones in /games."""

from bot.cogs.tournaments.screens.overview import button, join_button
from bot.delivery.screen import Press, Screen, countdown, lines, mention
from bot.i18n.words import Words
from bot.text.plan import limits_name
from bot.widgets.inbox_entry import Entry
from bot.widgets.pager import pager
from bot.widgets.tournament_name import title
from games.tournaments.check_in import is_checking_in, start_of
from games.tournaments.listing import Listed, ListPage

_MOST_WINNERS = 3


def list_screen(say: Words, page: ListPage) -> Screen:
    if not page.events:
        return Screen(say("listing-empty"))
    entries = [event_entry(say, it) for it in page.events]
    return Screen(
        lines(say("listing-title"), *(it.text for it in entries)),
        [[it.button for it in entries], pager(say, Press("tournament-list"), page.page, page.pages)],
    )


def event_entry(say: Words, listed: Listed) -> Entry:
    row, players, winners, _, is_open = listed
    named = ", ".join(map(mention, winners[:_MOST_WINNERS])) + (", …" if winners[_MOST_WINNERS:] else "")
    headline = (
        say("listing-state", state=_state(listed)),
        f"🏆{row.id} {title(row)}",
        named and f"🥇 {named}",
    )
    at = start_of(row) or row.started_at
    details = (
        f"<t:{round(at)}:f>" if at else "",
        countdown(at) if at and start_of(row) else "",
        f"{say.word(row.format)} {row.clock}",
        limits_name(say, row),
        say("listing-players", count=players),
        f"<#{row.channel_id}>",
    )
    if is_open or must_check_in(listed):
        control = join_button(say, row, "list")
    else:
        control = button(say, row, "standings" if row.started_at else "details", "standings", "list")
    text = lines(" · ".join(filter(None, headline)), f"-# {' · '.join(filter(None, details))}")
    return Entry(text, control._replace(label=f"{control.label} 🏆{row.id}"))


def must_check_in(listed: Listed) -> bool:
    return bool(listed.own and not listed.own.checked_in and is_checking_in(listed.row))


def _state(listed: Listed) -> str:
    row = listed.row
    if must_check_in(listed):
        return "check-in"
    if row.held_at is not None and not row.postponed_to:
        return "held"
    return "entered" if row.state == "lobby" and listed.own else row.state
