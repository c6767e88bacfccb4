"""/chess status, board, describe, history and replay."""

from functools import partial

from discord import Interaction, app_commands

from bot.cogs.base import choices, on_press
from bot.cogs.chess.commands.base import ChessPart, actor, game_id
from bot.cogs.chess.screens.board import game_screen
from bot.cogs.chess.screens.records import (
    description_screen,
    history_screen,
    opened_screen,
    own_style_button,
    replay_screen,
    step_screen,
)
from bot.delivery.exchange import Exchange
from bot.delivery.look import STYLES
from bot.delivery.screen import Press
from bot.pictures.replay import replay_gif
from bot.pictures.themes import THEMES
from bot.widgets.board import for_game
from games.chess.game import Game, GameUpdate
from games.core.caller import Ref
from games.core.refusal import StaleButton


class ViewingCommands(ChessPart):
    @app_commands.command()
    async def status(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        update = GameUpdate(await self.services.records.find(exchange.caller), "status")
        if self.is_repeat(exchange, update.game, "board"):
            await self._show_privately(exchange, update)
        else:
            await self.presenter.show(exchange, update)

    @app_commands.command()
    @app_commands.choices(style=choices(STYLES))
    async def board(
        self, interaction: Interaction, style: str | None = None, flip: bool | None = None
    ) -> None:
        await self._restyle(Exchange.of(interaction), None, style, flip)

    @app_commands.command()
    async def describe(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await exchange.tell(
            description_screen(exchange.say, await self.services.records.find(exchange.caller))
        )

    @app_commands.command()
    @app_commands.autocomplete(game=ChessPart.any_games)
    async def history(self, interaction: Interaction, game: str | None = None) -> None:
        exchange = Exchange.of(interaction)
        found = await self.services.records.find(exchange.caller, game_id(game))
        await exchange.tell(history_screen(exchange.say, found))

    @app_commands.command()
    @app_commands.autocomplete(game=ChessPart.any_games)
    async def replay(self, interaction: Interaction, game: str | None = None) -> None:
        exchange = Exchange.of(interaction)
        await self._replay(exchange, await self.services.records.find(exchange.caller, game_id(game)))

    @on_press("chess-style")
    async def on_style(self, exchange: Exchange, press: Press) -> None:
        try:
            await self._restyle(exchange, press.ref, press.detail or exchange.preferences.style, None)
        except StaleButton:
            await self.on_look(exchange, press)

    @on_press("chess-look")
    async def on_look(self, exchange: Exchange, press: Press) -> None:
        game = await self.services.records.find(actor(exchange), press.id)
        await exchange.show_privately(opened_screen(await self.presenter.private_look(exchange), game))

    @on_press("chess-flip")
    async def on_flip(self, exchange: Exchange, press: Press) -> None:
        await self._restyle(exchange, press.ref, None, press.detail == "black")

    @on_press("chess-history")
    async def on_page(self, exchange: Exchange, press: Press) -> None:
        game = await self.services.records.find(actor(exchange), press.id)
        await exchange.show_privately(history_screen(exchange.say, game, press.version or 0))

    @on_press("chess-replay")
    async def on_replay(self, exchange: Exchange, press: Press) -> None:
        await self._replay(exchange, await self.services.records.find(actor(exchange), press.id))

    @on_press("chess-step")
    async def on_step(self, exchange: Exchange, press: Press) -> None:
        game = await self.services.records.find(actor(exchange), press.id)
        await exchange.show_privately(
            step_screen(await self.presenter.private_look(exchange), game, press.version or 0)
        )

    @on_press("chess-open")
    async def on_open(self, exchange: Exchange, press: Press) -> None:
        game = await self.services.records.find(exchange.caller, game_id(exchange.choice))
        await exchange.tell(opened_screen(await self.presenter.private_look(exchange), game))

    async def _restyle(
        self, exchange: Exchange, ref: Ref | None, style: str | None, flip: bool | None
    ) -> None:
        game, kept = await self.services.records.restyle(exchange.caller, ref, style, flip)
        is_here = game.row.channel_id == exchange.caller.place.channel_id
        if kept and is_here and not self.is_repeat(exchange, game, "board"):
            await self.presenter.show(exchange, GameUpdate(game, "shown"))
        else:
            await self._show_privately(exchange, GameUpdate(game, "shown"), style)

    async def _show_privately(self, exchange: Exchange, update: GameUpdate, style: str | None = None) -> None:
        look = await self.presenter.private_look(exchange)
        look = look._replace(own_style=style or look.own_style)
        rows = [[own_style_button(look, update.game)]]
        await exchange.tell(game_screen(look, update)._replace(rows=rows, ping=None))

    async def _replay(self, exchange: Exchange, game: Game) -> None:
        if not exchange.can_attach:
            look = (await self.presenter.private_look(exchange))._replace(own_style="picture")
            await exchange.tell(step_screen(look, game, 0))
            return
        self.services.limits.spend(exchange.caller.user_id, "replay")
        theme = for_game(await self.presenter.private_look(exchange), game.row).theme or THEMES[0]
        limit = exchange.interaction.filesize_limit
        draw = partial(replay_gif, flip=game.row.flipped, max_bytes=limit, theme=theme)
        gif = await self.services.workers.run(draw, game.line, person=exchange.caller.user_id)
        private, say = await self.audience(exchange, game, "replay")
        await exchange.send(replay_screen(say, game, gif), private=private)
