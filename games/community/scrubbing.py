"""What is erased stays in the database's write-ahead log until that is emptied."""

from games.core import Core
from storage.connection import Tx
from storage.deadlines import DEADLINES

_DEADLINE = "scrub"
_RETRY_SECONDS = 5


class Scrubbing:
    def __init__(self, core: Core) -> None:
        self._core = core
        core.scheduler.handle(_DEADLINE, lambda _: self._try_again(), needs_proof=False)

    def owe(self, tx: Tx) -> None:
        """In the transaction that erases, in case a kill or a long reader keeps `scrub` from its work."""
        self._core.scheduler.set(tx, _DEADLINE, 0, self._core.time.now() + _RETRY_SECONDS)

    async def scrub(self) -> None:
        await self._core.database.empty_log()

    async def _try_again(self) -> None:
        database = self._core.database
        owed = await database.read(lambda tx: DEADLINES.get(tx, _DEADLINE, 0))
        is_empty = await database.empty_log()

        def job(tx: Tx) -> None:
            if not is_empty:
                self.owe(tx)
            elif DEADLINES.get(tx, _DEADLINE, 0) == owed:  # else more has been erased meanwhile
                self._core.scheduler.set(tx, _DEADLINE, 0, None)

        await database.write(job)
