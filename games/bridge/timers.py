"""A turn's time: it starts when the turn has been shown, and its end is the mode's to play."""

from games.bridge.mode import mode_named
from games.bridge.store import DEADLINE, KIND, BridgeStore
from games.core.core import Core
from games.core.outbox import Seen
from storage.bridges import BRIDGES
from storage.db.connection import Tx


class Timers:
    def __init__(self, core: Core, store: BridgeStore) -> None:
        self._core, self._store = core, store
        core.scheduler.handle(DEADLINE, self._time_out)
        core.outbox.start_timer_with(KIND, self._start)
        core.outbox.keep_message_id(KIND, BRIDGES)

    def _start(self, tx: Tx, seen: Seen) -> None:
        bridge = self._store.readable(tx, BRIDGES.get(tx, seen.subject))
        if bridge and bridge.is_held and bridge.row.version == seen.version:
            self._store.save(tx, bridge, bridge.running(seen.at))

    async def _time_out(self, bridge_id: int) -> None:
        def job(tx: Tx) -> None:
            row = BRIDGES.get(tx, bridge_id)
            if not row or row.expires is None or row.expires > self._core.time.now():
                self._core.scheduler.set(tx, DEADLINE, bridge_id, row.expires if row else None)
                return
            bridge = self._store.load(tx, row)  # first, since the mode may be what is damaged
            self._store.tell(tx, mode_named(self._store, row.mode).time_out(tx, bridge), unasked=True)

        await self._store.write(job)
