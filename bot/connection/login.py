"""Logging in, and what it means when that fails."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import discord
from discord.http import HTTPClient

from bot.ui.failures import DELIVERY_FAILURES
from games.refusal import Refusal

_UNAUTHORIZED, _AUTHENTICATION_FAILED = 401, 4004
_CONNECTION_FAILURES = (discord.ConnectionClosed, discord.GatewayNotFound, *DELIVERY_FAILURES)
_PATIENCE_SECONDS = 30  # of a person at a terminal


class TokenMissing(Refusal):
    pass


class TokenRejected(Refusal):
    pass


class DiscordUnreachable(Refusal):
    reason: str

    passing = True  # worth trying again, unlike a wrong setting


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
        if _is_about_the_token(error):
            raise TokenRejected from error
        reason = str(error) or type(error).__name__
        raise DiscordUnreachable(reason.replace(token, "[token]")[:200]) from error


@asynccontextmanager
async def visiting(token: str) -> AsyncIterator[tuple[HTTPClient, str]]:
    """The REST API and the bot's name. With no gateway, it counts as no login and disturbs no running bot."""
    require_sendable(token)
    http = HTTPClient(asyncio.get_running_loop())
    try:
        with failures_as_refusals(token):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                yield http, (await http.static_login(token))["username"]
    finally:
        await http.close()


def _is_about_the_token(error: BaseException | None) -> bool:
    if isinstance(error, discord.GatewayNotFound):
        error = error.__cause__
    if isinstance(error, discord.ConnectionClosed):
        return error.code == _AUTHENTICATION_FAILED
    return isinstance(error, discord.HTTPException) and error.status == _UNAUTHORIZED
