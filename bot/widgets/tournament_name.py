"""A tournament's name, as text that cannot format or ping."""

from bot.delivery.names import as_text
from games.tournaments.plan import NAME_LENGTHS
from storage.tournaments import TournamentRow


def title(row: TournamentRow) -> str:
    return as_text(row.name, NAME_LENGTHS[-1])
