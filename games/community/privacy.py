"""Handing over and erasing one person's data."""

import asyncio
from collections.abc import Mapping
from typing import Any

from games.community.wal_cleanup import WalCleanup
from games.core.core import Core
from games.core.events import PersonLeaving
from storage import erasures, personal_data
from storage.db.connection import Tx
from storage.deadlines import HEARTBEAT
from storage.erasures import ERASURES, Erasure, fingerprint


class Privacy:
    def __init__(self, core: Core) -> None:
        self.has_erased = asyncio.Event()
        self._core, self._wal = core, WalCleanup(core)

    async def export(self, user_id: int) -> dict[str, list[dict[str, Any]]]:
        self._core.limits.spend(user_id, "export")
        return await self._core.database.read_apart(lambda tx: personal_data.collect(tx, user_id))

    async def forget(self, user_id: int) -> None:
        """Resign, leave and erase in one transaction."""

        def job(tx: Tx) -> None:
            self._erase(tx, user_id, self._core.time.wall())
            self._core.database.after_commit(self.has_erased.set)

        await self._core.database.write(job)
        await self._core.database.empty_log()

    async def erasures(self) -> dict[str, float]:
        return await self._core.database.read(erasures.everyone)

    async def forget_again(self, listed: Mapping[str, float]) -> None:
        """Whom a restored backup has brought back. Call this before the first heartbeat of a run."""

        def job(tx: Tx) -> None:
            # In a database that has run since then, the person may have come back by choice.
            beat, done = HEARTBEAT.get(tx, 1), erasures.everyone(tx)
            last_run = beat.beat_at if beat else 0
            if missed := {name: at for name, at in listed.items() if at > max(last_run, done.get(name, 0))}:
                for user_id in personal_data.everyone(tx):
                    if at := missed.get(fingerprint(user_id)):
                        self._erase(tx, user_id, at)

        if listed:
            await self._core.database.write(job)

    def _erase(self, tx: Tx, user_id: int, at: float) -> None:
        self._core.events.emit(tx, PersonLeaving(user_id))
        personal_data.erase_person(tx, user_id)
        ERASURES.put(tx, Erasure(fingerprint(user_id), at))
        self._wal.owe(tx)
