"""A server's settings, whether the bot is in it, and the end of its data."""

import logging
from collections.abc import Iterable

from lru import LRU

from games.community.wal_cleanup import WalCleanup
from games.core.core import Core
from games.core.events import ChannelClosed, ServerAbsent, ServerReturned, SettingsChanged
from games.core.play_time import DAY, MINUTE
from storage import absences, servers
from storage.absences import ABSENCES, Absence
from storage.db.connection import Tx
from storage.personal_data import erase_server
from storage.servers import SERVERS, VISITS, Server, Visit

log = logging.getLogger(__name__)

KEPT_DAYS = 30  # of play time, after the bot is removed
ERASED = "server-erased"  # on the feed
_DEADLINE = "server"
_GAMES_PER_TRANSACTION = 50


class Servers:
    def __init__(self, core: Core) -> None:
        self._core, self._wal = core, WalCleanup(core)
        self._visited: LRU[int, None] = LRU(4096)
        self._settings: LRU[int, Server] = LRU(4096)
        self._outdated: set[int] = set()  # changed by a transaction that may not be committed yet
        self._erased: set[int] = set()  # and not used since
        self.membership_known = False
        core.events.on(ChannelClosed, self._forget_channel)
        core.scheduler.handle(_DEADLINE, self._on_deadline)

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
        self._erased.discard(guild_id)

    async def used(self, guild_id: int) -> None:
        """Someone used a command in a server that the bot is a member of."""
        if guild_id in self._erased:  # its removal could not be noticed, if it were not listed again
            await self.joined(guild_id)

    async def visited(self, guild_id: int) -> None:
        """Someone used a command in a server that the bot is not a member of.

        Discord never tells when such a server removes the commands, so only its manager erases its data.
        """
        if guild_id in self._visited:
            return

        def job(tx: Tx) -> None:
            self._join(tx, servers.settings(tx, guild_id))
            VISITS.put(tx, Visit(guild_id, self._core.time.wall()))

        await self._core.database.write(job)
        self._visited[guild_id] = None

    async def left(self, guild_id: int) -> None:
        self._visited.pop(guild_id, None)
        await self._core.database.write(lambda tx: self._leave(tx, servers.settings(tx, guild_id)))

    async def reconcile(self, guild_ids: Iterable[int]) -> None:
        """Catch up with the invitations and removals that came while the bot was off."""
        present = set(guild_ids)

        def job(tx: Tx) -> None:
            members = servers.members(tx)
            for guild_id in members - present:
                self._leave(tx, servers.settings(tx, guild_id))
            for guild_id in present - members:
                self._join(tx, servers.settings(tx, guild_id))

        await self._core.database.write(job)
        self._visited.clear()
        self.membership_known = True

    async def erase(self, guild_id: int) -> None:
        """At once. After a kill, the next run finishes it."""

        def begin(tx: Tx) -> None:
            now = self._core.time.now()
            ABSENCES.put(tx, Absence(guild_id, now, erasing=True))
            self._core.scheduler.set(tx, _DEADLINE, guild_id, now + MINUTE)

        await self._core.database.write(begin)
        await self._finish_erasing(guild_id)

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
        core, present = self._core, server._replace(left_at=None)
        SERVERS.put(tx, present)
        VISITS.delete(tx, server.id)
        if (absence := ABSENCES.get(tx, server.id)) and not absence.erasing:
            seconds = max(0, core.time.now() - absence.since)
            absences.end(tx, absence, seconds)
            core.scheduler.set(tx, _DEADLINE, server.id, None)
            core.events.emit(tx, ServerReturned(server.id, server.left_at or core.time.wall(), seconds))
            core.events.emit(tx, SettingsChanged(present))  # today's daily puzzle may be owed
            core.database.after_commit(core.scheduler.wake)

    def _leave(self, tx: Tx, server: Server) -> None:
        core = self._core
        if ABSENCES.get(tx, server.id):
            return
        SERVERS.put(tx, server._replace(left_at=core.time.wall()))
        VISITS.delete(tx, server.id)
        ABSENCES.put(tx, absence := Absence(server.id, core.time.now()))
        core.scheduler.set(tx, _DEADLINE, server.id, absence.since + KEPT_DAYS * DAY)
        core.events.emit(tx, ServerAbsent(server.id))

    async def _on_deadline(self, guild_id: int) -> None:
        def is_to_be_erased(tx: Tx) -> bool:
            absence, now = ABSENCES.get(tx, guild_id), self._core.time.now()
            due = absence.since + KEPT_DAYS * DAY if absence else None
            if absence and due and (absence.erasing or due <= now):
                if absence.erasing or self.membership_known:
                    ABSENCES.put(tx, absence._replace(erasing=True))
                    return True
                due = now + MINUTE  # the bot may have been invited back while it was off
            self._core.scheduler.set(tx, _DEADLINE, guild_id, due)
            return False

        if await self._core.database.write(is_to_be_erased):
            await self._finish_erasing(guild_id)

    async def _finish_erasing(self, guild_id: int) -> None:
        def erase_some(tx: Tx) -> bool:
            if not ABSENCES.get(tx, guild_id):  # another task has finished it
                return True
            if is_done := erase_server(tx, guild_id, _GAMES_PER_TRANSACTION):
                self._core.scheduler.set(tx, _DEADLINE, guild_id, None)
                self._wal.owe(tx)
                self._core.feed.publish(ERASED, guild_id)
            return is_done

        while not await self._core.database.write(erase_some):
            pass
        self._settings.pop(guild_id, None)
        self._visited.pop(guild_id, None)
        self._erased.add(guild_id)
        log.info("Erased server %d", guild_id)
        await self._core.database.empty_log()
