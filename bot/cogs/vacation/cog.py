"""/vacation"""

from discord import Interaction, app_commands

from bot.cogs.base import Cog, on_press
from bot.cogs.vacation.screens import allowance_screen
from bot.delivery.exchange import Exchange
from bot.delivery.screen import Press
from games.vacation.service import Allowance


class VacationCog(Cog):
    @app_commands.command()
    async def vacation(self, interaction: Interaction, days: int | None = None) -> None:
        exchange, vacations, user_id = Exchange.of(interaction), self.services.vacations, interaction.user.id
        # A point that waits for them to show up would lapse while they are away.
        await self.services.tournaments.attendance.note(user_id)
        await self._show(
            exchange, await (vacations.allowance(user_id) if days is None else vacations.take(user_id, days))
        )

    @on_press("vacation-end")
    async def on_end(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.vacations.end(exchange.caller.user_id))

    async def _show(self, exchange: Exchange, allowance: Allowance) -> None:
        await exchange.show_privately(
            allowance_screen(await self.presenter.private_look(exchange), allowance)
        )
