"""The running bot's backups. They are made on a thread, from a snapshot that holds up no move."""

import asyncio
import logging
import threading
from contextlib import suppress

from games.core.play_time import HOUR
from games.services import Services
from storage.backups import Backups
from storage.db.errors import Damaged, StorageError

log = logging.getLogger(__name__)


async def keep_backing_up(backups: Backups, services: Services) -> None:
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(_keep_noting_erasures(backups, services))
        while True:
            await back_up(backups, services.time.wall(), services.time.now())
            await asyncio.sleep(HOUR)


async def back_up(backups: Backups, wall: float, play_time: float) -> None:
    stop = threading.Event()

    def work() -> None:
        if backups.is_due(wall):
            log.info("Backed up to %s", backups.make(wall, stop))
        backups.expire(wall, play_time)

    try:
        await asyncio.to_thread(work)
    except Damaged as error:
        log.error("The database is damaged, so no backup was made or removed. Restore one: %s", error)
    except (StorageError, OSError) as error:
        log.error("Backing up to %s failed, and is tried again in an hour: %s", backups.folder, error)
    finally:
        stop.set()  # the bot is stopping, or the thread is done


async def _keep_noting_erasures(backups: Backups, services: Services) -> None:
    privacy = services.privacy
    while True:
        privacy.has_erased.clear()
        try:
            await asyncio.to_thread(backups.note_erasures, await privacy.erasures())
        except (StorageError, OSError) as error:
            log.error("The list of erasures in %s could not be written: %s", backups.folder, error)
        with suppress(TimeoutError):
            async with asyncio.timeout(HOUR):
                await privacy.has_erased.wait()
