"""How every /tournament command is told which event is meant."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.cogs.base import matching, suggesting
from bot.cogs.chess.commands.base import game_id
from bot.cogs.moderation.rulings import RulingCog
from bot.cogs.tournaments.commands.attendance import Attending
from bot.cogs.tournaments.screens.choosing import event_label
from bot.delivery.exchange import Exchange
from bot.delivery.screen import MENU_SIZE, Press
from games.chess.store import GameNotFound
from games.tournaments.choosing import WhichTournament
from games.tournaments.store import TournamentNotFound


class TournamentBase(Attending, RulingCog):
    @suggesting
    async def events(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        rows = await self.services.tournaments.within_reach(self.ruler(exchange), 4 * MENU_SIZE)
        return matching(typed, ((event_label(exchange.say, it), str(it.id)) for it in rows))


def event_id(text: str | None) -> int | None:
    try:
        return game_id(text)
    except GameNotFound:
        raise TournamentNotFound from None


@contextmanager
def or_ask(press: Press) -> Iterator[None]:
    """Where several events fit, the question's buttons go on with `press`."""
    try:
        yield
    except WhichTournament as which:
        which.subject = press
        raise
