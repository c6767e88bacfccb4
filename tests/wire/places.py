"""Where people play, and what moderators do to those places."""

from collections.abc import Sequence
from typing import Literal

from tests.wire.gateway import Gateway
from tests.wire.model import (
    ANNOUNCEMENT,
    DM,
    FORUM,
    GROUP_DM,
    GUILD_ID,
    PRIVATE_THREAD,
    TEXT,
    Channel,
    Message,
    User,
)
from tests.wire.permissions import MEMBER_PERMISSIONS
from tests.wire.world import World

Kind = Literal["text", "announcement", "forum", "thread", "private-thread", "dm", "friend-dm", "group-dm"]
Added = Literal["bot", "commands", "nothing"]
_DMS = {"dm": DM, "friend-dm": DM, "group-dm": GROUP_DM}
_CHANNELS = {"text": TEXT, "announcement": ANNOUNCEMENT, "forum": FORUM}


class Places:
    _world: World
    _gateway: Gateway

    async def channel(
        self,
        kind: Kind = "text",
        app_permissions: int = MEMBER_PERMISSIONS,
        *,
        guild_id: int = GUILD_ID,
        parent: Channel | None = None,
        people: Sequence[User] = (),
    ) -> Channel:
        """A new `guild_id` adds the bot to that server. A thread has the permissions of its `parent`.

        A forum's post is a "thread" of it.
        "dm" is with the bot. "friend-dm" and "group-dm" are among `people`, and the bot is not in them.
        """
        world = self._world
        if kind in _DMS:
            assert kind == "dm" or len(people) >= 2, f"a {kind} needs its people"
            channel = Channel(_DMS[kind], app_permissions, guild_id=0, people=tuple(people))
            channel.among_people = kind != "dm"
        elif kind not in _CHANNELS:
            parent = parent or await self.channel("text", app_permissions, guild_id=guild_id)
            thread_type = parent.public_thread_type if kind == "thread" else PRIVATE_THREAD
            channel = parent.thread(thread_type, world.snowflake())
        else:
            if guild_id not in world.guild_ids and guild_id not in world.botless:
                await self.server(guild_id, "bot")
            channel = Channel(_CHANNELS[kind], guild_id=guild_id)
            self._grant(channel, app_permissions)
        world.channels[channel.id] = channel
        if channel.guild_id:
            await self._gateway.announce_channel(_event(channel, "CREATE"), channel)
        return channel

    async def server(self, guild_id: int, added: Added) -> int:
        """A server, so far without the bot, adds it, or its commands with no bot user, or nothing."""
        world = self._world
        assert guild_id not in world.guild_ids, "the bot is in that server"
        if added != "bot":
            world.botless[guild_id] = added
            return guild_id
        world.botless.pop(guild_id, None)
        world.guild_ids.add(guild_id)
        joined = world.guild_json(guild_id)
        del joined["unavailable"]  # its absence tells an invitation from the end of an outage
        await self._gateway.announce("GUILD_CREATE", joined)
        return guild_id

    def delete_message(self, message: Message) -> None:
        self._world.delete(message)  # a bot without the message intents is not told

    async def delete_channel(self, channel: Channel, *, announce: bool = True) -> None:
        """Delete a thread, or a channel with its threads, for which Discord sends no event of their own."""
        self._world.remove_channel(channel)
        if announce:
            await self._gateway.announce_channel(_event(channel, "DELETE"), channel)

    async def archive(self, thread: Channel, *, locked: bool = False) -> None:
        """Edits now fail with 50083. A new message reopens the thread, or gets 160005 if it is locked."""
        thread.quiet_seconds = 0
        await self._gateway.set_archived(thread, True, locked)

    async def idle(self, seconds: float) -> None:
        """So long passes with no message. Each thread is archived once its own time has run."""
        for thread in [it for it in self._world.channels.values() if it.is_thread and not it.archived]:
            thread.quiet_seconds += seconds
            if thread.quiet_seconds >= thread.archive_minutes * 60:
                await self.archive(thread, locked=thread.locked)

    async def lock(self, thread: Channel, locked: bool = True) -> None:
        await self._gateway.set_archived(thread, thread.archived, locked)

    async def add_to_thread(self, thread: Channel, user: User | None = None) -> None:
        """A member adds `user`, or else the bot."""
        me = self._world.me
        thread.members.add((user or me).id)
        if (user or me) == me:
            await self._gateway.announce_channel("THREAD_CREATE", thread, member=thread.member_json(me.id))

    async def set_permissions(self, channel: Channel, app_permissions: int) -> None:
        """Change what the bot may do in a text channel and its threads."""
        for each in [channel, *self._world.threads_of(channel)]:
            self._grant(each, app_permissions)
        await self._gateway.announce_channel("CHANNEL_UPDATE", channel)

    async def overwrite(self, channel: Channel, user: User, *, allow: int = 0, deny: int = 0) -> None:
        """Change what one person may do in a text channel and its threads."""
        channel.overwrites[user.id] = allow, deny
        await self._gateway.announce_channel("CHANNEL_UPDATE", channel)

    async def remove_bot(self, guild_id: int = GUILD_ID) -> None:
        world = self._world
        world.guild_ids.remove(guild_id)
        for channel in [c for c in world.channels.values() if c.guild_id == guild_id and not c.is_thread]:
            world.remove_channel(channel)
        await self._gateway.announce("GUILD_DELETE", {"id": str(guild_id)})

    def _grant(self, channel: Channel, permissions: int) -> None:
        """Also as an overwrite, so that the bot's cache reaches the same permissions."""
        channel.app_permissions = permissions
        if permissions == MEMBER_PERMISSIONS:
            channel.overwrites.pop(self._world.me.id, None)
        else:
            allow, deny = permissions & ~MEMBER_PERMISSIONS, MEMBER_PERMISSIONS & ~permissions
            channel.overwrites[self._world.me.id] = allow, deny


def _event(channel: Channel, action: str) -> str:
    return f"{'THREAD' if channel.is_thread else 'CHANNEL'}_{action}"
