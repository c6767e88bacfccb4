"""Erasing one's data gives no second try at what everybody gets once.

Nothing that names the person is kept. Each contest deals all accounts afresh into 1,024 lots, and remembers
for a few days which lots have had their try. The price is that a stranger in the same lot loses theirs.
"""

from hashlib import sha256

from games.core.core import Core
from games.core.play_time import DAY
from storage import spent_tries
from storage.db.connection import Tx
from storage.spent_tries import SPENT_TRIES, SpentTry

_LOTS = 1024
_KEPT_SECONDS = 3 * DAY  # for so long, a date's puzzle is some server's current one


class SpentTries:
    """Of one kind of contest. `which` tells those of that kind apart."""

    def __init__(self, core: Core, kind: str) -> None:
        self._core, self._kind, self._deadline = core, kind, f"spent-{kind}"
        core.scheduler.handle(self._deadline, self._drop, needs_proof=False)

    def note(self, tx: Tx, user_id: int, *which: int) -> None:
        if not self.has(tx, user_id, *which):
            spent = SPENT_TRIES.add(tx, SpentTry(0, *self._lot(user_id, which)))
            self._core.scheduler.set(tx, self._deadline, spent.id, self._core.time.now() + _KEPT_SECONDS)

    def has(self, tx: Tx, user_id: int, *which: int) -> bool:
        return spent_tries.exists(tx, *self._lot(user_id, which))

    def _lot(self, user_id: int, which: tuple[int, ...]) -> tuple[str, int]:
        contest = " ".join(map(str, (self._kind, *which)))
        return contest, int.from_bytes(sha256(f"{contest}:{user_id}".encode()).digest()) % _LOTS

    async def _drop(self, spent_id: int) -> None:
        def job(tx: Tx) -> None:
            SPENT_TRIES.delete(tx, spent_id)
            self._core.scheduler.set(tx, self._deadline, spent_id, None)

        await self._core.database.write(job)
