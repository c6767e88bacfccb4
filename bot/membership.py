"""Keeping the stored servers and channels in step with Discord's."""

import logging
from collections.abc import Awaitable

import discord

from games.services import Services
from storage.errors import Unavailable

log = logging.getLogger(__name__)


class Membership:
    """Discord tells each change once, so what the database cannot take now waits for `catch_up`."""

    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client, self._services = client, services
        self._servers_outdated = False
        self._deleted_channels: set[int] = set()
        self._before_gap: dict[int, list[discord.Guild]] = {}  # by shard

    async def joined(self, guild_id: int) -> None:
        await self._store_servers(self._services.servers.joined(guild_id))

    async def left(self, guild_id: int) -> None:
        await self._store_servers(self._services.servers.left(guild_id))

    async def reconcile(self) -> None:
        self._servers_outdated = False
        await self._store_servers(self._services.servers.reconcile(it.id for it in self._client.guilds))

    async def channel_deleted(self, channel_id: int) -> None:
        self._deleted_channels.discard(channel_id)
        try:
            await self._services.close_channel(channel_id)
        except Unavailable:
            self._deleted_channels.add(channel_id)

    async def catch_up(self) -> None:
        if self._servers_outdated and self._client.is_ready():
            await self.reconcile()
        for channel_id in list(self._deleted_channels):
            await self.channel_deleted(channel_id)

    def disconnected(self, shard_id: int) -> None:
        self._before_gap[shard_id] = [it for it in self._client.guilds if it.shard_id == shard_id]

    def resumed(self, shard_id: int) -> None:
        self._before_gap.pop(shard_id, None)

    def new_session(self, shard_id: int) -> None:
        """No event tells what happened in the gap, and discord.py keeps the servers that were lost in it."""
        for guild in self._before_gap.pop(shard_id, ()):
            if self._client.get_guild(guild.id) is guild:  # the others have been replaced
                self._client._connection._remove_guild(guild)
        self._servers_outdated |= self._client.is_ready()

    async def _store_servers(self, change: Awaitable[None]) -> None:
        try:
            await change
        except Unavailable as error:
            log.warning("The list of servers will be saved later: %s", error)
            self._servers_outdated = True
