"""A server's settings, and the end of its data after the bot is removed."""

import logging
from collections.abc import Iterable
from typing import NamedTuple

from cachetools import LRUCache

from games.core import Core
from games.events import ChannelClosed, ServerLeft
from games.recent import Recent
from games.uptime import DAY, HOUR, MINUTE
from storage import servers
from storage.connection import Tx
from storage.personal_data import erase_server
from storage.servers import SERVERS, VISITS, Server, Visit

log = logging.getLogger(__name__)

KEPT_DAYS = 30
_DEADLINE = "server"
_GAMES_PER_TRANSACTION = 50


class SettingsChanged(NamedTuple):
    server: Server  # as it is now


class Servers:
    def __init__(self, core: Core, agreements: object = None) -> None:
        """`agreements` is not needed: each game hears `ServerLeft` by itself."""
        self._core = core
        self._visited: LRUCache[int, float] = LRUCache(4096)
        self._settings: Recent[int, Server] = Recent(4096)
        self._outdated: set[int] = set()  # changed by a transaction that may not be committed yet
        self._membership_known = False
        core.events.on(ChannelClosed, self._forget_channel)
        core.scheduler.handle(_DEADLINE, self._erase)

    async def settings(self, guild_id: int) -> Server:
        if guild_id in self._outdated:
            # The writer takes its jobs in order, so this one sees the change.
            self._settings[guild_id] = await self._core.database.write(lambda tx: self._reread(tx, guild_id))
        if found := self._settings.get(guild_id):
            return found
        stored = await self._core.database.read(lambda tx: servers.settings(tx, guild_id))
        return self._settings.setdefault(guild_id, stored)

    async def change(self, guild_id: int, **changes: str | int | None) -> Server:
        def job(tx: Tx) -> Server:
            changed = servers.settings(tx, guild_id)._replace(**changes)  # type: ignore[arg-type]
            self._store(tx, changed)
            return changed

        self._settings[guild_id] = changed = await self._core.database.write(job)
        return changed

    async def joined(self, guild_id: int) -> None:
        await self._core.database.write(lambda tx: self._join(tx, servers.settings(tx, guild_id)))

    async def visited(self, guild_id: int) -> None:
        """Someone used a command in a server that the bot is not a member of.

        Discord never tells when such a server removes the commands, so its data is kept from the last use.
        """
        wall = self._core.time.wall()
        if 0 <= wall - self._visited.get(guild_id, -HOUR) < HOUR:
            return

        def job(tx: Tx) -> None:
            SERVERS.put(tx, servers.settings(tx, guild_id)._replace(left_at=None))
            VISITS.put(tx, Visit(guild_id, wall))
            self._erase_after(tx, guild_id, wall)

        await self._core.database.write(job)
        self._visited[guild_id] = wall

    async def left(self, guild_id: int) -> None:
        self._visited.pop(guild_id, None)
        await self._core.database.write(lambda tx: self._leave(tx, servers.settings(tx, guild_id)))

    async def reconcile(self, guild_ids: Iterable[int]) -> None:
        """Catch up with the invitations and removals that came while the bot was off."""
        present = set(guild_ids)

        def job(tx: Tx) -> None:
            known = {server.id: server for server in servers.known(tx)}
            for guild_id in known.keys() - present:
                if visit := VISITS.get(tx, guild_id):
                    self._erase_after(tx, guild_id, visit.visited_at)
                else:
                    self._leave(tx, known[guild_id])
            for guild_id in present:
                if guild_id not in known or known[guild_id].left_at is not None or VISITS.get(tx, guild_id):
                    self._join(tx, known.get(guild_id) or Server(guild_id))

        await self._core.database.write(job)
        self._membership_known = True

    def _store(self, tx: Tx, server: Server) -> None:
        SERVERS.put(tx, server)
        self._core.events.emit(tx, SettingsChanged(server))

    def _reread(self, tx: Tx, guild_id: int) -> Server:
        self._outdated.discard(guild_id)
        return servers.settings(tx, guild_id)

    def _forget_channel(self, tx: Tx, closed: ChannelClosed) -> None:
        for server in servers.posting_in(tx, closed.channel_id):
            if server.log_channel_id == closed.channel_id:
                server = server._replace(log_channel_id=None)
            if server.daily_channel_id == closed.channel_id:
                server = server._replace(daily_channel_id=None)
            self._store(tx, server)
            self._outdated.add(server.id)

    def _join(self, tx: Tx, server: Server) -> None:
        SERVERS.put(tx, server._replace(left_at=None))
        VISITS.delete(tx, server.id)
        self._core.scheduler.set(tx, _DEADLINE, server.id, None)

    def _leave(self, tx: Tx, server: Server) -> None:
        left_at = server.left_at or self._core.time.wall()
        SERVERS.put(tx, server._replace(left_at=left_at))
        VISITS.delete(tx, server.id)
        self._core.events.emit(tx, ServerLeft(server.id))
        self._erase_after(tx, server.id, left_at)

    def _erase_after(self, tx: Tx, guild_id: int, last_seen: float) -> None:
        # Calendar days: unlike a player's clock, this wait is not lengthened by downtime.
        time = self._core.time
        due = time.now() + last_seen + KEPT_DAYS * DAY - time.wall()
        self._core.scheduler.set(tx, _DEADLINE, guild_id, due)

    async def _erase(self, guild_id: int) -> None:
        scheduler = self._core.scheduler

        def job(tx: Tx) -> None:
            visit = VISITS.get(tx, guild_id)
            if not self._membership_known:  # the bot may have been invited back while it was off
                scheduler.set(tx, _DEADLINE, guild_id, self._core.time.now() + MINUTE)
            elif servers.settings(tx, guild_id).left_at is None and not visit:
                scheduler.set(tx, _DEADLINE, guild_id, None)
            elif visit and self._core.time.wall() < visit.visited_at + KEPT_DAYS * DAY:
                self._erase_after(tx, guild_id, visit.visited_at)  # used again since this was due
            elif erase_server(tx, guild_id, _GAMES_PER_TRANSACTION):
                scheduler.set(tx, _DEADLINE, guild_id, None)
                log.info("Erased server %d, %d days after leaving it", guild_id, KEPT_DAYS)

        await self._core.database.write(job)
        self._settings.pop(guild_id, None)
