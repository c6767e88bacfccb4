"""/insights, and the buttons that walk through a review."""

from discord import Interaction, app_commands

from bot.cogs.base import Cog, on_press
from bot.cogs.coach.screens.insights import insights_screen
from bot.cogs.coach.screens.key_moments import Bookmark, moment_screen, try_screen
from bot.cogs.coach.screens.training import side_said_screen
from bot.delivery.exchange import Exchange
from bot.delivery.screen import Press, Screen
from bot.pictures.charts import rating_png


class CoachCog(Cog):
    @app_commands.command()
    async def insights(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await exchange.tell(await self._insights(exchange))

    @on_press("insights")
    async def on_insights(self, exchange: Exchange, press: Press) -> None:
        await exchange.show_privately(await self._insights(exchange))

    @on_press("review-walk", "review-practise")
    async def on_begin(self, exchange: Exchange, press: Press) -> None:
        """In a message of its own, even where the review is private too."""
        tries = press.action == "review-practise"
        stop = await self.services.key_moments.begin(exchange.caller, press.ref, slips_only=tries)
        look = await self.presenter.private_look(exchange)
        await exchange.tell(try_screen(look, stop) if tries else moment_screen(look, stop))

    @on_press("review-step")
    async def on_step(self, exchange: Exchange, press: Press) -> None:
        stop = await self.services.key_moments.go(exchange.caller, press.ref, *Bookmark.read(press))
        await exchange.show_privately(moment_screen(await self.presenter.private_look(exchange), stop))

    @on_press("review-try", "review-piece")
    async def on_try(self, exchange: Exchange, press: Press) -> None:
        stop = await self.services.key_moments.go(
            exchange.caller, press.ref, *Bookmark.read(press), slips_only=True
        )
        origin = exchange.choice if press.action == "review-piece" else None
        await exchange.show_privately(
            try_screen(await self.presenter.private_look(exchange), stop, None, origin)
        )

    @on_press("review-move")
    async def on_move(self, exchange: Exchange, press: Press) -> None:
        side, ply = Bookmark.read(press)
        stop, answer = await self.services.key_moments.attempt(
            exchange.caller, press.ref, side, ply, exchange.choice
        )
        await exchange.show_privately(try_screen(await self.presenter.private_look(exchange), stop, answer))

    @on_press("review-side")
    async def on_side(self, exchange: Exchange, press: Press) -> None:
        await self.services.records.say_side(exchange.caller, press.id, press.detail)
        await exchange.tell(side_said_screen(exchange.say, press.detail))

    async def _insights(self, exchange: Exchange) -> Screen:
        overview, plot = await self.services.insights.overview(exchange.caller), None
        if overview.history and exchange.can_attach:
            plot = await self.services.workers.run(
                rating_png, overview.history, person=exchange.caller.user_id
            )
        return insights_screen(exchange.say, overview, plot)
