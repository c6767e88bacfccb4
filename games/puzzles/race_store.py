"""Loading and saving rushes and races, with their clocks, letters and records."""

from collections.abc import Awaitable, Callable

from games.core.core import Core
from games.core.events import ChannelClosed, PersonLeaving
from games.core.outbox import Notice
from games.core.play_time import DAY
from games.core.spent_tries import SpentTries
from games.puzzles.race import SECONDS, Race, RaceUpdate, Run
from storage import puzzle_races
from storage.db.connection import Tx
from storage.puzzle_races import RACES, RECORDS, RUNS, RaceRow, RunRow, State
from storage.puzzles import PUZZLES
from storage.solvers import SOLVERS

_KIND = "puzzle-race"  # of its letters and deadlines
_KEPT_SECONDS = DAY  # after its end; only the records last
_LEADERS = 3


class RaceStore:
    def __init__(self, core: Core) -> None:
        self.on_time_up: Callable[[Run], Awaitable[None]] | None = None  # the front end's
        self._core = core
        self.spent = SpentTries(core, "race")
        core.scheduler.handle(_KIND, self._time_out)
        core.outbox.recall_with(_KIND, self._recall)
        core.outbox.keep_message_id(_KIND, RACES)
        core.outbox.start_timer_with(_KIND, lambda tx, seen: self.start_clock(tx, seen.subject, seen.at))
        core.events.on(PersonLeaving, self._forget)
        core.events.on(ChannelClosed, self._close_channel)

    def race(self, tx: Tx, race_id: int) -> Race | None:
        row = RACES.get(tx, race_id)
        return self.load(tx, row) if row else None

    def load(self, tx: Tx, row: RaceRow) -> Race:
        return Race(row, tuple(puzzle_races.runs_in(tx, row.id)))

    def run(self, tx: Tx, run_id: int) -> Run | None:
        if not (row := RUNS.get(tx, run_id)) or not (race := self.race(tx, row.race_id)):
            return None
        ids = race.row.puzzle_ids.split()
        puzzle = PUZZLES.get(tx, int(ids[min(row.solved + row.missed, len(ids) - 1)]))
        assert puzzle, "a public puzzle is never deleted"
        solver, shows_leaders = SOLVERS.get(tx, row.user_id), race.row.mode == "rush" and not row.open
        leaders = puzzle_races.best_on_server(tx, race.row.guild_id, _LEADERS) if shows_leaders else []
        record = puzzle_races.record(tx, row.user_id)
        return Run(row, race, puzzle, solver.style if solver else None, record, tuple(leaders))

    def enter(self, tx: Tx, row: RaceRow, state: State, expires: float) -> RaceRow:
        RACES.set(tx, row.id, state=state, expires=expires)
        self._core.scheduler.set(tx, _KIND, row.id, expires)
        return row._replace(state=state, expires=expires)

    def start_clock(self, tx: Tx, race_id: int, at: float) -> None:
        if (row := RACES.get(tx, race_id)) and row.state == "held":
            self.enter(tx, row, "live", at + SECONDS)

    def tell(self, tx: Tx, update: RaceUpdate, *, answering: bool = False) -> RaceUpdate:
        """Owe the channel the race as it is stored now. A rush is nobody else's business."""
        race = self.race(tx, update.race.row.id)
        assert race
        if race.row.mode == "rush":
            return update._replace(race=race)
        RACES.set(tx, race.row.id, version=(version := race.row.version + 1))
        update = update._replace(race=race._replace(row=race.row._replace(version=version)))
        self._core.outbox.post(tx, notice_of_race(update), answering=answering)
        return update

    def changed(self, tx: Tx, race: Race, *, answering: bool = False) -> RaceUpdate:
        """After a change to its runs, which may have been the last open one's end."""
        race = self.load(tx, race.row)
        update = RaceUpdate(race) if any(run.open for run in race.runs) else self.finish(tx, race)
        return self.tell(tx, update, answering=answering)

    def finish(self, tx: Tx, race: Race, *, counts: bool = True) -> RaceUpdate:
        counts = counts and race.is_running and bool(race.runs)
        race = race._replace(row=self.enter(tx, race.row, "over", self._core.time.now() + _KEPT_SECONDS))
        for run in race.runs:
            RUNS.set(tx, run.id, open=False)
            if counts:
                _count(tx, race, run)
        return RaceUpdate(race, "finished" if counts else "cancelled")

    def expire(self, tx: Tx, race: Race) -> bool:
        """End it if its time is up. One that nobody was ever shown does not count."""
        if race.row.state == "over" or race.row.expires > self._core.time.now():
            return False
        self.tell(tx, self.finish(tx, race, counts=race.row.state == "live"))
        return True

    async def _time_out(self, race_id: int) -> None:
        def job(tx: Tx) -> list[Run]:
            race = self.race(tx, race_id)
            if race and self.expire(tx, race):
                return [run for it in race.runs if it.open and (run := self.run(tx, it.id))]
            if race and race.row.expires > self._core.time.now():
                self._core.scheduler.set(tx, _KIND, race_id, race.row.expires)
            else:
                RACES.delete(tx, race_id)
                self._core.scheduler.set(tx, _KIND, race_id, None)
            return []

        for run in await self._core.database.write(job):
            if self.on_time_up:
                await self.on_time_up(run)

    def _recall(self, tx: Tx, notice: Notice) -> RaceUpdate | None:
        race = self.race(tx, notice.subject)
        return RaceUpdate(race, notice.facts["event"]) if race else None

    def _forget(self, tx: Tx, leaving: PersonLeaving) -> None:
        for run in puzzle_races.runs_of(tx, leaving.user_id):
            RUNS.delete(tx, run.id)
            if not (race := self.race(tx, run.race_id)):
                continue
            if race.row.mode == "rush":
                RACES.delete(tx, race.row.id)
            elif race.row.state != "over":
                if race.is_running:
                    self.spent.note(tx, leaving.user_id, race.row.id)
                self.changed(tx, race)

    def _close_channel(self, tx: Tx, closed: ChannelClosed) -> None:
        """A rush goes on: its solver can open it anywhere."""
        if row := puzzle_races.open_in(tx, closed.channel_id):
            self.finish(tx, self.load(tx, row), counts=False)


def notice_of_race(update: RaceUpdate) -> Notice:
    row = update.race.row
    facts = {"event": update.event, "version": row.version, "state": row.state, "waits": row.state == "held"}
    return Notice(_KIND, row.id, row.guild_id, row.channel_id, facts)


def _count(tx: Tx, race: Race, run: RunRow) -> None:
    old = puzzle_races.record(tx, run.user_id)
    if race.row.mode == "rush":
        RUNS.set(tx, run.id, is_best=run.solved > old.best_rush)
        RECORDS.put(tx, old._replace(best_rush=max(old.best_rush, run.solved), rushes=old.rushes + 1))
    elif len(race.runs) > 1:
        RECORDS.put(tx, old._replace(races=old.races + 1, races_won=old.races_won + (run == race.winner)))
