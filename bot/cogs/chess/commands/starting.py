"""/chess start, vote and resume, and the buttons that begin a game."""

from contextlib import suppress
from dataclasses import replace

import discord
from discord import Interaction, app_commands

from bot.cogs.base import choices, on_press, on_submit, suggesting
from bot.cogs.chess.commands.base import ChessPart, actor, game_id
from bot.cogs.chess.commands.threads import GameThreads, ThreadNeedsMember, thread_obstacle
from bot.cogs.chess.screens.challenges import new_or_saved_screen
from bot.cogs.chess.screens.forms import COMPUTER_GAME, FRIEND_GAME, NEW_GAME, game_form, setup_of
from bot.cogs.chess.screens.open_challenges import match_screen
from bot.connection.invite import invite_link_here
from bot.delivery.exchange import Exchange
from bot.delivery.roles import Roles
from bot.delivery.screen import Press, Screen
from bot.delivery.threads import MayNotCreateThreads, NoThreadsHere, ThreadRefused, permissions_in
from bot.widgets.clocks import clock_suggestions
from games.chess.game import Challenge, GameUpdate
from games.chess.rules.variants import RULES
from games.chess.setup import LEVELS, VOTE_SECONDS, Setup
from games.chess.store import GameIsLive
from games.core.caller import Caller
from games.core.refusal import NeedsServer, Refusal

_COLORS = choices(("white", "black", "random"))
_LEVELS = [app_commands.Choice(name=str(level), value=level) for level in LEVELS]
_FIRST_GAME = Setup("standard", level=LEVELS[0], color="white", guard=True, style="picture")


class CannotPlayBots(Refusal):
    pass


class BusyWithoutThread(Refusal):
    pass


class BusyWithoutPermission(Refusal):
    pass


class BusyWithoutMember(Refusal):
    link: str


class NobodyElseSees(Refusal):
    link: str


class OpponentCannotSee(Refusal):
    pass


