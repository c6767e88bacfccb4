"""Each server's settings, and when the bot left it."""

from typing import NamedTuple

from storage.chess_games import GAMES, GameRow
from storage.db.connection import Tx
from storage.db.table import Table


class Server(NamedTuple):
    id: int
    language: str = "auto"
    style: str = "letters"
    rules: str = "standard"
    tidy: bool = False
    left_at: float | None = None
    timezone: str = "UTC"
    log_channel_id: int | None = None
    daily_channel_id: int | None = None
    daily_hour: int = 9  # in `timezone`
    theme: str | None = None


class Visit(NamedTuple):
    """A use of a command in a server that does not have the bot as a member."""

    guild_id: int
    visited_at: float


SERVERS = Table("servers", Server)
VISITS = Table("visits", Visit, key=("guild_id",))


def settings(tx: Tx, guild_id: int) -> Server:
    return SERVERS.get(tx, guild_id) or Server(guild_id)


def members(tx: Tx) -> set[int]:
    """The servers that the bot was in when it last looked."""
    query = "SELECT id FROM servers WHERE left_at IS NULL EXCEPT SELECT guild_id FROM visits"
    return {guild_id for (guild_id,) in tx.execute(query)}


def put_away_since(tx: Tx, guild_id: int, wall: float) -> list[GameRow]:
    return GAMES.all(tx, "guild_id = ? AND state = 'away' AND state_at >= ?", guild_id, wall)


def posting_in(tx: Tx, channel_id: int) -> list[Server]:
    return SERVERS.all(tx, "log_channel_id = ?1 OR daily_channel_id = ?1", channel_id)
