"""What the person behind an interaction may do in other channels of its server. In doubt, nothing."""

from collections.abc import Awaitable, Callable

import discord
from discord import Permissions
from discord.abc import GuildChannel

from games.core.caller import Role

_RULING = Permissions(manage_messages=True, manage_events=True, manage_threads=True)


class Roles:
    """Discord states the permissions in the interaction's own channel. The rest needs the server's cache."""

    def __init__(
        self, interaction: discord.Interaction, parent_of: Callable[[int], Awaitable[int | None]]
    ) -> None:
        assert interaction.channel
        self._held, self._parent_of, self._here = interaction.permissions, parent_of, interaction.channel.id
        self._home = (
            getattr(interaction.channel, "parent_id", None) or self._here
        )  # a thread has its permissions
        guild, user = interaction.client.get_guild(interaction.guild_id or 0), interaction.user
        home = guild.get_channel(self._home) if guild else None
        self._known = (user, home) if home and isinstance(user, discord.Member) else None

    async def role_in(self, channel_id: int | None) -> Role:
        """With None, across the server."""
        if self._held.administrator:
            return Role.MODERATOR
        if channel_id is None:
            return _role(self._across_server())
        if channel_id == self._here:
            return _role(self._held)
        if (held := self._in_channel(channel_id)) is not None:
            return _role(held) if held.view_channel else Role.OUTSIDER
        # Public threads are asked about by their channel, so this is a private one, or it is deleted.
        if parent_id := await self._parent_of(channel_id):
            held = self._in_channel(parent_id)
            return _role(held) if held and held.view_channel and held.manage_threads else Role.OUTSIDER
        is_deleted = self._known and not self._known[0].guild.get_thread(channel_id)
        return Role.MODERATOR if is_deleted and self._across_server().manage_messages else Role.OUTSIDER

    def _in_channel(self, channel_id: int) -> Permissions | None:
        if channel_id == self._home:
            return self._held
        if not self._known:
            return None
        member, _ = self._known
        if not (channel := member.guild.get_channel(channel_id)):
            return None
        _, denied = _overwritten(member, channel)
        return channel.permissions_for(member) | (self._across_server() & _RULING & ~denied)

    def _across_server(self) -> Permissions:
        """What is held here and not by an overwrite comes from a role, even one that the cache lacks."""
        if not self._known:  # only Manage Server, which no channel can grant, shows that it is not local
            return self._held if self._held.manage_guild else Permissions.none()
        member, home = self._known
        allowed, _ = _overwritten(member, home)
        return member.guild_permissions | (self._held & ~allowed)


def _overwritten(member: discord.Member, channel: GuildChannel) -> tuple[Permissions, Permissions]:
    """All that the channel allows and denies the member or any of their roles."""
    own = {member.id, *(it.id for it in member.roles)}
    allowed = denied = Permissions.none()
    for target, overwrite in channel.overwrites.items():
        if target.id in own:
            allow, deny = overwrite.pair()
            allowed, denied = allowed | allow, denied | deny
    return allowed, denied


def _role(held: Permissions) -> Role:
    return Role.MODERATOR if held.manage_messages else Role.ORGANISER if held.manage_events else Role.MEMBER
