"""How much is going on and waiting, for a host's monitoring. Nothing here is about a person."""

from typing import NamedTuple

from games.chess.engine.engines import Engines
from games.core.core import Core
from games.core.work_queue import Priority
from storage import monitoring
from storage.db.connection import Tx


class Stored(NamedTuple):
    live_games: dict[str, int]
    untried: monitoring.Backlog
    failed: monitoring.Backlog


class Monitoring:
    def __init__(self, core: Core, engines: Engines) -> None:
        self._database, self._engines = core.database, engines

    def engine_queue(self) -> dict[Priority, int]:
        return {priority: self._engines.waiting(priority) for priority in Priority}

    async def stored(self) -> Stored:
        def job(tx: Tx) -> Stored:
            return Stored(
                monitoring.live_games(tx), *(monitoring.backlog(tx, failed=it) for it in (False, True))
            )

        return await self._database.read(job)
