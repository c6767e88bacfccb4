"""A server whose bot knows its channels, roles and permissions. It is noon on Friday 4 October 2024."""

import re

import pytest

from tests.bot.club import ANN, BOB, MOD
from tests.bot.rough import RoughClub
from tests.wire import GUILD_ID, MEMBER_PERMISSIONS, Permission, scheduled_events

HIDDEN = 0, Permission.VIEW_CHANNEL  # as an overwrite


class Server(RoughClub):
    async def open(self, *players, by=MOD, at=None, name="Cup", **options):
        lobby = await self.do(by, "tournament create", at, name=name, **options)
        for player in players or (ANN, BOB):
            await self.do(player, "tournament join", at)
        return lobby

    async def confirmed(self, user, command, /, **options):
        return await self.tap(user, await self.do(user, command, **options), "")

    async def grant(self, permissions):
        self.granted[GUILD_ID] = MEMBER_PERMISSIONS | permissions
        await self._tell_of_roles()

    async def set_role(self, role):
        self._world.roles[role.id] = role
        await self._tell_of_roles()
        return role

    async def restricted(self, overwrites):
        channel = await self.channel()
        channel.overwrites.update(overwrites)
        await self.dispatch("CHANNEL_UPDATE", channel.json())
        return channel

    @property
    def calendar(self):
        return scheduled_events.listed(self._world, GUILD_ID)

    def events(self, columns):
        return self.sql(f"SELECT {columns} FROM tournaments ORDER BY id")

    async def _tell_of_roles(self):
        for role in self._world.guild_json(GUILD_ID)["roles"]:
            await self.dispatch("GUILD_ROLE_CREATE", {"guild_id": str(GUILD_ID), "role": role})


@pytest.fixture
async def server(tmp_path):
    async with Server(tmp_path / "games.db") as server:
        server._world.calendar_now = lambda: server.wall
        yield server
    assert not server.rejected
    assert not server.logged


def dates(message):
    return [int(it) for it in re.findall(r"<t:(\d+):F>", message.content)]
