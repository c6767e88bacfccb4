"""The context menus: challenge this person, and show this message as a board."""

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.cogs.chess.commands.files import download
from bot.cogs.chess.commands.starting import StartingCommands
from bot.cogs.chess.screens.records import pasted_screen
from bot.delivery.exchange import Exchange
from bot.i18n.words import LANGUAGES, words
from games.chess.pgn.refusals import PgnHasNoGame, SeveralGames
from games.chess.setup import Setup
from games.core.refusal import Refusal

_ENDINGS = (".pgn", ".fen", ".epd", ".txt")


class NoChessInMessage(Refusal):
    pass


class ContextMenus(StartingCommands):
    async def cog_load(self) -> None:
        await super().cog_load()
        assert isinstance(self.client, commands.bot.BotBase)
        say = words(LANGUAGES[0])
        for message, callback in (
            ("context-challenge", self._challenge),
            ("context-board", self._show_as_board),
        ):
            menu = app_commands.ContextMenu(name=say(message), callback=callback, extras={"message": message})
            self.client.tree.add_command(menu)

    async def _challenge(self, interaction: Interaction, user: discord.User) -> None:
        await self.start_with(Exchange.of(interaction), user, Setup())

    async def _show_as_board(self, interaction: Interaction, message: discord.Message) -> None:
        exchange, records = Exchange.of(interaction), self.services.records
        file = next((it for it in message.attachments if it.filename.lower().endswith(_ENDINGS)), None)
        data, count = await download(file) if file else message.content, 1
        try:
            pgn = await records.read_file(exchange.caller, data, None)
        except SeveralGames as several:
            pgn, count = await records.read_file(exchange.caller, data, 1), several.count
        except PgnHasNoGame:
            raise NoChessInMessage from None
        await exchange.tell(pasted_screen(await self.presenter.private_look(exchange), pgn, count))
