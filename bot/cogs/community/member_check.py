"""Asking Discord whether the people on a leaderboard are still members. No event tells the bot."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from contextlib import suppress
from typing import Any

import discord
from cachetools import TTLCache

from bot.connection.failures import DELIVERY_FAILURES, code_of
from games.community.members import Members
from storage.db.errors import Unavailable

_UNKNOWN_MEMBER = 10007
_ASK_AGAIN_SECONDS = 600
_DEPARTED_AT_ONCE = 3  # who may be back, and have not used the bot since


class MemberCheck:
    def __init__(
        self,
        client: discord.Client,
        members: Members,
        wall: Callable[[], float],
        in_background: Callable[[Coroutine[Any, Any, None]], None],
    ) -> None:
        self._client, self._members, self._in_background = client, members, in_background
        self._asked: TTLCache[tuple[int, int], None] = TTLCache(8192, _ASK_AGAIN_SECONDS, wall)

    async def finds_change(self, guild_id: int, shown: Iterable[int]) -> bool:
        """Whether someone has left or is back. If this is cancelled, the answers are still stored."""
        if not (guild := self._client.get_guild(guild_id)):  # only a member may ask
            return False
        departed = await self._members.longest_unasked(guild_id, _DEPARTED_AT_ONCE)
        people = [it for it in (*shown, *departed) if (guild_id, it) not in self._asked]
        if not people:
            return False
        self._asked.update({(guild_id, it): None for it in people})
        changes: list[bool] = []
        done = asyncio.Event()

        async def ask_all() -> None:
            changes.extend(await asyncio.gather(*(self._ask(guild, it) for it in people)))
            done.set()

        self._in_background(ask_all())
        await done.wait()
        return any(changes)

    async def _ask(self, guild: discord.Guild, user_id: int) -> bool:
        try:
            await guild.fetch_member(user_id)
            mark = self._members.seen
        except DELIVERY_FAILURES as failure:
            if code_of(failure) != _UNKNOWN_MEMBER:
                return False
            mark = self._members.missed
        with suppress(Unavailable):
            return await mark(guild.id, user_id)
        return False
