"""Half-point byes: the answer to a player, and their lines in the standings."""

from bot.delivery.screen import Button, Press, Screen, lines, mention
from bot.i18n.words import Words
from bot.widgets.tournament_name import title
from games.tournaments.byes import Bye
from games.tournaments.sheet import HALF_BYE
from games.tournaments.tournament import Tournament, byes_of

_LISTED = 6


def bye_screen(say: Words, bye: Bye) -> Screen:
    row, round_, stands = bye
    if not stands:
        return Screen(say("bye-taken-back", name=title(row), round=round_))
    undo = Button(say("button-play-after-all"), Press("tournament-no-bye", row.id, round_))
    return Screen(say("bye-granted", name=title(row), round=round_), [[undo]])


def bye_lines(say: Words, tournament: Tournament) -> str:
    """Who sits out the round that is being played, and the next."""
    if tournament.row.state not in ("lobby", "running"):
        return ""
    number = tournament.sheet.round
    now = [it.white for it in tournament.pairings if (it.round, it.result) == (number, HALF_BYE)]
    by_round = {
        number: [tournament.seeded(it) for it in now] if tournament.open_pairings else [],
        number + 1: [it for it in tournament.expected if number + 1 in byes_of(it)],
    }
    return lines(
        *(
            say("bye-list", round=round_, players=", ".join(mention(it.user_id) for it in players[:_LISTED]))
            + (", …" if len(players) > _LISTED else "")
            for round_, players in by_round.items()
            if players and round_ <= (tournament.row.rounds or round_)
        )
    )
