"""What other features may hear of tournaments."""

from typing import NamedTuple

from storage.tournaments import TournamentRow


class StandingsSettled(NamedTuple):
    """An event has finished, or been ranked again since. Its entrants' points and medals are stored."""

    row: TournamentRow


class Rescheduled(NamedTuple):
    """An event has opened, begun or ended, or its plan or its hour may have changed."""

    row: TournamentRow


class RoundPaired(NamedTuple):
    """A round's pairings are stored, with its byes."""

    row: TournamentRow
    round: int
