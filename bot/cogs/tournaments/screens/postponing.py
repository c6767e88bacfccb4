"""What a tournament says when the bot was down at its hour."""

from bot.cogs.tournaments.screens.overview import button, date
from bot.delivery.look import Look
from bot.delivery.screen import Screen, countdown, lines, mention
from bot.widgets.tournament_name import title
from games.tournaments.tournament import Tournament

_MOST_CALLED = 64  # whose mentions fit in the message


def postponement_screen(look: Look, tournament: Tournament) -> Screen:
    say, row = look.say, tournament.row
    if at := row.postponed_to:
        players = [it.user_id for it in tournament.expected if it.user_id > 0][:_MOST_CALLED]
        news = say(
            "tournament-postponed", state=row.state, name=title(row), date=date(at), when=countdown(at)
        )
        buttons = [button(say, row, name, detail="postponed") for name in ("leave", "start")]
        return Screen(lines(news, " ".join(map(mention, players))), [buttons]).calling(*players)
    text = lines(
        say("tournament-interrupted", state=row.state, name=title(row)),
        say("tournament-ask-when", organiser=mention(row.organiser_id), when=look.deadline(row.held_until)),
        say("tournament-series-goes-on") if row.weekly else "",
    )
    delays = ("hour", "day", "week") if row.state == "lobby" else ("hour", "day")
    buttons = [
        button(say, row, "now", "start", "held"),
        *(button(say, row, it, "postpone", it) for it in delays),
    ]
    return Screen(text, [buttons]).calling(row.organiser_id)
