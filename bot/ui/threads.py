"""Making a thread for a game."""

import discord

from bot.ui.failures import code_of, is_refusal
from games.refusal import Refusal
from games.uptime import MINUTE

_TOO_MANY = (160006, 160007)
_WRONG_KIND_OF_CHANNEL = 50024
_LONGEST_NAME = 100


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


async def make_thread(client: discord.Client, channel_id: int, name: str, *, news: bool = False) -> int:
    """A public one. Raises a refusal where asking again would not help, else what discord.py raises."""
    try:
        made = await client.http.start_thread_without_message(
            channel_id, name=name[:_LONGEST_NAME], auto_archive_duration=1440, type=10 if news else 11
        )
    except discord.HTTPException as failure:
        if code_of(failure) in _TOO_MANY:
            raise TooManyThreads from failure
        if code_of(failure) == _WRONG_KIND_OF_CHANNEL:
            raise NoThreadsHere from failure
        if is_refusal(failure):
            raise ThreadRefused from failure
        raise
    return int(made["id"])


def rationed(limited: discord.RateLimited) -> ThreadsRationed:
    return ThreadsRationed(int(limited.retry_after // MINUTE) + 1)


def made_before(client: discord.Client, channel_id: int, name: str) -> int | None:
    """The bot's own open thread of that name, from a try whose answer was lost."""
    threads = getattr(client.get_channel(channel_id), "threads", ())
    wanted = name[:_LONGEST_NAME], client.user and client.user.id, False
    return next((it.id for it in threads if (it.name, it.owner_id, it.archived or it.locked) == wanted), None)
