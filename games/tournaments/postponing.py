"""An event does not go on at whatever hour the bot comes back: it is put on hold, and its organiser asked."""

import math

from games.chess.game import GameUpdate
from games.chess.store import GameStore
from games.core.core import Core
from games.core.events import ServerReturned
from games.core.play_time import DAY, HOUR, MINUTE
from games.core.refusal import Refusal
from games.tournaments import series
from games.tournaments.check_in import SHORTEST_CHECK_IN, start_of, unconfirmed
from games.tournaments.events import Rescheduled
from games.tournaments.results import Results
from games.tournaments.store import TournamentStore, postponement_notice, require_unfinished, row_of
from games.tournaments.times import next_day, next_week
from games.tournaments.tournament import NOT_HELD, Postponement, Tournament, grace_seconds
from storage import servers, tournaments
from storage.absences import ABSENCES
from storage.db.connection import Tx
from storage.tournaments import TournamentRow

_PATIENCE = 10 * MINUTE  # how long players are taken to wait for the bot
_OVERNIGHT = 12 * HOUR  # with so long for a move, any hour will do
_LONGEST_HOLD = 7 * DAY


class NotOnHold(Refusal):
    pass


class Postponing:
    def __init__(self, core: Core, store: TournamentStore, games: GameStore, results: Results) -> None:
        self._core, self._store, self._games, self._results = core, store, games, results
        core.time.after_downtime.append(self._after_downtime)
        core.events.on(ServerReturned, self._after_absence)

    def postpone(self, tx: Tx, row: TournamentRow, delay: str) -> Postponement:
        """By an `hour`, or to the event's own hour on the next `day` or in the next `week`."""
        if require_unfinished(row).held_at is None:
            raise NotOnHold
        wall, zone = self._core.time.wall(), servers.settings(tx, row.guild_id).timezone
        following = {"day": next_day, "week": next_week}.get(delay)
        usual = row.starts_at or row.started_at or wall
        at = following(usual, wall, zone, row.local_start) if following else wall + HOUR
        return Postponement(self._store.load(tx, self.move(tx, row, at, answering=True)))

    def move(self, tx: Tx, row: TournamentRow, at: float, *, answering: bool = False) -> TournamentRow:
        """Give an event that is on hold its new time."""
        row = self._store.changed(tx, row.id, postponed_to=at)
        self._core.outbox.post(tx, postponement_notice(row), answering=answering)
        self._core.events.emit(tx, Rescheduled(row))
        return row

    def resume(self, tx: Tx, row: TournamentRow) -> None:
        """One that had begun. Its boards are called again, and an arena gets back the time it had."""
        now = self._core.time.now()
        if row.format == "arena":
            due: float | None = now + (row.due or 0) - (row.held_at or now)
        else:
            due = None if tournaments.open_pairings(tx, row.id) else now
        self._core.events.emit(tx, Rescheduled(self._store.changed(tx, row.id, due=due, **NOT_HELD)))

    def _after_downtime(self, tx: Tx, downtime: float) -> None:
        for row in tournaments.unfinished(tx):
            if not ABSENCES.get(tx, row.guild_id):
                self._come_back(tx, row, downtime)

    def _after_absence(self, tx: Tx, returned: ServerReturned) -> None:
        for row in tournaments.unfinished_on(tx, returned.guild_id):
            self._come_back(tx, row, self._core.time.wall() - returned.left_at)

    def _come_back(self, tx: Tx, row: TournamentRow, downtime: float) -> None:
        if row.state == "running" and row.held_at is None:
            if downtime > _patience(row):
                self._interrupt(tx, self._store.load(tx, row), downtime)
        elif starts_at := start_of(row):
            time = self._core.time
            if time.wall() - starts_at > _patience(row):
                self._hold(tx, row)
            elif self._cut_check_in_short(tx, row, starts_at, downtime):
                at = time.wall() + SHORTEST_CHECK_IN
                self._store.changed(tx, row.id, held_at=row.held_at or time.now(), postponed_to=at)
            else:
                self._store.wake(tx, row.id)
        self._core.events.emit(tx, Rescheduled(row_of(tx, row.id)))

    def _cut_check_in_short(self, tx: Tx, row: TournamentRow, starts_at: float, downtime: float) -> bool:
        is_near = starts_at < self._core.time.wall() + SHORTEST_CHECK_IN
        return is_near and downtime > MINUTE and bool(unconfirmed(self._store.load(tx, row)))

    def _interrupt(self, tx: Tx, tournament: Tournament, downtime: float) -> None:
        row, time = tournament.row, self._core.time
        if tournament.is_between_rounds:
            if row.due is None and row.pause is None:  # it waits for the organiser as it is
                return
            due = (time.now() + (row.pause or 0) if row.due is None else row.due) - downtime
            if time.now() - due <= _patience(row):  # the round keeps the hour that was announced
                self._store.changed(tx, row.id, due=due)
                return
        elif row.format != "arena" and not tournament.open_pairings:  # only the podium is left
            return
        for pairing in tournament.open_pairings:
            if pairing.claimable:
                self._results.record(tx, pairing, "-+")
        for game in self._games.readable(tx, [it for it in tournament.games.values() if it.state == "live"]):
            away = self._games.save(tx, game, game.put_away(time))
            self._games.tell(tx, GameUpdate(away, "put-away"), unasked=True)
        self._hold(tx, row)

    def _hold(self, tx: Tx, row: TournamentRow) -> None:
        """A weekly event is given up halfway to the next, so that there is time to join that."""
        now, wall = self._core.time.now(), self._core.time.wall()
        later = series.following(tx, row, wall)
        wait = (later.starts_at - wall) / 2 if later and later.starts_at else _LONGEST_HOLD
        row = self._store.changed(
            tx, row.id, held_at=row.held_at or now, held_until=now + wait, postponed_to=None
        )
        self._core.outbox.post(tx, postponement_notice(row))


def _patience(row: TournamentRow) -> float:
    grace = grace_seconds(row)
    return math.inf if grace >= _OVERNIGHT else max(_PATIENCE, grace / 2)
