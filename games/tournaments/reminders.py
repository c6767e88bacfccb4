"""The call that comes 15 minutes before an event, and opens its check-in."""

import math

from games.core.core import Core
from games.core.outbox import Delivered
from games.core.play_time import MINUTE
from games.tournaments.check_in import NOTICE, start_of
from games.tournaments.events import Rescheduled
from games.tournaments.store import TournamentStore
from games.tournaments.summons import KINDS, Summoning, event_of
from storage import tournaments
from storage.db.connection import Tx
from storage.tournaments import TOURNAMENTS

_DEADLINE = "tournament-soon"


class Reminders:
    def __init__(self, core: Core, store: TournamentStore, summoning: Summoning) -> None:
        self._core, self._store, self._summoning = core, store, summoning
        core.events.on(Rescheduled, lambda tx, it: self._look(tx, it.row.id))
        core.events.on(Delivered, self._arrived)
        core.scheduler.handle(_DEADLINE, self._serve, needs_proof=False)

    async def _serve(self, tournament_id: int) -> None:
        await self._core.database.write(lambda tx: self._look(tx, tournament_id))

    def _look(self, tx: Tx, tournament_id: int) -> None:
        row, time = TOURNAMENTS.get(tx, tournament_id), self._core.time
        at = start_of(row) if row else None
        left = at - time.wall() if at else math.inf
        is_far = round(left, 0) > NOTICE
        self._core.scheduler.set(
            tx, _DEADLINE, tournament_id, time.now() + left - NOTICE if at and is_far else None
        )
        if not row:
            return
        if is_far and row.called_for and (at or row.state == "lobby"):  # a press then says nothing of now
            tournaments.undo_check_in(tx, row.id)
            self._store.changed(tx, row.id, called_for=None, call_seen=False)
        elif at and not is_far and left > 0 and row.called_for != at:
            self._store.changed(tx, row.id, called_for=at, call_seen=False)
            # A role is not called again for a delay of minutes.
            role = bool(row.role_id) and row.state == "lobby" and not row.called_for
            self._summoning.post(tx, "soon", row, role=role, at=at)

    def _arrived(self, tx: Tx, delivered: Delivered) -> None:
        notice = delivered.notice
        if notice.kind == KINDS["soon"] and (row := TOURNAMENTS.get(tx, event_of(notice))):
            at = notice.facts["at"]
            if row.called_for == at and at - self._core.time.wall() >= MINUTE:
                TOURNAMENTS.set(tx, row.id, call_seen=True)
