"""Handing over and erasing one person's data."""

from typing import Any

from games.core import Core
from games.events import PersonLeaving
from storage import personal_data
from storage.connection import Tx


class Privacy:
    def __init__(self, core: Core, store: object = None, bridges: object = None) -> None:
        """`store` and `bridges` are not needed: each game hears `PersonLeaving` by itself."""
        self._core = core

    async def export(self, user_id: int) -> dict[str, list[dict[str, Any]]]:
        self._core.limits.spend(user_id, "export")
        return await self._core.database.read_apart(lambda tx: personal_data.collect(tx, user_id))

    async def forget(self, user_id: int) -> None:
        """Resign, leave and erase in one transaction, then tell the opponents."""
        outbox = self._core.outbox

        def job(tx: Tx) -> list[object]:
            with outbox.noting() as posted:
                self._core.events.emit(tx, PersonLeaving(user_id))
            personal_data.erase_person(tx, user_id)
            return [news for notice in posted if (news := outbox.recall(tx, notice))]

        for news in await self._core.database.write(job):
            self._core.scheduler.announce(news)
