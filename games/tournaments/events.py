"""What other features may hear of tournaments."""

from typing import NamedTuple

from storage.tournaments import TournamentRow


class StandingsSettled(NamedTuple):
    """An event has finished, or been ranked again since. Its entrants' points and medals are stored."""

    row: TournamentRow
