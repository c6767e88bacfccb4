"""/privacy"""

import gzip
import json
from collections.abc import Callable
from typing import Any, Protocol, cast

from discord import Interaction, app_commands
from discord.ext import commands

from bot.cogs.base import Cog, on_press
from bot.delivery.errors import OutdatedControl
from bot.delivery.exchange import Exchange
from bot.delivery.names import as_text
from bot.delivery.screen import Press, Screen, Upload
from bot.widgets.confirmation import confirmation
from games.community.servers import KEPT_DAYS
from games.core.caller import Caller
from games.core.refusal import NeedsServer, Refusal


class _Client(Protocol):
    def interrupt(self, is_meant: Callable[[Caller], bool]) -> None: ...


class ExportNeedsFiles(Refusal):
    pass


class ErasingNeedsManager(Refusal):
    pass


class PrivacyCog(Cog, commands.GroupCog, group_name="privacy"):
    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await exchange.tell(Screen(exchange.say("privacy-notice", days=KEPT_DAYS)))

    @app_commands.command()
    async def export(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        if not exchange.can_attach:
            raise ExportNeedsFiles
        await self.presenter.naming.flush()
        data = {
            "user_id": str(interaction.user.id),
            **await self.services.privacy.export(interaction.user.id),
        }
        limit, person = interaction.filesize_limit, interaction.user.id
        file = await self.services.workers.run(data_file, data, limit, person=person)
        await exchange.tell(Screen(exchange.say("privacy-exported"), files=[file]))

    @app_commands.command()
    async def forget(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        say = exchange.say
        await exchange.tell(confirmation(say, say("privacy-ask-forget"), "forget", Press("privacy-forget")))

    @app_commands.command(name="forget-server")
    async def forget_server(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        say, press = exchange.say, Press("privacy-forget-server", _managed_server(interaction))
        await exchange.tell(confirmation(say, say("privacy-ask-forget-server"), "forget-server", press))

    @on_press("privacy-forget")
    async def on_forget(self, exchange: Exchange, press: Press) -> None:
        user_id = exchange.caller.user_id
        self._interrupt(lambda it: it.user_id == user_id)
        await self.services.privacy.forget(user_id)
        self.presenter.naming.forget(user_id)
        await exchange.replace(Screen(exchange.say("privacy-forgotten")))

    @on_press("privacy-forget-server")
    async def on_forget_server(self, exchange: Exchange, press: Press) -> None:
        if (guild_id := _managed_server(exchange.interaction)) != press.id:
            raise OutdatedControl
        public = await self.presenter.public_words(exchange)
        self._interrupt(lambda it: it.place.guild_id == guild_id)
        self.presenter.naming.forget_server(guild_id)
        await self.services.servers.erase(guild_id)
        await exchange.replace(Screen(exchange.say("privacy-server-forgotten")))
        manager = as_text(exchange.interaction.user.display_name)  # a mention would have its name stored
        await exchange.send(Screen(public("privacy-server-forgotten-by", player=manager)))

    def _interrupt(self, is_meant: Callable[[Caller], bool]) -> None:
        cast(_Client, self.client).interrupt(is_meant)


def _managed_server(interaction: Interaction) -> int:
    if not interaction.guild_id:
        raise NeedsServer
    if not (interaction.permissions.manage_guild or interaction.permissions.administrator):
        raise ErasingNeedsManager
    return interaction.guild_id


def data_file(data: dict[str, Any], limit: int) -> Upload:
    text = json.dumps(data, ensure_ascii=False, indent=1).encode()
    if len(text) <= limit:
        return Upload("gambridge-data.json", text)
    return Upload("gambridge-data.json.gz", gzip.compress(text))
