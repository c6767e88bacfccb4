"""What other features hear about a server."""

from typing import NamedTuple


class ServerAbsent(NamedTuple):
    """The bot is out of it, perhaps by mistake. Its deadlines wait, and a handler does nothing for good."""

    guild_id: int


class ServerReturned(NamedTuple):
    guild_id: int
    left_at: float  # Unix time
    seconds: float  # of play time, by which its deadlines have been put off
