"""What is erased stays in the database's write-ahead log until that is emptied."""

from games.core.core import Core
from storage import names
from storage.db.connection import Tx
from storage.deadlines import DEADLINES

_DEADLINE = "scrub"
_RETRY_SECONDS = 5


class WalCleanup:
    def __init__(self, core: Core) -> None:
        self._core = core
        core.scheduler.handle(_DEADLINE, lambda _: self._finish(), needs_proof=False)

    def owe(self, tx: Tx) -> None:
        """In the transaction that erases, so that neither a kill nor a long reader leaves anything behind."""
        self._core.scheduler.set(tx, _DEADLINE, 0, self._core.time.now() + _RETRY_SECONDS)

    async def _finish(self) -> None:
        database = self._core.database
        owed = await database.read(lambda tx: DEADLINES.get(tx, _DEADLINE, 0))
        if is_empty := await database.empty_log():  # so no long reader is about
            await database.write(names.rewrite)
            is_empty = await database.empty_log()

        def job(tx: Tx) -> None:
            if not is_empty:
                self.owe(tx)
            elif DEADLINES.get(tx, _DEADLINE, 0) == owed:  # else more has been erased meanwhile
                self._core.scheduler.set(tx, _DEADLINE, 0, None)

        await database.write(job)
