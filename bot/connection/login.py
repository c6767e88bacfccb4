"""Logging in, and what it means when that fails."""

import asyncio
import math
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from http import HTTPStatus
from typing import Any

import discord
from discord.http import HTTPClient

from bot.connection.certificates import certificate_refusal
from bot.connection.failures import DELIVERY_FAILURES
from bot.connection.registration import held_commands
from games.core.play_time import DAY, HOUR, MINUTE
from games.core.refusal import Refusal

_AUTHENTICATION_FAILED = 4004
_TOO_MANY_COMMANDS_TODAY = 30034
_LONGEST_REASON = 400
_CONNECTION_FAILURES = (discord.ConnectionClosed, discord.GatewayNotFound, *DELIVERY_FAILURES)
_PATIENCE_SECONDS = 30  # of a person at a terminal


class TokenMissing(Refusal):
    pass


class TokenRejected(Refusal):
    pass


class DiscordUnreachable(Refusal):
    reason: str

    passing = True  # worth trying again, unlike a wrong setting


class DiscordIsDown(Refusal):
    status: int

    passing = True


class DiscordIsRationing(Refusal):
    minutes: int

    passing = True


class CommandsRefused(Refusal):
    reason: str


class RequestRefused(Refusal):
    reason: str


def require_sendable(token: str) -> None:
    if not token:
        raise TokenMissing
    if not (token.isascii() and token.isprintable()):
        raise TokenRejected


@contextmanager
def failures_as_refusals(token: str) -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure as error:
        raise TokenRejected from error
    except _CONNECTION_FAILURES as error:
        raise certificate_refusal(error) or _meaning(error, token) from error


class Visit:
    """What can be asked of Discord before the bot runs. The answers are its JSON."""

    def __init__(self, http: HTTPClient, name: str) -> None:
        self._http, self.name = http, name

    async def application(self) -> Any:
        return await self._http.application_info()

    async def servers(self, most: int) -> list[Any]:
        return await self._http.get_guilds(most, with_counts=False)

    async def commands(self, application_id: int, guild_id: int | None) -> list[Any]:
        return await held_commands(self._http, application_id, guild_id)

    async def messages_from(self, channel_id: int, message_id: int) -> list[Any]:
        """That message, or else the next."""
        return await self._http.logs_from(channel_id, 1, after=message_id - 1)


@asynccontextmanager
async def visiting(token: str) -> AsyncIterator[Visit]:
    """With no gateway, it counts as no login and disturbs no running bot."""
    require_sendable(token)
    http = HTTPClient(asyncio.get_running_loop())
    try:
        with failures_as_refusals(token):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                yield Visit(http, (await http.static_login(token))["username"])
    finally:
        await http.close()


def _meaning(error: BaseException, token: str) -> Refusal:
    if isinstance(error, discord.GatewayNotFound):
        error = error.__cause__ or error
    reason = (str(error) or type(error).__name__).replace(token, "[token]")[:_LONGEST_REASON]
    if isinstance(error, discord.ConnectionClosed) and error.code == _AUTHENTICATION_FAILED:
        return TokenRejected()
    if isinstance(error, discord.RateLimited):
        return DiscordIsRationing(math.ceil(error.retry_after / MINUTE))
    if isinstance(error, discord.HTTPException):
        return _meaning_of_answer(error, reason)
    return DiscordUnreachable(reason)


def _meaning_of_answer(error: discord.HTTPException, reason: str) -> Refusal:
    if error.status == HTTPStatus.UNAUTHORIZED:
        return TokenRejected()
    if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return DiscordIsDown(error.status)
    if error.code == _TOO_MANY_COMMANDS_TODAY:
        return DiscordIsRationing(DAY // MINUTE)
    if error.status == HTTPStatus.TOO_MANY_REQUESTS:
        wait = error.response.headers.get("Retry-After", "")
        return DiscordIsRationing(math.ceil((int(wait) if wait.isdecimal() else HOUR) / MINUTE))
    if not error.code and error.status != HTTPStatus.BAD_REQUEST:  # a proxy or a firewall has answered
        return DiscordUnreachable(reason)
    return CommandsRefused(reason) if "/commands" in str(error.response.url) else RequestRefused(reason)
