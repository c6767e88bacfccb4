"""`gambridge run`: the bot's process, from start to SIGTERM."""

import asyncio
import gc
import logging
import signal
from collections.abc import Iterator
from contextlib import AbstractAsyncContextManager, contextmanager, nullcontext, suppress
from pathlib import Path

import discord
from filelock import FileLock, Timeout

from bot.client import Gambridge
from bot.connection.login import DiscordUnreachable as DiscordUnreachable
from bot.connection.login import TokenMissing as TokenMissing
from bot.connection.login import TokenRejected as TokenRejected
from bot.connection.login import failures_as_refusals, require_sendable
from bot.first_run import guide
from bot.logs import set_up_logging
from bot.settings import Settings
from bot.ui.failures import NO_ACCESS
from bot.words import Words
from games.chess.engine.engines import find_stockfish
from games.refusal import Refusal
from games.services import open_services
from storage.errors import Unavailable

log = logging.getLogger(__name__)

_UNKNOWN_GUILD = 10004


class AlreadyRunning(Refusal):
    path: str


class NotInThatServer(Refusal):
    guild: str
    link: str


async def run(settings: Settings, say: Words | None = None) -> None:
    """`say` is for a host who is watching at a terminal."""
    require_sendable(settings.token)
    set_up_logging(settings.log_level, settings.token)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    stockfish, stop = find_stockfish(settings.stockfish), _stop_signal()
    with _only_bot_on(settings.database):
        async with open_services(settings.database, stockfish) as services:
            log.info("Database: %s", settings.database)
            log.info("Stockfish: %s", stockfish or "not found, so levels 4-8 and review are off")
            bot = Gambridge(services, settings.guild_id)
            if say:
                guide(say, bot)
            async with _metrics(bot, settings):
                await _serve(bot, settings, stop)
    log.info("Stopped")


def _metrics(bot: Gambridge, settings: Settings) -> AbstractAsyncContextManager[None]:
    if not settings.metrics_port:
        return nullcontext()
    from bot.metrics import serving

    return serving(bot, settings.metrics_host, settings.metrics_port)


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
    with failures_as_refusals(settings.token):
        try:
            await bot.login(settings.token)
        except (discord.Forbidden, discord.NotFound) as error:
            if settings.guild_id and error.code in (NO_ACCESS, _UNKNOWN_GUILD):
                raise NotInThatServer(str(settings.guild_id), bot.invite_link) from error
            raise
        _collect_garbage_less()
        bot.start_timekeeping()
        await bot.connect()


def _collect_garbage_less() -> None:
    gc.freeze()  # what is loaded by now stays for good
    gc.set_threshold(50_000)  # any sooner, it mostly walks answers under way and what the caches hold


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
