"""/puzzle rush and /puzzle race"""

from contextlib import suppress

import discord
from cachetools import TTLCache
from discord import Interaction, app_commands

from bot.cogs.base import Cog, on_press
from bot.cogs.puzzles.screens.races import run_screen
from bot.connection.failures import DELIVERY_FAILURES
from bot.delivery.exchange import TOKEN_SECONDS, Exchange
from bot.delivery.presenter import Presenter
from bot.delivery.screen import Press
from games.core.refusal import Refusal
from games.puzzles.race import Run, RunUpdate
from games.services import Services


class PuzzleRaceNeedsChannel(Refusal):
    pass


class RacingCommands(Cog):
    """A part of `PuzzleCog`."""

    def __init__(self, client: discord.Client, services: Services, presenter: Presenter) -> None:
        super().__init__(client, services, presenter)
        self._racing = services.puzzles.racing
        self._racing.store.on_time_up = self._show_result
        # Only the interaction that wrote a private message can rewrite it.
        self._boards: TTLCache[int, tuple[Exchange, int]] = TTLCache(1024, TOKEN_SECONDS)

    @app_commands.command()
    async def rush(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await self._show_run(exchange, await self._racing.rush(exchange.caller))

    @app_commands.command()
    async def race(self, interaction: Interaction) -> None:
        await self._open_race(Exchange.of(interaction))

    @on_press("rush-again")
    async def on_rush_again(self, exchange: Exchange, press: Press) -> None:
        await self._show_run(exchange, await self._racing.rush(exchange.caller))

    @on_press("rush-move")
    async def on_rush_move(self, exchange: Exchange, press: Press) -> None:
        await self._show_run(exchange, await self._racing.move(exchange.caller, exchange.choice, press.ref))

    @on_press("rush-piece", "rush-show")
    async def on_rush_menu(self, exchange: Exchange, press: Press) -> None:
        origin = exchange.choice if press.action == "rush-piece" else None
        await self._show_run(exchange, await self._racing.current(exchange.caller, press.ref), origin)

    @on_press("rush-stop")
    async def on_rush_stop(self, exchange: Exchange, press: Press) -> None:
        await self._show_run(exchange, await self._racing.stop(exchange.caller, press.id))

    @on_press("race-join", "race-leave", "race-begin")
    async def on_lobby(self, exchange: Exchange, press: Press) -> None:
        racing = self._racing
        act = {"race-join": racing.join, "race-leave": racing.leave, "race-begin": racing.begin}[press.action]
        await self.presenter.show(exchange, await act(exchange.caller, press.id))

    @on_press("race-play")
    async def on_race_play(self, exchange: Exchange, press: Press) -> None:
        await self._show_run(exchange, await self._racing.play(exchange.caller, press.id))

    @on_press("race-again")
    async def on_race_again(self, exchange: Exchange, press: Press) -> None:
        await self._open_race(exchange)

    async def _open_race(self, exchange: Exchange) -> None:
        if exchange.caller.place.guild_id and not exchange.can_post:
            raise PuzzleRaceNeedsChannel
        await self.presenter.post(exchange, await self._racing.race(exchange.caller))

    async def _show_run(self, exchange: Exchange, update: RunUpdate, origin: str | None = None) -> None:
        run, screen = update.run, run_screen(await self.presenter.private_look(exchange), update, origin)
        message_id = await (exchange.replace(screen) if exchange.from_private else exchange.tell(screen))
        if run.row.open:
            self._boards[run.row.id] = exchange, message_id
        else:
            self._boards.pop(run.row.id, None)
        await self._racing.shown(run)

    async def _show_result(self, run: Run) -> None:
        """If this cannot be done, the next pick is answered with the result."""
        if board := self._boards.pop(run.row.id, None):
            exchange, message_id = board
            screen = run_screen(await self.presenter.private_look(exchange), RunUpdate(run))
            with suppress(*DELIVERY_FAILURES):
                await exchange.revise(message_id, screen)
