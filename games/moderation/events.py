"""What other features may hear of moderation."""

from typing import NamedTuple


class Banned(NamedTuple):
    """From the server's rated games and events. The ban is stored."""

    guild_id: int
    user_id: int
