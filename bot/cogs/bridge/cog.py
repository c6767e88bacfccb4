"""/bridge"""

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.cogs.base import Cog, on_press, suggesting
from bot.cogs.bridge.announcements import private_screen
from bot.cogs.chess.commands.starting import NobodyElseSees
from bot.connection.invite import invite_link_here
from bot.delivery.exchange import Exchange
from bot.delivery.screen import Press
from games.bridge.clues.making import Grade
from games.bridge.rules import LENGTHS
from games.bridge.store import BridgeUpdate
from games.core.caller import Ref
from games.core.refusal import Refusal
from storage.bridges import PartyMode


class CannotDuelBots(Refusal):
    pass


class BridgeCog(Cog, commands.GroupCog, group_name="bridge"):
    @suggesting
    async def lengths(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        return [(text, text) for text in map(str, LENGTHS) if text.startswith(typed.strip())]

    @suggesting
    async def directions(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        return [(it, it) for it in await self.services.bridges.suggest(exchange.caller, typed)]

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
    async def retry(self, interaction: Interaction, back: bool = False) -> None:
        exchange = Exchange.of(interaction)
        await self._show(exchange, await self.services.bridges.retry(exchange.caller, resume=back))

    @app_commands.command()
    async def quit(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await self._show(exchange, await self.services.bridges.quit(exchange.caller))

    @app_commands.command()
    async def status(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await self._show(exchange, await self.services.bridges.view(exchange.caller))

    @app_commands.command()
    async def daily(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await self._show(exchange, await self.services.bridges.daily(exchange.caller))

    @app_commands.command()
    @app_commands.autocomplete(length=lengths)
    async def party(
        self, interaction: Interaction, length: str | None = None, mode: PartyMode = "classic"
    ) -> None:
        exchange = Exchange.of(interaction)
        if exchange.forced_private:
            raise NobodyElseSees(invite_link_here(exchange.interaction))
        await self._show(exchange, await self.services.bridges.parties.open(exchange.caller, length, mode))

    @app_commands.command()
    @app_commands.autocomplete(length=lengths)
    async def clues(
        self, interaction: Interaction, length: str | None = None, grade: Grade | None = None
    ) -> None:
        exchange = Exchange.of(interaction)
        await self._show(exchange, await self.services.bridges.clues.start(exchange.caller, length, grade))

    @app_commands.command()
    @app_commands.autocomplete(length=lengths)
    async def duel(
        self,
        interaction: Interaction,
        opponent: discord.User | None = None,
        length: str | None = None,
        grade: Grade | None = None,
    ) -> None:
        exchange, person = Exchange.of(interaction), None if opponent == self.client.user else opponent
        if person and person.bot:
            raise CannotDuelBots
        if person and exchange.forced_private:
            raise NobodyElseSees(invite_link_here(exchange.interaction))
        rival = person.id if person else None
        await self._begin_duel(
            exchange, await self.services.bridges.duels.start(exchange.caller, rival, length, grade)
        )

    @on_press("bridge-first")
    async def on_first(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.bridges.start(exchange.caller, None))

    @on_press("bridge-move")
    async def on_letter(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.bridges.move(exchange.caller, press.detail, press.ref))

    @on_press("bridge-pencil")
    async def on_pencil(self, exchange: Exchange, press: Press) -> None:
        await self._show(
            exchange, await self.services.bridges.move(exchange.caller, exchange.choice, press.ref)
        )

    @on_press("bridge-length")
    async def on_length(self, exchange: Exchange, press: Press) -> None:
        update = await self.services.bridges.choose_length(exchange.caller, press.ref, exchange.choice)
        await self._show(exchange, update)

    @on_press("bridge-again")
    async def on_again(self, exchange: Exchange, press: Press) -> None:
        await self.presenter.post(exchange, await self.services.bridges.start(exchange.caller, press.detail))

    @on_press("bridge-fold")
    async def on_fold(self, exchange: Exchange, press: Press) -> None:
        update = await self.services.bridges.fold(exchange.caller, press.ref, folded=press.detail == "fold")
        await self._show(exchange, update)

    @on_press("bridge-share")
    async def on_share(self, exchange: Exchange, press: Press) -> None:
        await self.presenter.post(
            exchange, await self.services.bridges.dailies.share(exchange.caller, press.ref)
        )

    @on_press("bridge-back")
    async def on_back(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.bridges.retry(exchange.caller, press.ref, resume=True))

    @on_press("bridge-quit")
    async def on_quit(self, exchange: Exchange, press: Press) -> None:
        confirmed = press.detail == "confirmed"
        await self._show(
            exchange, await self.services.bridges.quit(exchange.caller, press.ref, confirmed=confirmed)
        )

    @on_press("bridge-show")
    async def on_show(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.bridges.view(exchange.caller, press.ref))

    @on_press("party-join")
    async def on_join(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.bridges.parties.join(exchange.caller, press.ref))

    @on_press("party-leave")
    async def on_leave(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.bridges.parties.leave(exchange.caller, press.ref))

    @on_press("party-begin")
    async def on_begin(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.bridges.parties.begin(exchange.caller, press.ref))

    @on_press("traitor-glimpse")
    async def on_glimpse(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.bridges.traitors.glimpse(exchange.caller, press.ref))

    @on_press("traitor-choose")
    async def on_choice(self, exchange: Exchange, press: Press) -> None:
        await self._show(
            exchange, await self.services.bridges.traitors.choose(exchange.caller, press.ref, press.detail)
        )

    @on_press("duel-accept")
    async def on_accept(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.bridges.duels.accept(exchange.caller, press.ref))

    @on_press("duel-pad")
    async def on_pad(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.bridges.duels.pad(exchange.caller, press.ref))

    @on_press("duel-turn")
    async def on_panel(self, exchange: Exchange, press: Press) -> None:
        await self._show(
            exchange, await self.services.bridges.duels.turn(exchange.caller, press.ref, int(press.detail))
        )

    @on_press("duel-shuffle")
    async def on_shuffle(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.bridges.duels.shuffle(exchange.caller, press.ref))

    @on_press("duel-submit")
    async def on_submit(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.bridges.duels.submit(exchange.caller, press.ref))

    @on_press("duel-rematch")
    async def on_rematch(self, exchange: Exchange, press: Press) -> None:
        await self._begin_duel(
            exchange, await self.services.bridges.duels.rematch(exchange.caller, press.ref)
        )

    async def _begin_duel(self, exchange: Exchange, update: BridgeUpdate) -> None:
        """The computer needs no asking, so the player's pad follows at once."""
        if update.is_private:
            await self._show(exchange, update)
            return
        await self.presenter.post(exchange, update)
        if update.bridge.row.state == "live":
            pad = await self.services.bridges.duels.pad(exchange.caller, Ref(update.bridge.row.id))
            await exchange.tell(private_screen(await self.presenter.private_look(exchange), pad))

    async def _show(self, exchange: Exchange, update: BridgeUpdate) -> None:
        if update.is_private:
            await exchange.show_privately(private_screen(await self.presenter.private_look(exchange), update))
        else:
            await self.presenter.show(exchange, update)
