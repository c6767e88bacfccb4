"""The lists of games on the browser board's home page."""

from storage.chess_games import GAMES, GameRow
from storage.db.connection import Tx


def finished_by(tx: Tx, user_id: int, count: int) -> list[GameRow]:
    """The person's last games in any server, the newest first."""
    found = {
        row.id: row
        for side in ("white", "black")
        for row in GAMES.all(tx, f"{side}_id = ? AND state = 'over' ORDER BY id DESC LIMIT ?", user_id, count)
    }
    return sorted(found.values(), key=lambda row: row.state_at, reverse=True)[:count]


def live_around(tx: Tx, channel_id: int) -> list[GameRow]:
    """In a channel and in its public threads."""
    return [
        row
        for column in ("channel_id", "parent_id")
        for row in GAMES.all(tx, f"{column} = ? AND state = 'live'", channel_id)
    ]
