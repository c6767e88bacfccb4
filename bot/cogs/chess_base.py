"""What the parts of /chess share: naming a game, and keeping it within its audience."""

import re

from bot.cogs.base import Cog, matching, suggesting
from bot.text.chess import summary
from bot.ui.exchange import Exchange
from bot.words import Words
from games.chess.game import Game
from games.chess.store import GameNotFound
from storage.chess_games import State

_SEARCHED_GAMES = 100


class ChessPart(Cog):
    @suggesting
    async def any_games(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        return await self._games(exchange, typed, None)

    @suggesting
    async def saved_games(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        return await self._games(exchange, typed, "away")

    async def audience(self, exchange: Exchange, game: Game) -> tuple[bool, Words]:
        """Whether the answer is private, as for a game from another channel, and its language."""
        is_elsewhere = exchange.caller.place.channel_id not in (game.row.channel_id, game.row.parent_id)
        if is_elsewhere or exchange.from_private:
            return True, exchange.say
        return False, (await self.presenter.look(game.row)).say

    async def _games(self, exchange: Exchange, typed: str, state: State | None) -> list[tuple[str, str]]:
        rows = await self.services.records.within_reach(exchange.caller, state, _SEARCHED_GAMES)
        return matching(typed, [(summary(exchange.say, row), str(row.id)) for row in rows])


def game_id(text: str | None) -> int | None:
    """From "12", "#12", or a whole suggestion that was sent as text."""
    if text is None:
        return None
    if not (found := re.match(r"\s*#?([0-9]{1,15})(?:\s|$)", text)):
        raise GameNotFound
    return int(found[1])
