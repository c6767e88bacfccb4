"""Challenges that anyone may accept."""

from storage.chess_games import GAMES, GameRow
from storage.db.connection import Tx

_UNFINISHED = (
    "SELECT id FROM chess_games INDEXED BY unfinished_duels"
    " WHERE guild_id = ? AND mode = 'duel' AND state != 'over'"
)


def open_on(tx: Tx, guild_id: int, now: float) -> list[GameRow]:
    """The longest waiting first."""
    is_open = "state = 'pending' AND (white_id IS NULL OR black_id IS NULL) AND expires > ?"
    return GAMES.all(tx, f"id IN ({_UNFINISHED}) AND {is_open} ORDER BY id", guild_id, now)
