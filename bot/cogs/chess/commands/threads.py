"""The threads of chess games: who may have one, making it, and keeping it open."""

import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord
from discord.ext import commands

from bot.cogs.chess.commands.base import ChessPart
from bot.connection.failures import DELIVERY_FAILURES
from bot.connection.invite import invite_link_here
from bot.delivery.errors import MissingPermissions
from bot.delivery.exchange import Exchange
from bot.delivery.threads import (
    MayNotCreateThreads,
    NoThreadsHere,
    is_known_archived,
    make_thread,
    permissions_in,
    rationed,
    set_archived,
    takes_messages,
    trying_later,
)
from bot.text.chess import player_name
from games.chess.game import Game
from games.core.caller import Place
from games.core.refusal import Refusal
from storage.threads import MemberThread

_BOT_NEEDS = ("view_channel", "create_public_threads", "send_messages_in_threads")


class ThreadNeedsMember(Refusal):
    link: str


class GameThreads(ChessPart):
    async def cog_load(self) -> None:
        self.services.places.takes_messages = lambda channel_id: takes_messages(self.client, channel_id)
        self.services.seating.attend(self._unasked_thread)
        self.services.reopening.attend(self._reopen)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        state = event.data["thread_metadata"]
        if state["archived"] and not state.get("locked"):
            await self.services.reopening.archived(event.thread_id)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        """No event tells what was archived before this session."""
        for guild_id, thread_id, _ in await self.services.reopening.timed_threads():
            guild = self.client.get_guild(guild_id)
            if guild and guild.shard_id == shard_id and is_known_archived(guild, thread_id):
                await self.services.reopening.archived(thread_id)

    @asynccontextmanager
    async def new_thread(self, exchange: Exchange, game: Game) -> AsyncIterator[Place]:
        """A thread on a player's behalf, for a pending game that is begun inside this."""
        guild_id, shares = game.row.guild_id, self.services.member_threads
        member = await self._on_behalf_of(exchange, game)
        async with shares.one_more(guild_id, member) as to_archive:
            guild = self.client.get_guild(guild_id)
            try:
                for old in to_archive:
                    if not is_known_archived(guild, old):
                        await set_archived(self.client, old, True)
                thread_id = await self._make(game)
            except discord.RateLimited as limited:
                raise rationed(limited) from limited
            try:
                await shares.note(MemberThread(thread_id, guild_id, member), to_archive)
                yield Place(guild_id, thread_id, _parent(game.place))
            except Exception:
                if await shares.is_idle(thread_id):  # else an earlier press has begun the game in it
                    with suppress(*DELIVERY_FAILURES):  # deleting it would need Manage Threads
                        await set_archived(self.client, thread_id, True)
                raise

    async def _reopen(self, thread_id: int) -> None:
        with trying_later():
            await set_archived(self.client, thread_id, False)

    async def _on_behalf_of(self, exchange: Exchange, game: Game) -> int:
        """Whoever asked for the game; or if they may not create threads, whoever accepts it."""
        row, caller = game.row, exchange.caller
        if row.starter_id != caller.user_id and row.may_thread and await self._may(game, row.starter_id):
            return row.starter_id
        allowed: discord.Permissions | None = exchange.interaction.permissions
        if _parent(caller.place) != _parent(game.place):  # from the inbox
            allowed = await permissions_in(self.client, _parent(game.place), caller.user_id)
        if not (allowed and allowed.create_public_threads):
            raise MayNotCreateThreads
        return caller.user_id

    async def _unasked_thread(self, game: Game) -> int | None:
        """It counts against nobody's share: it replaces one that a moderator has closed."""
        for player in (game.row.white_id, game.row.black_id):
            if player and await self._may(game, player):
                with trying_later(), suppress(Refusal):
                    return await self._make(game)
                break
        return None

    async def _may(self, game: Game, user_id: int) -> bool:
        """True unless it is known that they may not create threads beside the game."""
        allowed = await permissions_in(self.client, _parent(game.place), user_id)
        return allowed is None or allowed.create_public_threads

    async def _make(self, game: Game) -> int:
        name, quiet = await self._name(game), game.clock.seconds if game.clock else math.inf
        return await make_thread(self.client, _parent(game.place), name, quiet, replacing=game.row.channel_id)

    async def _name(self, game: Game) -> str:
        """Its players and clock; and its number, by which a thread whose making was in doubt is found."""
        row, say = game.row, (await self.presenter.look(game.row)).say
        if game.terms.either_side:
            return say("thread-name", game=row.id)
        players = {it for it in (row.white_id, row.black_id) if it}
        names = await self.presenter.naming.names(row.guild_id, players)
        white, black = (player_name(say, row, side, names) for side in (True, False))
        return " · ".join(filter(None, (f"{white} vs {black}", row.clock, f"#{row.id}")))


def thread_obstacle(exchange: Exchange, *, asked: bool = False) -> Refusal | None:
    """Why the caller can have no thread here. Unless one is `asked` for, a public thread gets a sibling."""
    interaction, channel = exchange.interaction, exchange.interaction.channel
    if isinstance(channel, discord.Thread) and exchange.caller.place.parent_id and not asked:
        if isinstance(channel.parent, discord.ForumChannel):
            return NoThreadsHere()
    elif not isinstance(channel, discord.TextChannel):
        return NoThreadsHere()
    if exchange.left_out:
        return ThreadNeedsMember(invite_link_here(interaction))
    if missing := [name for name in _BOT_NEEDS if not getattr(interaction.app_permissions, name)]:
        return MissingPermissions(tuple(exchange.say(f"permission-{name}") for name in missing))
    return None if interaction.permissions.create_public_threads else MayNotCreateThreads()


def _parent(place: Place) -> int:
    """The channel that would hold a new thread."""
    return place.parent_id or place.channel_id
