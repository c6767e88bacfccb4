"""/season"""

import re
from contextlib import suppress

from discord import Interaction, app_commands
from discord.ext import commands

from bot.cogs.base import matching, on_press, servers_only, suggesting
from bot.cogs.moderation.rulings import RulingCog
from bot.cogs.seasons.screens import drawing, ending_question, table_screen
from bot.delivery.errors import MissingPermissions
from bot.delivery.exchange import Exchange
from bot.delivery.screen import Press, Screen, Upload
from bot.pictures.tournaments import tournament_png
from games.core.work_queue import TooBusy
from games.core.workers import WorkerFailed
from games.seasons.service import BEST, SeasonNotFound
from games.tournaments.plan import NAME_LENGTHS

_SEARCHED_SEASONS = 100


@servers_only
class SeasonCog(RulingCog, commands.GroupCog, group_name="season"):
    @suggesting
    async def seasons(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        found = await self.services.seasons.newest(exchange.caller, _SEARCHED_SEASONS)
        return matching(typed, ((f"#{it.id} {it.name}", f"#{it.id}") for it in found))

    @app_commands.command()
    async def start(
        self,
        interaction: Interaction,
        name: app_commands.Range[str, 1, NAME_LENGTHS[-1]],
        best: app_commands.Range[int, BEST[0], BEST[-1]] | None = None,
    ) -> None:
        exchange = Exchange.of(interaction)
        await self.presenter.post(
            exchange, await self.services.seasons.start(self.ruler(exchange), name, best)
        )

    @app_commands.command()
    @app_commands.autocomplete(season=seasons)
    async def standings(self, interaction: Interaction, season: str | None = None) -> None:
        exchange = Exchange.of(interaction)
        await self._show(exchange, None if season is None else await self._meant(exchange, season), 0)

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        table, running = await self.services.seasons.may_end(self.ruler(exchange))
        await exchange.tell(ending_question(exchange.say, table, running))

    @on_press("season-standings")
    async def on_page(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, press.id, press.version or 0)

    @on_press("season-end")
    async def on_end(self, exchange: Exchange, press: Press) -> None:
        await self.answer(exchange, await self.services.seasons.end(self.ruler(exchange), press.id))

    @on_press("season-csv")
    async def on_csv(self, exchange: Exchange, press: Press) -> None:
        if not exchange.can_attach:
            raise MissingPermissions((exchange.say("permission-attach_files"),))
        caller, seasons = exchange.caller, self.services.seasons
        table = (await seasons.page(caller, press.id)).table
        names = await self._names(exchange, {it.total.user_id for it in table.lines})
        file = Upload(f"season-{press.id}.csv", await seasons.csv(caller, table, names))
        await exchange.tell(Screen(exchange.say("season-exported"), files=[file]))

    async def _show(self, exchange: Exchange, season_id: int | None, number: int) -> None:
        page, png = await self.services.seasons.page(exchange.caller, season_id, number), None
        if exchange.can_attach and page.lines:
            table = drawing(page, await self._names(exchange, {it.total.user_id for it in page.lines}))
            with suppress(TooBusy, WorkerFailed):  # the text says what matters
                png = await self.services.workers.run(tournament_png, table, person=exchange.caller.user_id)
        await exchange.show_privately(table_screen(exchange.say, page, exchange.caller.user_id, png))

    async def _names(self, exchange: Exchange, people: set[int]) -> dict[int, str]:
        return await self.presenter.naming.names(
            exchange.caller.place.guild_id, {it for it in people if it > 0}
        )

    async def _meant(self, exchange: Exchange, text: str) -> int:
        """A suggestion, or a season's name, which may itself be a number such as 2026."""
        known = await self.services.seasons.newest(exchange.caller, _SEARCHED_SEASONS)
        if named := [it for it in known if it.name.casefold().split() == text.casefold().split()]:
            return named[0].id
        if not (found := re.match(r"\s*#?([0-9]{1,15})(?:\s|$)", text)):
            raise SeasonNotFound
        return int(found[1])