class StartingCommands(GameThreads):
    @suggesting
    async def clocks(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        return clock_suggestions(exchange.say, typed)

    @app_commands.command()
    @app_commands.autocomplete(clock=clocks)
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
        guard: bool = False,
    ) -> None:
        setup = Setup(rules, fen, None, anyone, False, level, color, clock, rated, thread, guard=guard)
        await self.start_with(Exchange.of(interaction), opponent, setup)

    @app_commands.command()
    async def new(self, interaction: Interaction) -> None:
        await self.on_form(Exchange.of(interaction), NEW_GAME)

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
        await self.start_with(
            Exchange.of(interaction), None, Setup(level=level, color=color, vote_seconds=seconds)
        )

    @app_commands.command()
    @app_commands.autocomplete(game=ChessPart.saved_games)
    async def resume(self, interaction: Interaction, game: str | None = None) -> None:
        await self._resume(Exchange.of(interaction), game_id(game))

    @on_press("chess-new")
    async def on_new_game(self, exchange: Exchange, press: Press) -> None:
        await self.presenter.show(exchange, await self.services.starting.start(exchange.caller, Setup()))

    @on_press(NEW_GAME.action)
    async def on_form(self, exchange: Exchange, press: Press) -> None:
        guild_id = exchange.caller.place.guild_id
        if not guild_id and not exchange.caller.in_company:  # nobody else is here
            if press == FRIEND_GAME:
                raise NeedsServer
            press = COMPUTER_GAME
        server = await self.services.servers.settings(guild_id)
        await exchange.open(game_form(exchange.say, press, server.rules, can_rate=bool(guild_id)))

    @on_submit(NEW_GAME.action)
    async def on_form_sent(self, exchange: Exchange, press: Press) -> None:
        await self.start_with(exchange, exchange.person("opponent"), setup_of(exchange.answers))

    @on_press("chess-first")
    async def on_first_game(self, exchange: Exchange, press: Press) -> None:
        await self.start_with(exchange, None, _FIRST_GAME)

    @on_press("chess-resume")
    async def on_resume(self, exchange: Exchange, press: Press) -> None:
        await self._resume(exchange, press.id)

    @on_press("chess-rematch")
    async def on_rematch(self, exchange: Exchange, press: Press) -> None:
        caller, rematch = exchange.caller, self.services.starting.rematch
        try:
            outcome = await rematch(caller, press.id, threads=thread_obstacle(exchange) is None)
        except GameIsLive as busy:
            # With an offer standing, this was the second to ask, who accepts.
            offered = (await self.services.records.find(caller, press.id)).row.rematch_id
            if not offered:
                raise _explained(exchange, busy) from None
            await self._begin(exchange, offered, apart=True)
        else:
            await self._present(exchange, outcome, apart=True)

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
        await self.presenter.show(exchange, await self.services.starting.withdraw(actor(exchange), press.id))

    async def start_with(self, exchange: Exchange, opponent: discord.User | None, setup: Setup) -> None:
        starting, obstacle = self.services.starting, thread_obstacle(exchange, asked=setup.thread)
        if opponent and opponent == self.client.user:
            setup = replace(setup, computer=True)
        elif opponent and opponent.bot:
            raise CannotPlayBots
        elif opponent:
            setup = replace(setup, opponent=opponent.id)
        if setup.thread and obstacle:
            raise obstacle
        if exchange.forced_private and setup.mode in ("duel", "vote"):
            raise NobodyElseSees(invite_link_here(exchange.interaction))
        if setup == Setup() and (saved := await starting.saved_game(exchange.caller)):
            await exchange.send(new_or_saved_screen(await self.presenter.public_words(exchange), saved))
            return
        try:
            outcome = await starting.start(exchange.caller, setup, threads=obstacle is None)
        except GameIsLive as busy:
            raise (busy if setup.mode == "open" else _explained(exchange, busy)) from None
        await self._present(exchange, outcome)
        if setup.anyone:
            challenges, chose_side = self.services.inbox.challenges, setup.color in ("white", "black")
            caller = self._with_roles(exchange)
            if waiting := await challenges.matching(caller, outcome.game.row, chose_side=chose_side):
                await exchange.tell(match_screen(await self.presenter.private_look(exchange), waiting))

    def _with_roles(self, exchange: Exchange) -> Caller:
        """An open challenge may be in any channel that the caller sees."""
        roles = Roles(exchange.interaction, self.services.moderation.parent_of)
        return actor(exchange)._replace(role_in=roles.role_in)

    async def _present(
        self, exchange: Exchange, outcome: GameUpdate | Challenge, *, apart: bool = False
    ) -> None:
        """`apart` leaves the message whose button was pressed as it is."""
        row, terms = outcome.game.row, outcome.game.terms
        if isinstance(outcome, GameUpdate) or terms.between_people or (terms.seated and not row.level):
            await (self.presenter.post if apart else self.presenter.show)(exchange, outcome)
            return
        try:  # it waits for nothing but its thread
            await self._begin(exchange, row.id, apart=apart)
        except Exception:
            with suppress(Refusal):
                await self.services.starting.withdraw(exchange.caller, row.id)
            raise

    async def _resume(self, exchange: Exchange, wanted: int | None) -> None:
        """One player may resume a stranded game alone, but not where the other could not follow."""
        caller = actor(exchange)
        if wanted is not None:
            game = await self.services.records.find(caller, wanted)
            if game.row.state == "live":
                await self.services.places.verify(game.place)
                game = await self.services.records.find(caller, wanted)
            side = game.side_of(caller.user_id)
            moves_here = game.row.stranded and game.row.guild_id == caller.place.guild_id
            if moves_here and side is not None and not await _can_see(exchange, game.player(not side)):
                raise OpponentCannotSee
        await self.respond(exchange, await self.services.offers.resume(caller, wanted))

    async def _begin(
        self, exchange: Exchange, pending_id: int, level: int | None = None, *, apart: bool = False
    ) -> None:
        """The thread is made only now, so that a declined challenge leaves none behind."""
        starting, caller = self.services.starting, self._with_roles(exchange)
        game = await starting.acceptable(caller, pending_id, level)
        if exchange.forced_private and game.terms.between_people:
            raise NobodyElseSees(invite_link_here(exchange.interaction))
        if not game.row.wants_thread:
            try:
                started = await starting.accept(caller, pending_id, level)
            except GameIsLive as busy:
                # Where only the caller lacks the permission, the challenger may have it.
                is_barred = not isinstance(thread_obstacle(exchange), MayNotCreateThreads | None)
                if is_barred and game.row.channel_id == caller.place.channel_id:
                    raise _explained(exchange, busy) from None
            else:
                await (self.presenter.post if apart else self.respond)(exchange, started)
                return
        try:
            async with self.new_thread(exchange, game) as place:
                started = await starting.accept(caller, pending_id, level, place)
        except (NoThreadsHere, ThreadRefused, MayNotCreateThreads) as obstacle:
            if game.row.wants_thread:
                raise
            raise _busy(obstacle) from None
        say = (await self.presenter.look(game.row)).say
        note = Screen(say("thread-opened", thread=f"<#{place.channel_id}>"))
        await self.presenter.conclude(exchange, note, started, apart=apart)


async def _can_see(exchange: Exchange, user_id: int | None) -> bool:
    """True unless it is known that they cannot. A mention lets them into a private thread."""
    channel, client = exchange.interaction.channel, exchange.interaction.client
    channel_id = (
        channel.parent_id if isinstance(channel, discord.Thread) else exchange.caller.place.channel_id
    )
    allowed = await permissions_in(client, channel_id, user_id) if user_id else None
    return allowed is None or allowed.view_channel


def _explained(exchange: Exchange, busy: GameIsLive) -> Refusal:
    """In a server's channel, a thread would have been the way out."""
    if isinstance(obstacle := thread_obstacle(exchange), NoThreadsHere):
        return busy
    refusal = _busy(obstacle)
    refusal.subject = busy.subject
    return refusal


def _busy(obstacle: Refusal | None) -> Refusal:
    """The words for someone who did not ask for a thread."""
    if isinstance(obstacle, ThreadNeedsMember):
        return BusyWithoutMember(obstacle.link)
    return BusyWithoutPermission() if isinstance(obstacle, MayNotCreateThreads) else BusyWithoutThread()
