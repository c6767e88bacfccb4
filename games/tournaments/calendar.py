"""Keeping an event's entry in its server's own calendar in step with it."""

import json
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from games.chess.clock import read_clock
from games.core.core import Core
from games.core.places import TryLater
from games.core.play_time import HOUR, MINUTE
from games.tournaments.check_in import start_of
from games.tournaments.events import Rescheduled
from games.tournaments.plan import PLANNED
from storage import tournaments
from storage.db.connection import Tx
from storage.tournaments import TOURNAMENTS, TournamentRow

_DEADLINE = "tournament-calendar"
_IN_DOUBT = "?"  # Discord was asked, and may or may not have done it
_USUAL_ROUNDS, _USUAL_MOVES, _LONGEST = 5, 40, 6 * HOUR


class Slot(NamedTuple):
    starts_at: float | None  # None once it is under way
    seconds: float  # an estimate: the entry is removed when the event ends


Publish = Callable[[TournamentRow, Slot | None], Awaitable[int | None]]


class Calendar:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._publish: Publish | None = None
        core.events.on(Rescheduled, self._rescheduled)
        core.scheduler.handle(_DEADLINE, self._serve, places=4, needs_proof=False)

    def attend(self, publish: Publish) -> None:
        """`publish` makes, alters or removes the entry, and returns its id. It may be asked twice."""
        self._publish = publish

    async def recheck(self, channel_id: int) -> None:
        """Who may see that channel has changed."""

        def job(tx: Tx) -> None:
            for row in tournaments.unfinished_in(tx, channel_id):
                TOURNAMENTS.set(tx, row.id, calendar_shows=_IN_DOUBT)
                self._look_again(tx, row.id)

        await self._core.database.write(job)

    def _rescheduled(self, tx: Tx, rescheduled: Rescheduled) -> None:
        if self._publish:
            self._look_again(tx, rescheduled.row.id)

    def _look_again(self, tx: Tx, tournament_id: int) -> None:
        row = TOURNAMENTS.get(tx, tournament_id)
        is_behind = row and row.calendar_shows != _to_show(row)
        self._core.scheduler.set(tx, _DEADLINE, tournament_id, self._core.time.now() if is_behind else None)

    async def _serve(self, tournament_id: int) -> None:
        database, scheduler = self._core.database, self._core.scheduler

        def doubt(tx: Tx) -> TournamentRow | None:
            TOURNAMENTS.set(tx, tournament_id, calendar_shows=_IN_DOUBT)
            return TOURNAMENTS.get(tx, tournament_id)

        row = await database.write(doubt)
        try:
            entry_id = await self._publish(row, _slot(row)) if row and self._publish else None
        except TryLater as later:
            due = self._core.time.now() + later.seconds

            def wait(tx: Tx) -> None:
                if (now := TOURNAMENTS.get(tx, tournament_id)) and row and _to_show(now) == _to_show(row):
                    scheduler.set(tx, _DEADLINE, tournament_id, due)

            await database.write(wait)
            return

        def keep(tx: Tx) -> None:
            TOURNAMENTS.set(tx, tournament_id, calendar_id=entry_id, calendar_shows=row and _to_show(row))
            self._look_again(tx, tournament_id)

        await database.write(keep)


def _slot(row: TournamentRow) -> Slot | None:
    at = start_of(row)
    is_under_way = row.state == "running" and row.held_at is None and row.starts_at
    if not (at or is_under_way):
        return None
    clock = read_clock(row.clock)
    a_round = 2 * (clock.seconds + _USUAL_MOVES * clock.increment) + (row.pause or 0)
    rounds = row.rounds or row.wanted_rounds or _USUAL_ROUNDS
    return Slot(at, row.minutes * MINUTE if row.minutes else min(rounds * a_round, _LONGEST))


def _to_show(row: TournamentRow) -> str | None:
    slot = _slot(row)
    return json.dumps([slot, *(getattr(row, it) for it in PLANNED)]) if slot else None
