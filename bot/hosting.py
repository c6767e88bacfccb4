"""`gambridge run`: the bot's process, from start to SIGTERM."""

import asyncio
import gc
import logging
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import discord
from filelock import FileLock, Timeout

from bot.client import Gambridge
from bot.logs import set_up_logging
from bot.settings import Settings
from bot.ui.errors import DELIVERY_FAILURES
from games.chess.engine.engines import find_stockfish
from games.refusal import Refusal
from games.services import open_services
from storage.errors import Unavailable

log = logging.getLogger(__name__)

_UNAUTHORIZED, _AUTHENTICATION_FAILED = 401, 4004
_CONNECTION_FAILURES = (discord.ConnectionClosed, discord.GatewayNotFound, *DELIVERY_FAILURES)


class TokenMissing(Refusal):
    pass


class TokenRejected(Refusal):
    pass


class AlreadyRunning(Refusal):
    path: str


class NotInThatServer(Refusal):
    guild: str
    link: str


class DiscordUnreachable(Refusal):
    reason: str

    passing = True  # worth trying again, unlike a wrong setting


async def run(settings: Settings) -> None:
    if not settings.token:
        raise TokenMissing
    if not (settings.token.isascii() and settings.token.isprintable()):
        raise TokenRejected
    set_up_logging(settings.log_level, settings.token)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    stockfish, stop = find_stockfish(settings.stockfish), _stop_signal()
    with _only_bot_on(settings.database):
        async with open_services(settings.database, stockfish) as services:
            log.info("Database: %s", settings.database)
            log.info("Stockfish: %s", stockfish or "not found, so levels 4-8 and review are off")
            await _serve(Gambridge(services, settings.guild_id), settings, stop)
    log.info("Stopped")


def _stop_signal() -> asyncio.Event:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels this task instead
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


async def _serve(bot: Gambridge, settings: Settings, stop: asyncio.Event) -> None:
    async with bot:
        tasks: list[asyncio.Task[object]] = [
            asyncio.create_task(_connect(bot, settings)),
            asyncio.create_task(stop.wait()),
        ]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            # Before the bot closes, or a start-up under way would open what is being closed.
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await bot.close()
    for task in done:
        task.result()


async def _connect(bot: Gambridge, settings: Settings) -> None:
    try:
        await bot.login(settings.token)
        _collect_garbage_less()
        bot.start_timekeeping()
        await bot.connect()
    except discord.LoginFailure as error:
        raise TokenRejected from error
    except _CONNECTION_FAILURES as error:
        if _is_about_the_token(error):
            raise TokenRejected from error
        if isinstance(error, discord.Forbidden | discord.NotFound) and settings.guild_id:
            raise NotInThatServer(str(settings.guild_id), bot.invite_link) from error
        raise DiscordUnreachable(str(error).replace(settings.token, "[token]")[:200]) from error


def _collect_garbage_less() -> None:
    gc.freeze()  # what is loaded by now stays for good
    gc.set_threshold(10_000)  # at the default 700, most of what is walked belongs to answers under way


def _is_about_the_token(error: BaseException | None) -> bool:
    if isinstance(error, discord.GatewayNotFound):
        error = error.__cause__
    if isinstance(error, discord.ConnectionClosed):
        return error.code == _AUTHENTICATION_FAILED
    return isinstance(error, discord.HTTPException) and error.status == _UNAUTHORIZED


@contextmanager
def _only_bot_on(database: Path) -> Iterator[None]:
    """The system releases the lock however the process ends."""
    lock = FileLock(f"{database.resolve()}.lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise AlreadyRunning(str(database)) from None
    except OSError as error:
        raise Unavailable(str(error)) from error
    try:
        yield
    finally:
        lock.release()
