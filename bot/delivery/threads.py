"""Making, archiving and reopening the threads of games."""

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import discord

from bot.connection.failures import DELIVERY_FAILURES, code_of, is_refusal
from bot.connection.private_api import archive_thread
from games.core.places import TryLater
from games.core.play_time import MINUTE
from games.core.refusal import Refusal

_TOO_MANY = (160006, 160007)
_LONGEST_NAME = 100
_RETRY_SECONDS, _FULL_SERVER_SECONDS = 5, 10 * MINUTE
_ARCHIVE_MINUTES = (1440, 4320, 10080)  # Discord's choices, from a day up


class NoThreadsHere(Refusal):
    pass


class ThreadRefused(Refusal):
    pass


class MayNotCreateThreads(Refusal):
    pass


class TooManyThreads(Refusal):
    pass


class ThreadsRationed(Refusal):
    minutes: int


async def make_thread(
    client: discord.Client, channel_id: int, name: str, quiet_seconds: float = math.inf, *, replacing: int = 0
) -> int:
    """A public one, which stays open through `quiet_seconds` with no message if Discord allows that long.

    Raises a refusal where asking again would not help, else what discord.py raises.
    """
    name = name[:_LONGEST_NAME]
    minutes: Any = next((it for it in _ARCHIVE_MINUTES if it * MINUTE > quiet_seconds), _ARCHIVE_MINUTES[-1])
    try:
        parent = client.get_channel(channel_id) or await client.fetch_channel(channel_id)
        if not isinstance(parent, discord.TextChannel):
            raise NoThreadsHere
        for thread in parent.threads:  # the answer to an earlier try may have been lost
            is_own = (
                client.user and thread.owner_id == client.user.id and not (thread.archived or thread.locked)
            )
            if is_own and thread.name == name and thread.id != replacing:
                return thread.id
        kind: Any = discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
        made = await parent.create_thread(name=name, auto_archive_duration=minutes, type=kind)
    except discord.HTTPException as failure:
        if code_of(failure) in _TOO_MANY:
            raise TooManyThreads from failure
        if is_refusal(failure):
            raise ThreadRefused from failure
        raise
    return made.id


@contextmanager
def trying_later() -> Iterator[None]:
    """For work that no person is waiting on."""
    try:
        yield
    except discord.RateLimited as limited:
        raise TryLater(limited.retry_after) from limited
    except DELIVERY_FAILURES as failure:
        raise TryLater(_FULL_SERVER_SECONDS if code_of(failure) in _TOO_MANY else _RETRY_SECONDS) from failure


def rationed(limited: discord.RateLimited) -> ThreadsRationed:
    return ThreadsRationed(int(limited.retry_after // MINUTE) + 1)


async def set_archived(client: discord.Client, thread_id: int, archived: bool) -> None:
    """Raises only where asking again may help: not for a thread that is gone, locked or so already."""
    try:
        await archive_thread(client, thread_id, archived)
    except discord.HTTPException as failure:
        if not is_refusal(failure) or code_of(failure) in _TOO_MANY:
            raise


def is_known_archived(guild: discord.Guild | None, thread_id: int) -> bool:
    """Or deleted. Discord lists a server's open public threads, and tells of every change."""
    return bool(guild and not guild.unavailable and not guild.get_thread(thread_id))


async def permissions_in(client: discord.Client, channel_id: int, user_id: int) -> discord.Permissions | None:
    """What a member may do in a server's channel, if that can be learnt."""
    if isinstance(channel := client.get_channel(channel_id), discord.abc.GuildChannel):
        with suppress(*DELIVERY_FAILURES):
            return channel.permissions_for(await channel.guild.fetch_member(user_id))
    return None


async def takes_messages(client: discord.Client, channel_id: int) -> bool:
    """Whether a thread's parent is known to. A forum holds only threads."""
    with suppress(*DELIVERY_FAILURES):
        channel = client.get_channel(channel_id) or await client.fetch_channel(channel_id)
        return isinstance(channel, discord.TextChannel)
    return False
