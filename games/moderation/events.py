"""What other features may hear of moderation."""

from typing import NamedTuple

from storage.chess_games import GameRow


class Banned(NamedTuple):
    """From the server's rated games and events. The ban is stored."""

    guild_id: int
    user_id: int


class Unbanned(NamedTuple):
    """The ban is lifted."""

    guild_id: int
    user_id: int


class Disqualified(NamedTuple):
    """This game is about to be voided with all of that person's. Their opponent is not at fault."""

    game: GameRow
    user_id: int
