"""Whom a challenge calls."""

from games.core.pings import Invitation
from storage.chess_games import GameRow


def invited_to(row: GameRow) -> int | None:
    return row.black_id if row.white_id == row.starter_id else row.white_id


def invitation(row: GameRow) -> Invitation:
    return Invitation(row.starter_id, invited_to(row), row.guild_id)
