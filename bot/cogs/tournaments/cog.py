"""/tournament, and the commands that anyone may use."""

import gzip

from discord import Interaction, app_commands
from discord.ext import commands

from bot.cogs.base import choices, on_press, servers_only
from bot.cogs.tournaments.commands.adjusting import AdjustingCommands
from bot.cogs.tournaments.commands.base import TournamentBase, event_id, or_ask
from bot.cogs.tournaments.commands.planning import PlanningCommands
from bot.cogs.tournaments.screens.crosstables import standings_picture
from bot.cogs.tournaments.screens.listing import list_screen
from bot.cogs.tournaments.screens.overview import page_count, standings_screen
from bot.delivery.errors import MissingPermissions
from bot.delivery.exchange import Exchange
from bot.delivery.screen import Press, Screen, Upload
from bot.widgets.tournament_name import title
from games.tournaments.entries import Entry
from games.tournaments.exports import KINDS


@servers_only
class TournamentCog(PlanningCommands, AdjustingCommands, commands.GroupCog, group_name="tournament"):
    @app_commands.command()
    @app_commands.autocomplete(tournament=TournamentBase.events)
    async def join(self, interaction: Interaction, tournament: str | None = None) -> None:
        await self._join(Exchange.of(interaction), event_id(tournament))

    @app_commands.command()
    @app_commands.autocomplete(tournament=TournamentBase.events)
    async def leave(self, interaction: Interaction, tournament: str | None = None) -> None:
        await self._leave(Exchange.of(interaction), event_id(tournament))

    @app_commands.command()
    @app_commands.autocomplete(tournament=TournamentBase.events)
    async def standings(self, interaction: Interaction, tournament: str | None = None) -> None:
        await self._standings(Exchange.of(interaction), event_id(tournament), 0)

    @app_commands.command()
    @app_commands.choices(format=choices(KINDS))
    @app_commands.autocomplete(tournament=TournamentBase.events)
    async def export(
        self, interaction: Interaction, format: str = KINDS[0], tournament: str | None = None
    ) -> None:
        await self._export(Exchange.of(interaction), event_id(tournament), format)

    @app_commands.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        await self._list(Exchange.of(interaction), 0)

    @on_press("tournament-list")
    async def on_list(self, exchange: Exchange, press: Press) -> None:
        await self._list(exchange, press.version or 0)

    @on_press("tournament-join")
    async def on_join(self, exchange: Exchange, press: Press) -> None:
        await self._join(exchange, press.id)

    @on_press("tournament-leave")
    async def on_leave(self, exchange: Exchange, press: Press) -> None:
        await self._leave(exchange, press.id)

    @on_press("tournament-standings")
    async def on_standings(self, exchange: Exchange, press: Press) -> None:
        await self._standings(exchange, press.id, press.version or 0)

    @on_press("tournament-export")
    async def on_export(self, exchange: Exchange, press: Press) -> None:
        await self._export(exchange, press.id, press.detail)

    async def _list(self, exchange: Exchange, page: int) -> None:
        found = await self.services.tournaments.listing.page(self.ruler(exchange), page)
        await exchange.show_privately(list_screen(exchange.say, found))

    async def _export(self, exchange: Exchange, tournament_id: int | None, format: str) -> None:
        service, person = self.services.tournaments, exchange.caller.user_id
        with or_ask(Press("tournament-export", detail=format)):
            found = await service.find(self.ruler(exchange), tournament_id)
        if not exchange.can_attach:
            raise MissingPermissions((exchange.say("permission-attach_files"),))
        people = {it.user_id for it in found.field if it.user_id > 0}
        names = await self.presenter.naming.names(found.row.guild_id, people)
        file = Upload(
            f"tournament-{found.row.id}.{format}", await service.exports.write(found, format, names, person)
        )
        if len(file.data) > exchange.interaction.filesize_limit:
            file = Upload(
                f"{file.name}.gz", await self.services.workers.run(gzip.compress, file.data, person=person)
            )
        await exchange.tell(Screen(exchange.say("tournament-exported", name=title(found.row)), files=[file]))

    async def _leave(self, exchange: Exchange, tournament_id: int | None) -> None:
        with or_ask(Press("tournament-leave")):
            entry = await self.services.tournaments.entries.leave(self.ruler(exchange), tournament_id)
        await _confirm(exchange, entry)

    async def _join(self, exchange: Exchange, tournament_id: int | None) -> None:
        with or_ask(Press("tournament-join")):
            entry = await self.services.tournaments.entries.join(self.ruler(exchange), tournament_id)
        # So that it is stored: after a restart, a whole field's names could not be looked up in time.
        await self.presenter.naming.names(entry.row.guild_id, {exchange.caller.user_id})
        await _confirm(exchange, entry)

    async def _standings(self, exchange: Exchange, tournament_id: int | None, page: int) -> None:
        with or_ask(Press("tournament-standings")):
            found = await self.services.tournaments.find(self.ruler(exchange), tournament_id)
        page, look = min(page, page_count(found) - 1), await self.presenter.private_look(exchange)
        png = (
            await standings_picture(
                self.services, self.presenter.naming, found, page, person=exchange.caller.user_id
            )
            if look.can_attach
            else None
        )
        await exchange.show_privately(standings_screen(look, found, page, exchange.caller.user_id, png))


async def _confirm(exchange: Exchange, entry: Entry) -> None:
    text = exchange.say(f"tournament-entry-{entry.outcome}", name=title(entry.row), format=entry.row.format)
    await exchange.show_privately(Screen(text))
