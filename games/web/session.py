"""A signed-in browser, and what it may see."""

from typing import NamedTuple

from games.core.caller import Caller, Place
from storage.chess_games import GameRow


class Session(NamedTuple):
    caller: Caller  # in the place where the newest link was asked for
    channels: frozenset[int]  # in which it may watch
    changes_at: float  # Unix time, when one of those or the session itself expires

    @property
    def user_id(self) -> int:
        return self.caller.user_id

    def owns(self, row: GameRow) -> bool:
        return self.user_id in (row.white_id, row.black_id, row.starter_id)

    def covers(self, place: Place) -> bool:
        return not self.channels.isdisjoint((place.channel_id, place.parent_id))

    def may_see(self, row: GameRow) -> bool:
        return self.owns(row) or self.covers(Place(row.guild_id, row.channel_id, row.parent_id))

    def at(self, place: Place) -> Caller:
        """For a service that goes by the channel, and so will not refuse: ask `may_see` first."""
        return self.caller._replace(place=place)
