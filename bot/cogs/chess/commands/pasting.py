"""Importing a game that was pasted into a form."""

from bot.cogs.base import on_press, on_submit
from bot.cogs.chess.commands.files import FileCommands
from bot.cogs.chess.screens.forms import paste_form, pasted
from bot.delivery.exchange import Exchange
from bot.delivery.screen import Press


class PasteCommands(FileCommands):
    @on_press("chess-paste")
    async def on_paste(self, exchange: Exchange, press: Press) -> None:
        await exchange.open(paste_form(exchange.say, press, side=""))

    @on_submit("chess-paste")
    async def on_pasted(self, exchange: Exchange, press: Press) -> None:
        await self._import(exchange, pasted(exchange.typed), None, exchange.answers["side"] or None)
