"""/games"""

from discord import Interaction, app_commands

from bot.cogs.base import Cog, on_press
from bot.cogs.bridge.screens.duel import inbox_entry
from bot.cogs.chess.commands.base import opponents_names
from bot.cogs.inbox.screens import inbox_screen
from bot.cogs.tournaments.screens.inbox import concern_entry
from bot.delivery.exchange import Exchange
from bot.delivery.screen import Press


class InboxCog(Cog):
    @app_commands.command()
    async def games(self, interaction: Interaction) -> None:
        await self._show(Exchange.of(interaction), 0)

    @on_press("inbox")
    async def on_page(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, press.version or 0)

    async def _show(self, exchange: Exchange, page: int) -> None:
        inbox = await self.services.inbox.page(exchange.caller, page)
        names = await opponents_names(self.presenter, exchange, [seat.game.row for seat in inbox.seats])
        look, user_id = await self.presenter.private_look(exchange), exchange.caller.user_id
        duels = [
            inbox_entry(look, it, user_id) for it in await self.services.bridges.duels.unfinished(user_id)
        ]
        concerns = await self.services.tournaments.attendance.look_in(user_id)
        others = [
            *(concern_entry(look, it) for it in concerns if it.is_urgent),
            *duels,
            *(concern_entry(look, it) for it in concerns if not it.is_urgent),
        ]
        await exchange.show_privately(inbox_screen(look, inbox, names, others))
