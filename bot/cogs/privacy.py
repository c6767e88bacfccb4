"""/privacy"""

import gzip
import json
from typing import Any

from discord import Interaction, app_commands
from discord.ext import commands

from bot.cogs.base import Cog, on_press
from bot.screens.challenges import confirmation
from bot.ui.exchange import Exchange
from bot.ui.screen import Press, Screen, Upload
from games.community.servers import KEPT_DAYS
from games.refusal import Refusal


class ExportNeedsFiles(Refusal):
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

    @on_press("privacy-forget")
    async def on_forget(self, exchange: Exchange, press: Press) -> None:
        self.presenter.naming.forget(exchange.caller.user_id)
        await self.services.privacy.forget(exchange.caller.user_id)
        await exchange.replace(Screen(exchange.say("privacy-forgotten")))


def data_file(data: dict[str, Any], limit: int) -> Upload:
    text = json.dumps(data, ensure_ascii=False, indent=1).encode()
    if len(text) <= limit:
        return Upload("gambridge-data.json", text)
    return Upload("gambridge-data.json.gz", gzip.compress(text))
