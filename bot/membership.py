"""Keeping the stored servers and channels in step with Discord's."""

import logging
from collections.abc import Awaitable
from contextlib import suppress

import discord

from bot.connection.failures import UNKNOWN_CHANNEL, is_refusal
from bot.connection.private_api import forget_guild
from bot.delivery.exchange import Exchange
from games.core.caller import Place
from games.core.places import PlaceState
from games.services import Services
from storage.db.errors import Unavailable
from storage.threads import Thread

log = logging.getLogger(__name__)


class Membership:
    """Discord tells each change once, so what the database cannot take now waits for `catch_up`."""

    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client, self._services = client, services
        self._servers_outdated = False
        self._closed_channels: dict[int, bool] = {}  # and whether each was deleted
        services.places.inspect = self._inspect
        self._before_gap: dict[int, list[discord.Guild]] = {}  # by shard

    async def notice(self, exchange: Exchange, *, servers_known: bool) -> None:
        """What an interaction tells of its place."""
        guild_id, channel = exchange.caller.place.guild_id, exchange.interaction.channel
        guild = self._client.get_guild(guild_id)
        with suppress(Unavailable):  # the next interaction tells it again
            await self._services.standings.members.seen(guild_id, exchange.caller.user_id)
            if guild_id and servers_known and not guild:
                exchange.left_out = True
                await self._services.servers.visited(guild_id)
            elif guild:
                await self._services.servers.used(guild_id)
            if isinstance(channel, discord.Thread):
                if guild and not guild.unavailable and channel.is_private():
                    exchange.left_out = not guild.get_thread(channel.id)
                await self._services.places.note_thread(Thread(channel.id, channel.parent_id, guild_id))

    async def joined(self, guild_id: int) -> None:
        await self._store_servers(self._services.servers.joined(guild_id))

    async def left(self, guild_id: int) -> None:
        await self._store_servers(self._services.servers.left(guild_id))

    async def reconcile(self) -> None:
        self._servers_outdated = False
        await self._store_servers(self._services.servers.reconcile(it.id for it in self._client.guilds))

    async def channel_deleted(self, channel_id: int) -> None:
        await self._close(channel_id, deleted=True)

    async def thread_locked(self, thread_id: int) -> None:
        await self._close(thread_id, deleted=False)

    async def catch_up(self) -> None:
        if self._servers_outdated and self._client.is_ready():
            await self.reconcile()
        for channel_id, deleted in list(self._closed_channels.items()):
            await self._close(channel_id, deleted=deleted)

    def disconnected(self, shard_id: int) -> None:
        self._before_gap[shard_id] = [it for it in self._client.guilds if it.shard_id == shard_id]

    def resumed(self, shard_id: int) -> None:
        self._before_gap.pop(shard_id, None)

    def new_session(self, shard_id: int) -> None:
        """No event tells what happened in the gap, and discord.py keeps the servers that were lost in it."""
        for guild in self._before_gap.pop(shard_id, ()):
            if self._client.get_guild(guild.id) is guild:  # the others have been replaced
                forget_guild(self._client, guild)
        self._servers_outdated |= self._client.is_ready()

    async def _inspect(self, place: Place) -> PlaceState:
        guild = self._client.get_guild(place.guild_id)
        if not guild:
            return "open"  # the bot cannot look
        try:  # Discord tells of every channel, but of a thread only while the bot can enter it
            found = guild.get_channel(place.channel_id) or await guild.fetch_channel(place.channel_id)
        except discord.HTTPException as failure:
            if not is_refusal(failure):
                raise
            return "deleted" if failure.code == UNKNOWN_CHANNEL else "open"
        return "locked" if isinstance(found, discord.Thread) and found.locked else "open"

    async def _close(self, channel_id: int, *, deleted: bool) -> None:
        self._closed_channels.pop(channel_id, None)
        try:
            await self._services.places.close(channel_id, deleted=deleted)
        except Unavailable:
            self._closed_channels[channel_id] = deleted

    async def _store_servers(self, change: Awaitable[None]) -> None:
        try:
            await change
        except Unavailable as error:
            log.warning("The list of servers will be saved later: %s", error)
            self._servers_outdated = True
