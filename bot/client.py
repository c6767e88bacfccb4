"""The Discord client: it admits interactions, routes presses, and follows servers and channels."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

import discord
from discord import Interaction, InteractionType, app_commands
from discord.ext import commands
from lru import LRU

from bot.connection.ages import SUSPECT_SECONDS, under_way
from bot.connection.invite import invite_link
from bot.connection.pacing import LONGEST_WAIT_SECONDS, pace
from bot.connection.private_api import QuietBot
from bot.connection.pulse import Pulse
from bot.connection.registration import Leftovers, command_specs, register
from bot.delivery.errors import ErrorReporter
from bot.delivery.exchange import Exchange
from bot.delivery.presenter import Presenter
from bot.features import FEATURES
from bot.membership import Membership
from bot.router import Router
from games.core.caller import Caller
from games.core.refusal import Refusal
from games.services import Services
from storage.db.errors import Unavailable

log = logging.getLogger(__name__)

_CHORES_SECONDS = 2
_FINISH_SECONDS = 3


class Restarting(Refusal):
    pass


class Interrupted(Refusal):
    pass


class Tree(app_commands.CommandTree["Gambridge"]):
    async def interaction_check(self, interaction: Interaction["Gambridge"], /) -> bool:
        return interaction.type is InteractionType.autocomplete or await self.client.admit(interaction)

    async def on_error(
        self, interaction: Interaction["Gambridge"], error: app_commands.AppCommandError, /
    ) -> None:
        await self.client.presenter.errors.report(Exchange.of(interaction), error)


class Gambridge(QuietBot):
    def __init__(self, services: Services, guild_id: int | None = None) -> None:
        super().__init__(
            commands.when_mentioned,  # there are no text commands, and no message reaches the bot
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_WAIT_SECONDS,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        )
        pace(self)
        announcements = [kind for it in FEATURES for kind in it.announcements]
        errors = ErrorReporter([kind() for it in FEATURES for kind in it.error_contexts])
        self.services, self.presenter = services, Presenter(self, services, announcements, errors)
        self._guild_id, self._leftovers = guild_id, Leftovers(self, guild_id)
        self._membership = Membership(self, services)
        self._router = Router(services)
        self._seen: LRU[int, float] = LRU(4096)
        self._answering: set[asyncio.Task[Any]] = set()
        self._exchanges: dict[asyncio.Task[Any], Exchange] = {}  # of those, unless they are interrupted
        self._abandoned: list[Exchange] = []
        self._loops: list[asyncio.Task[None]] = []
        self._shards_online: set[int] = set()
        self._shards_resuming: set[int] = set()
        self._ages, self._pulse = self.presenter.ages, Pulse(self)
        self._stopping = False

    async def setup_hook(self) -> None:
        await self._load_cogs()
        await self.services.scheduler.restore()
        await self.services.outbox.recover()
        await register(self, command_specs(self.tree), self._guild_id)
        log.info("Invite link: %s", self.invite_link)

    @property
    def invite_link(self) -> str:
        return invite_link(self.application_id or 0)

    def arrival(self, interaction_id: int) -> float | None:
        """When a recent command or press got here, on the monotonic clock."""
        return self._seen.get(interaction_id)

    async def _load_cogs(self) -> None:
        for kind in (cog for it in FEATURES for cog in it.cogs):
            await self.add_cog(cog := kind(self, self.services, self.presenter))
            self._router.add(cog)

    def start_loops(self, *others: Coroutine[Any, Any, None]) -> None:
        """Deadlines are served, and clocks run, whenever every shard is connected and Discord answers.

        The `others` are loops that end with these.
        """
        loops = (
            self.services.scheduler.run(self._is_in_touch, self._pulse.prove),
            _keep_doing(
                self.presenter.flush, self.services.outbox.unhold_unanswered, self._membership.catch_up
            ),
            self._leftovers.keep_removing(),
            *others,
        )
        self._loops = [asyncio.create_task(loop) for loop in loops]

    def _is_in_touch(self) -> bool:
        """Before the servers are known, a deadline might be served in one that the bot is out of."""
        return len(self._shards_online) == self.shard_count and self.services.servers.membership_known

    async def admit(self, interaction: Interaction) -> bool:
        """False for an interaction that must not be acted on."""
        if interaction.id in self._seen:
            return False
        exchange, task = Exchange.of(interaction), asyncio.current_task()
        self._seen[interaction.id] = exchange.received
        assert task
        if self._stopping:
            await self.presenter.errors.report(exchange, Restarting())
            return False

        def finished(task: asyncio.Task[Any]) -> None:
            self._answering.discard(task)
            is_interrupted = self._exchanges.pop(task, None) is None
            exchange.close()
            if exchange.newest_message:
                self._ages.of(*exchange.newest_message)  # which also reveals a gateway that is always late
            if is_interrupted:
                if not exchange.is_answered:
                    self.presenter.in_background(self.presenter.errors.report(exchange, Interrupted()))
            elif not task.cancelled():
                self.presenter.answered(exchange)
            elif exchange.is_thinking:
                self._abandoned.append(exchange)

        self._answering.add(task)
        self._exchanges[task] = exchange
        task.add_done_callback(finished)
        if not await self._is_in_time(exchange):
            log.info("Dropped an interaction that had expired")
            return False
        await self.presenter.surge.arrive()
        with suppress(Unavailable):  # the command will meet that too, and say so
            exchange.adopt(await self.services.preferences.of(interaction.user.id))
        exchange.naming = self.presenter.naming
        exchange.naming.notice(interaction)
        self._leftovers.notice(interaction)
        await self._membership.notice(exchange, servers_known=self._shard_of(exchange) in self._shards_online)
        return True

    def interrupt(self, is_meant: Callable[[Caller], bool]) -> None:
        """Stop other commands under way, which would store again what is about to be erased."""
        for task, exchange in list(self._exchanges.items()):
            if is_meant(exchange.caller) and task is not asyncio.current_task():
                del self._exchanges[task]
                task.cancel()

    async def _is_in_time(self, exchange: Exchange) -> bool:
        """Its sender was told "did not respond" and may have tried again. No clock can prove that, so ask."""
        interaction_id = exchange.interaction.id
        age = self._ages.of(interaction_id, exchange.received)
        now = self.services.time.now()
        if age < SUSPECT_SECONDS and self._shard_of(exchange) not in self._shards_resuming:
            exchange.watch(age)
        elif not await self._pulse.settle(exchange.acknowledge()):
            self.services.scheduler.give_time_back()
            return False
        elif age >= SUSPECT_SECONDS:
            self._ages.correct(interaction_id, exchange.received)
        exchange.caller = exchange.caller._replace(sent_at=now - under_way(age))
        return True

    def _shard_of(self, exchange: Exchange) -> int:
        return (exchange.caller.place.guild_id >> 22) % (self.shard_count or 1)

    async def on_interaction(self, interaction: Interaction) -> None:
        """Commands are the tree's business."""
        if interaction.custom_id is None or not await self.admit(interaction):
            return
        exchange = Exchange.of(interaction)
        try:
            await self._router.route(exchange, interaction.custom_id)
        except Exception as error:
            await self.presenter.errors.report(exchange, error)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_online.add(shard_id)
        self._shards_resuming.discard(shard_id)
        if len(self._shards_online) == self.shard_count and not self.services.servers.membership_known:
            await self._membership.reconcile()  # each shard has listed its servers, seconds before `on_ready`
        self.services.scheduler.wake()

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._membership.resumed(shard_id)
        await self.on_shard_connect(shard_id)

    async def on_shard_ready(self, shard_id: int) -> None:
        if shard_id in self._shards_online:  # else it is the session before the gap that has got ready
            self._membership.new_session(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_online.discard(shard_id)
        self._shards_resuming.add(shard_id)
        self.services.scheduler.wake()
        self._membership.disconnected(shard_id)

    async def on_ready(self) -> None:
        await self._membership.reconcile()
        log.info("Ready: %d servers on %s shards", len(self.guilds), self.shard_count)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._membership.joined(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._membership.left(guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._membership.channel_deleted(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._membership.channel_deleted(event.thread_id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self._membership.thread_locked(event.thread_id)

    async def close(self) -> None:
        """Answer what was begun, briefly, and then hang up."""
        self._stopping = True
        await _cancel(self._loops)
        if unfinished := self._answering | self.presenter.background:
            await asyncio.wait(unfinished, timeout=_FINISH_SECONDS)
            await _cancel([*self._answering, *self.presenter.background])
        await self._apologise()
        await self.presenter.flush()
        await super().close()

    async def _apologise(self) -> None:
        abandoned, self._abandoned = self._abandoned, []
        with suppress(TimeoutError):
            async with asyncio.timeout(_FINISH_SECONDS):
                await asyncio.gather(
                    *(self.presenter.errors.report(exchange, Restarting()) for exchange in abandoned)
                )


async def _keep_doing(*chores: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(_CHORES_SECONDS)
        for chore in chores:
            try:
                await chore()
            except Unavailable:  # the scheduler reports that
                continue
            except Exception:
                log.exception("A chore failed")


async def _cancel(tasks: list[asyncio.Task[Any]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
