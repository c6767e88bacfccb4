"""/tournament add, replay and bye."""

import discord
from discord import Interaction, app_commands

from bot.cogs.base import on_press
from bot.cogs.moderation.cog import Reason
from bot.cogs.moderation.rulings import member_of
from bot.cogs.tournaments.commands.base import TournamentBase, event_id, or_ask
from bot.cogs.tournaments.commands.organising import OrganiserCommands
from bot.cogs.tournaments.screens.byes import bye_screen
from bot.delivery.exchange import Exchange
from bot.delivery.screen import Press
from games.tournaments.byes import Bye


class AdjustingCommands(OrganiserCommands):
    @app_commands.command()
    @app_commands.autocomplete(tournament=TournamentBase.events)
    async def add(
        self,
        interaction: Interaction,
        player: discord.User,
        reason: Reason | None = None,
        tournament: str | None = None,
    ) -> None:
        exchange, adjusting = Exchange.of(interaction), self.services.tournaments.adjusting
        await self._ruled(
            exchange,
            await adjusting.add(self.ruler(exchange), member_of(player).id, event_id(tournament), reason),
        )

    @app_commands.command()
    @app_commands.autocomplete(tournament=TournamentBase.events)
    async def replay(
        self,
        interaction: Interaction,
        board: int,
        round: int | None = None,
        reason: Reason | None = None,
        tournament: str | None = None,
    ) -> None:
        exchange, adjusting = Exchange.of(interaction), self.services.tournaments.adjusting
        await self._ruled(
            exchange, await adjusting.replay(self.ruler(exchange), board, round, event_id(tournament), reason)
        )

    @app_commands.command()
    @app_commands.autocomplete(tournament=TournamentBase.events)
    async def bye(
        self,
        interaction: Interaction,
        player: discord.User | None = None,
        round: int | None = None,
        reason: Reason | None = None,
        tournament: str | None = None,
    ) -> None:
        user_id = (player or interaction.user).id
        await self._bye(Exchange.of(interaction), user_id, round, event_id(tournament), reason)

    @on_press("tournament-bye")
    async def on_bye(self, exchange: Exchange, press: Press) -> None:
        await self._bye(exchange, exchange.caller.user_id, press.version, press.id)

    @on_press("tournament-no-bye")
    async def on_take_back(self, exchange: Exchange, press: Press) -> None:
        byes = self.services.tournaments.adjusting.byes
        bye = await byes.take_back(exchange.caller, press.id, press.version or 0)
        await exchange.show_privately(bye_screen(exchange.say, bye))

    async def _bye(
        self,
        exchange: Exchange,
        user_id: int,
        round_: int | None,
        tournament_id: int | None,
        reason: str | None = None,
    ) -> None:
        adjusting = self.services.tournaments.adjusting
        with or_ask(Press("tournament-bye", version=round_)):
            news = await adjusting.bye(self.ruler(exchange), user_id, round_, tournament_id, reason)
        if isinstance(news, Bye):
            await exchange.show_privately(bye_screen(exchange.say, news))
        else:
            await self._ruled(exchange, news)
