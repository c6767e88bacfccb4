"""A turn's time: it starts when the turn has been shown, and its end is the mode's to play."""

from games.bridge.mode import mode_named
from games.bridge.store import DEADLINE, KIND, BridgeStore, BridgeUpdate
from games.core.core import Core
from games.core.outbox import Delivered
from storage.bridges import BRIDGES
from storage.db.connection import Tx


class Timers:
    def __init__(self, core: Core, store: BridgeStore) -> None:
        self._core, self._store = core, store
        core.scheduler.handle(DEADLINE, self._time_out)
        core.events.on(Delivered, self._start)

    def _start(self, tx: Tx, delivered: Delivered) -> None:
        notice = delivered.notice
        if notice.kind == KIND and notice.facts["waits"]:
            bridge = self._store.readable(tx, BRIDGES.get(tx, notice.subject))
            if bridge and bridge.is_held and bridge.row.version == notice.facts["version"]:
                self._store.save(tx, bridge, bridge.running(delivered.at))

    async def _time_out(self, bridge_id: int) -> BridgeUpdate | None:
        def job(tx: Tx) -> BridgeUpdate | None:
            row = BRIDGES.get(tx, bridge_id)
            if not row or row.expires is None or row.expires > self._core.time.now():
                self._core.scheduler.set(tx, DEADLINE, bridge_id, row.expires if row else None)
                return None
            bridge = self._store.load(tx, row)
            return self._store.tell(tx, mode_named(self._store, row.mode).time_out(tx, bridge), unasked=True)

        return await self._store.write(job)
