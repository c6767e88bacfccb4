"""/board, and the Open board button."""

from typing import cast

from discord import Interaction, app_commands
from discord.ext import commands

from bot.cogs.base import Cog, matching, on_press, suggesting
from bot.cogs.chess.commands.base import game_id, opponents_names
from bot.delivery.errors import OutdatedControl
from bot.delivery.exchange import Exchange
from bot.delivery.screen import Press, Screen, lines
from bot.text.chess import choice_label
from games.chess.store import GameIsInThread, NoGame
from games.core.play_time import MINUTE
from games.core.refusal import Refusal
from games.services import Services
from games.web.sign_in import LINK_SECONDS

_SEARCHED_GAMES = 100


class NoBrowserBoard(Refusal):
    pass


class OpenBoardCog(Cog):
    """The button has to answer even after the host has turned the board off."""

    async def cog_load(self) -> None:
        if self.services.web.address:
            command = BoardCog(self.client, self.services, self.presenter)
            await cast(commands.Bot, self.client).add_cog(command)

    @on_press("web-open")
    async def on_open(self, exchange: Exchange, press: Press) -> None:
        if press.detail not in ("home", "game", "tournament"):
            raise OutdatedControl
        await _give_link(self.services, exchange, f"/{press.detail}/{press.id}" if press.id else "/")


class BoardCog(Cog):
    @suggesting
    async def games(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        rows = await self.services.records.within_reach(exchange.caller, None, _SEARCHED_GAMES)
        names, user_id = await opponents_names(self.presenter, exchange, rows), exchange.caller.user_id
        return matching(typed, [(choice_label(exchange.say, it, user_id, names), str(it.id)) for it in rows])

    @app_commands.command()
    @app_commands.autocomplete(game=games)
    async def board(self, interaction: Interaction, game: str | None = None) -> None:
        exchange = Exchange.of(interaction)
        await _give_link(self.services, exchange, await self._path(exchange, game_id(game)))

    async def _path(self, exchange: Exchange, asked: int | None) -> str:
        """That game; or the one in play here, or else the home page."""
        try:
            row = (await self.services.records.find(exchange.caller._replace(from_afar=True), asked)).row
        except GameIsInThread as elsewhere:
            return f"/game/{elsewhere.id}"
        except NoGame:
            return "/"
        return f"/game/{row.id}" if asked or row.state == "live" else "/"


async def _give_link(services: Services, exchange: Exchange, path: str) -> None:
    if not services.web.address:
        raise NoBrowserBoard
    # A fragment is sent to no server, so no log and no preview sees the key.
    link = f"{services.web.address}{path}#key={await services.web.sign_in.link(exchange.caller)}"
    say = exchange.say
    await exchange.tell(
        Screen(lines(say("web-link", link=link), say("web-link-note", minutes=LINK_SECONDS // MINUTE)))
    )
