"""Each server's settings, and when the bot left it."""

from typing import NamedTuple

from storage.connection import Tx
from storage.table import Table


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
    """The latest use of a command in a server that does not have the bot as a member."""

    guild_id: int
    visited_at: float


SERVERS = Table("servers", Server)
VISITS = Table("visits", Visit, key=("guild_id",))


def settings(tx: Tx, guild_id: int) -> Server:
    return SERVERS.get(tx, guild_id) or Server(guild_id)


def known(tx: Tx) -> list[Server]:
    return SERVERS.all(tx, "true")


def posting_in(tx: Tx, channel_id: int) -> list[Server]:
    return SERVERS.all(tx, "log_channel_id = ?1 OR daily_channel_id = ?1", channel_id)
