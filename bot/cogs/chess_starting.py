"""/chess start, vote and resume, and the buttons that begin a game."""

from contextlib import suppress

import discord
from discord import Interaction, app_commands

from bot.cogs.base import choices, on_press
from bot.cogs.chess_base import ChessPart, game_id
from bot.screens.challenges import new_or_saved_screen
from bot.ui.errors import DELIVERY_FAILURES, MissingPermissions
from bot.ui.exchange import Exchange
from bot.ui.screen import Press, Screen
from bot.ui.threads import NoThreadsHere as NoThreadsHere
from bot.ui.threads import ThreadRefused, make_thread, rationed
from games.caller import Place
from games.chess.game import Challenge
from games.chess.rules.variants import RULES
from games.chess.setup import LEVELS, VOTE_SECONDS, Setup
from games.refusal import Refusal

_COLORS = choices(("white", "black", "random"))
_LEVELS = [app_commands.Choice(name=str(level), value=level) for level in LEVELS]
_THREAD_PERMISSIONS = ("view_channel", "create_public_threads", "send_messages_in_threads")


class CannotPlayBots(Refusal):
    pass


class OpponentCannotSee(Refusal):
    pass


class StartingCommands(ChessPart):
    @app_commands.command()
    @app_commands.choices(level=_LEVELS)
    @app_commands.choices(color=_COLORS, rules=choices(RULES))
    async def start(
        self,
        interaction: Interaction,
        opponent: discord.User | None = None,
        level: int | None = None,
        color: str | None = None,
        rules: str | None = None,
        clock: str | None = None,
        rated: bool = False,
        thread: bool = False,
        fen: str | None = None,
        anyone: bool = False,
    ) -> None:
        exchange = Exchange.of(interaction)
        computer = opponent is not None and opponent == self.client.user
        if opponent and opponent.bot and not computer:
            raise CannotPlayBots
        if thread:
            _thread_parent(exchange)
        person = opponent.id if opponent and not computer else None
        setup = Setup(rules, fen, person, anyone, computer, level, color, clock, rated, thread)
        if setup == Setup() and (saved := await self.services.starting.saved_game(exchange.caller)):
            await exchange.send(new_or_saved_screen(await self.presenter.public_words(exchange), saved))
            return
        started = await self.services.starting.start(exchange.caller, setup)
        if isinstance(started, Challenge) and not setup.needs_answer:
            await self._begin(exchange, started.game.row.id)
        else:
            await self.presenter.show(exchange, started)

    @app_commands.command()
    @app_commands.choices(level=_LEVELS)
    @app_commands.choices(color=_COLORS)
    async def vote(
        self,
        interaction: Interaction,
        level: int = 2,
        color: str | None = None,
        seconds: app_commands.Range[int, VOTE_SECONDS[0], VOTE_SECONDS[-1]] = 60,
    ) -> None:
        exchange, setup = Exchange.of(interaction), Setup(level=level, color=color, vote_seconds=seconds)
        await self.presenter.show(exchange, await self.services.starting.start(exchange.caller, setup))

    @app_commands.command()
    @app_commands.autocomplete(game=ChessPart.saved_games)
    async def resume(self, interaction: Interaction, game: str | None = None) -> None:
        await self._resume(Exchange.of(interaction), game_id(game))

    @on_press("chess-new")
    async def on_new_game(self, exchange: Exchange, press: Press) -> None:
        await self.presenter.show(exchange, await self.services.starting.start(exchange.caller, Setup()))

    @on_press("chess-resume")
    async def on_resume(self, exchange: Exchange, press: Press) -> None:
        await self._resume(exchange, press.id)

    @on_press("chess-rematch")
    async def on_rematch(self, exchange: Exchange, press: Press) -> None:
        await self.presenter.post(exchange, await self.services.starting.rematch(exchange.caller, press.id))

    @on_press("challenge-accept")
    async def on_accept(self, exchange: Exchange, press: Press) -> None:
        await self._begin(exchange, press.id)

    @on_press("challenge-level")
    async def on_level(self, exchange: Exchange, press: Press) -> None:
        await self._begin(exchange, press.id, int(exchange.choice))

    @on_press("challenge-decline")
    async def on_decline(self, exchange: Exchange, press: Press) -> None:
        await self.presenter.show(exchange, await self.services.starting.decline(exchange.caller, press.id))

    @on_press("challenge-withdraw")
    async def on_withdraw(self, exchange: Exchange, press: Press) -> None:
        await self.presenter.show(exchange, await self.services.starting.withdraw(exchange.caller, press.id))

    async def _resume(self, exchange: Exchange, wanted: int | None) -> None:
        """One player may resume a stranded game alone, but not where the other could not follow."""
        if wanted is not None:
            game = await self.services.records.find(exchange.caller, wanted)
            if game.row.state == "live":
                await self.services.places.verify(game.place)
                game = await self.services.records.find(exchange.caller, wanted)
            side = game.side_of(exchange.caller.user_id)
            if game.row.stranded and side is not None and not await _can_see(exchange, game.player(not side)):
                raise OpponentCannotSee
        await self.presenter.show(exchange, await self.services.agreements.resume(exchange.caller, wanted))

    async def _begin(self, exchange: Exchange, pending_id: int, level: int | None = None) -> None:
        """The thread is made only now, so that a declined challenge leaves none behind."""
        starting, caller = self.services.starting, exchange.caller
        game = await starting.acceptable(caller, pending_id, level)
        if not game.row.wants_thread:
            await self.presenter.show(exchange, await starting.accept(caller, pending_id, level))
            return
        say = (await self.presenter.look(game.row)).say
        parent = _thread_parent(exchange)
        try:
            name = say("thread-name", game=pending_id)
            thread_id = await make_thread(self.client, parent.id, name, news=parent.is_news())
        except discord.RateLimited as limited:
            raise rationed(limited) from limited
        try:
            place = Place(caller.place.guild_id, thread_id, caller.place.channel_id)
            started = await starting.accept(caller, pending_id, level, place)
        except Exception:
            with suppress(*DELIVERY_FAILURES):
                await self.client.http.edit_channel(thread_id, archived=True)  # deleting needs Manage Threads
            raise
        await self.presenter.conclude(
            exchange, Screen(say("thread-opened", thread=f"<#{thread_id}>")), started
        )


async def _can_see(exchange: Exchange, user_id: int | None) -> bool:
    """True unless it is known that they cannot. A mention lets them into a private thread."""
    channel, client = exchange.interaction.channel, exchange.interaction.client
    if isinstance(channel, discord.Thread):
        channel = channel.parent
    if user_id and isinstance(channel, discord.abc.GuildChannel) and client.get_channel(channel.id):
        with suppress(*DELIVERY_FAILURES):
            return channel.permissions_for(await channel.guild.fetch_member(user_id)).view_channel
    return True


def _thread_parent(exchange: Exchange) -> discord.TextChannel:
    channel, allowed = exchange.interaction.channel, exchange.interaction.app_permissions
    if not isinstance(channel, discord.TextChannel):
        raise NoThreadsHere
    if exchange.left_out:
        raise ThreadRefused
    if missing := [name for name in _THREAD_PERMISSIONS if not getattr(allowed, name)]:
        raise MissingPermissions(tuple(exchange.say(f"permission-{name}") for name in missing))
    return channel
