"""What the parts of /chess share: naming a game, and keeping it within its audience."""

import asyncio
import re
from collections.abc import Sequence
from functools import cached_property

from lru import LRU

from bot.cogs.base import Cog, matching, suggesting
from bot.cogs.chess.pads import Pads
from bot.cogs.chess.screens.board import bottom_of
from bot.delivery.exchange import Exchange
from bot.delivery.presenter import Presenter
from bot.i18n.words import Words
from bot.text.chess import choice_label
from games.chess.game import Challenge, Game, GameUpdate, Offered, Voted
from games.chess.store import GameNotFound
from games.core.caller import Caller
from storage.chess_games import GameRow, State

_SEARCHED_GAMES = 100


class ChessPart(Cog):
    @cached_property
    def pads(self) -> Pads:
        return Pads(self.services, self.presenter)

    @cached_property
    def _shown_by_onlookers(self) -> "LRU[tuple[int, str], tuple[int, str]]":
        return LRU(4096)

    @suggesting
    async def any_games(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        return await self._games(exchange, typed, None)

    @suggesting
    async def saved_games(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        return await self._games(exchange, typed, "away")

    async def respond(self, exchange: Exchange, outcome: GameUpdate | Offered | Voted | Challenge) -> None:
        """A pad stays a pad, and the inbox becomes one."""
        controls = exchange.controls
        stays = bottom_of(controls) is not None or any(it.startswith("inbox:") for it in controls)
        if stays and not isinstance(outcome, Challenge):
            await self.pads.conclude(exchange, outcome)
        else:
            await self.presenter.show(exchange, outcome)

    def is_repeat(self, exchange: Exchange, game: Game, what: str) -> bool:
        """Whether an onlooker asks for what one has put in the channel already, in this position."""
        row = game.row
        if game.terms.either_side or exchange.caller.user_id in (row.white_id, row.black_id, row.starter_id):
            return False
        before = self._shown_by_onlookers.get((row.id, what))
        self._shown_by_onlookers[row.id, what] = row.version, row.state
        return before == (row.version, row.state)

    async def audience(self, exchange: Exchange, game: Game, what: str) -> tuple[bool, Words]:
        """Whether the answer is private, as for a game from another channel, and its language."""
        is_elsewhere = exchange.caller.place.channel_id not in (game.row.channel_id, game.row.parent_id)
        if is_elsewhere or exchange.from_private or self.is_repeat(exchange, game, what):
            return True, exchange.say
        return False, (await self.presenter.look(game.row)).say

    async def _games(self, exchange: Exchange, typed: str, state: State | None) -> list[tuple[str, str]]:
        rows = await self.services.records.within_reach(exchange.caller, state, _SEARCHED_GAMES)
        names = await opponents_names(self.presenter, exchange, rows)
        labels = [choice_label(exchange.say, row, exchange.caller.user_id, names) for row in rows]
        return matching(typed, [(label, str(row.id)) for label, row in zip(labels, rows, strict=True)])


def actor(exchange: Exchange) -> Caller:
    """A private message is one person's, so its buttons reach that person's games in any channel."""
    return exchange.caller._replace(from_afar=True) if exchange.from_private else exchange.caller


async def opponents_names(
    presenter: Presenter, exchange: Exchange, rows: Sequence[GameRow]
) -> dict[int, str]:
    by_server: dict[int, set[int]] = {}
    for row in rows:
        others = {it for it in (row.white_id, row.black_id) if it and it > 0} - {exchange.caller.user_id}
        by_server.setdefault(row.guild_id, set()).update(others)
    found = await asyncio.gather(*(presenter.naming.names(*it) for it in by_server.items()))
    return {user_id: name for names in found for user_id, name in names.items()}


def game_id(text: str | None) -> int | None:
    """From "12", "#12", or a whole suggestion that was sent as text."""
    if text is None:
        return None
    if not (found := re.match(r"\s*#?([0-9]{1,15})(?:\s|$)", text)):
        raise GameNotFound
    return int(found[1])
