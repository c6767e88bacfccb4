"""When an event begins, and who has said that they are there."""

from games.core.play_time import MINUTE
from games.tournaments.tournament import Tournament, byes_of
from storage.tournaments import Entrant, TournamentRow

NOTICE = 15 * MINUTE  # before the start, the entrants are called and check-in opens
SHORTEST_CHECK_IN = 5 * MINUTE


def start_of(row: TournamentRow) -> float | None:
    """When it is to begin, or after a postponement to go on."""
    if row.held_at is not None:
        return row.postponed_to
    return row.starts_at if row.state == "lobby" else None


def is_checking_in(row: TournamentRow) -> bool:
    return bool(row.check_in) and row.state == "lobby" and row.called_for is not None


def unconfirmed(tournament: Tournament) -> list[Entrant]:
    """Who has yet to check in. Nobody need come for a round that they have taken off."""
    if not (tournament.row.check_in and tournament.row.state == "lobby"):
        return []
    return [it for it in tournament.field if not it.checked_in and 1 not in byes_of(it)]


def absent(tournament: Tournament) -> list[Entrant]:
    """Whom a start now would leave out: nobody, unless they were asked in time."""
    return unconfirmed(tournament) if tournament.row.call_seen else []
