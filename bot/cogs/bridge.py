"""/bridge"""

from discord import Interaction, app_commands
from discord.ext import commands

from bot.cogs.base import Cog, on_press, suggesting
from bot.screens.bridge import bridge_screen, shared_result
from bot.ui.exchange import Exchange
from bot.ui.screen import Press
from games.bridge.rules import DOWN, LENGTHS, UP, letters_like
from games.bridge.store import BridgeUpdate, NoBridge


class BridgeCog(Cog, commands.GroupCog, group_name="bridge"):
    @suggesting
    async def lengths(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        return [(text, text) for text in map(str, LENGTHS) if text.startswith(typed.strip())]

    @suggesting
    async def directions(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        try:
            bridge = await self.services.bridges.status(exchange.caller)
            letters = bridge.letters if bridge.row.state == "live" else (UP, DOWN)
        except NoBridge:
            letters = UP, DOWN
        return [(letter, letter) for letter in letters_like(typed, letters)]

    @app_commands.command()
    @app_commands.autocomplete(length=lengths)
    async def start(self, interaction: Interaction, length: str | None = None) -> None:
        exchange = Exchange.of(interaction)
        await self._show(exchange, await self.services.bridges.start(exchange.caller, length))

    @app_commands.command()
    @app_commands.autocomplete(direction=directions)
    async def move(self, interaction: Interaction, direction: str) -> None:
        exchange = Exchange.of(interaction)
        await self._show(exchange, await self.services.bridges.move(exchange.caller, direction))

    @app_commands.command()
    async def retry(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await self._show(exchange, await self.services.bridges.retry(exchange.caller))

    @app_commands.command()
    async def quit(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await self._show(exchange, await self.services.bridges.quit(exchange.caller))

    @app_commands.command()
    async def status(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await self._show(exchange, BridgeUpdate(await self.services.bridges.status(exchange.caller)))

    @app_commands.command()
    async def daily(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await self._show(exchange, await self.services.bridges.daily(exchange.caller))

    @app_commands.command()
    @app_commands.autocomplete(length=lengths)
    async def party(self, interaction: Interaction, length: str | None = None) -> None:
        exchange = Exchange.of(interaction)
        await self._show(exchange, await self.services.bridges.parties.open(exchange.caller, length))

    @on_press("bridge-first")
    async def on_first(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.bridges.start(exchange.caller, None))

    @on_press("bridge-move")
    async def on_letter(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.bridges.move(exchange.caller, press.detail, press.ref))

    @on_press("bridge-length")
    async def on_length(self, exchange: Exchange, press: Press) -> None:
        update = await self.services.bridges.choose_length(exchange.caller, press.ref, exchange.choice)
        await self._show(exchange, update)

    @on_press("bridge-fold")
    async def on_fold(self, exchange: Exchange, press: Press) -> None:
        update = await self.services.bridges.fold(exchange.caller, press.ref, folded=press.detail == "fold")
        await self._show(exchange, update)

    @on_press("bridge-share")
    async def on_share(self, exchange: Exchange, press: Press) -> None:
        bridge = await self.services.bridges.status(exchange.caller, press.ref)
        await exchange.send(shared_result((await self.presenter.look(bridge.row)).say, bridge))

    @on_press("party-join")
    async def on_join(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.bridges.parties.join(exchange.caller, press.ref))

    @on_press("party-leave")
    async def on_leave(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.bridges.parties.leave(exchange.caller, press.ref))

    @on_press("party-begin")
    async def on_begin(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.bridges.parties.begin(exchange.caller, press.ref))

    async def _show(self, exchange: Exchange, update: BridgeUpdate) -> None:
        if update.bridge.row.mode == "daily":
            await exchange.show_privately(bridge_screen(await self.presenter.private_look(exchange), update))
        else:
            await self.presenter.show(exchange, update)
