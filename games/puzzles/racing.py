"""What people do in a puzzle rush or race. Each person is in one at a time."""

from collections.abc import Callable
from typing import TypeVar

from games.core.caller import Caller, Ref, require_current
from games.core.core import Core
from games.core.play_time import MINUTE
from games.core.refusal import NeedsServer, Refusal, concerning
from games.puzzles import picking
from games.puzzles.judging import judge, other_mate
from games.puzzles.race import MOST_RACERS, RATINGS, Race, RaceUpdate, Run, RunUpdate, after_move, is_out
from games.puzzles.race_store import RaceStore
from games.puzzles.stock import Stock
from storage import puzzle_races, solvers
from storage.db.connection import Tx
from storage.puzzle_races import RACES, RUNS, Mode, RaceRow, RunRow, State

_T = TypeVar("_T")

_WAITING_SECONDS = 15 * MINUTE  # in a lobby, or for a start that cannot be shown


class NoPuzzleRun(Refusal):
    pass


class PuzzleRunIsOpen(Refusal):
    mode: str


class PuzzleRaceIsOver(Refusal):
    pass


class PuzzleRaceIsFull(Refusal):
    most: int


class PuzzleRaceHasStarted(Refusal):
    pass


class PuzzleRaceHostOnly(Refusal):
    pass


class NotInPuzzleRace(Refusal):
    pass


class Racing:
    def __init__(self, core: Core, stock: Stock) -> None:
        self._core, self._stock = core, stock
        self.store = RaceStore(core)

    async def rush(self, caller: Caller) -> RunUpdate:
        """Begin one, or come back to the open one. Call `shown` once the person can see it."""
        await self._stock.fill()

        def job(tx: Tx) -> RunUpdate:
            if (run := self._open_run(tx, caller.user_id)) and run.race.row.mode == "rush":
                return RunUpdate(run)
            return RunUpdate(self._load(tx, self._create(tx, caller, "rush", "held").runs[0].id))

        return await self._core.database.write(job)

    async def shown(self, run: Run) -> None:
        row = run.race.row
        if row.state == "held":
            await self._core.database.write(
                lambda tx: self.store.start_clock(tx, row.id, self._core.time.now())
            )

    async def race(self, caller: Caller) -> RaceUpdate:
        """Open a lobby, or show the channel's race again."""
        if not caller.place.guild_id:
            raise NeedsServer
        await self._stock.fill()

        def job(tx: Tx) -> RaceUpdate:
            row = puzzle_races.open_in(tx, caller.place.channel_id)
            if not row or self.store.expire(tx, race := self.store.load(tx, row)):
                race = self._create(tx, caller, "race", "lobby")
            return self.store.tell(tx, RaceUpdate(race), answering=True)

        return await self._core.database.write(job)

    async def join(self, caller: Caller, race_id: int) -> RaceUpdate:
        def action(tx: Tx, race: Race) -> RaceUpdate:
            self._seat(tx, caller, race)
            return self.store.changed(tx, race, answering=True)

        return await self._in_race(caller, race_id, action)

    async def leave(self, caller: Caller, race_id: int) -> RaceUpdate:
        """When the host goes, whoever joined next is the host."""

        def action(tx: Tx, race: Race) -> RaceUpdate:
            _require_lobby(race)
            if not (run := race.run_of(caller.user_id)):
                raise NotInPuzzleRace
            RUNS.delete(tx, run.id)
            return self.store.changed(tx, race, answering=True)

        return await self._in_race(caller, race_id, action)

    async def begin(self, caller: Caller, race_id: int) -> RaceUpdate:
        def action(tx: Tx, race: Race) -> RaceUpdate:
            _require_lobby(race)
            if caller.user_id != race.runs[0].user_id and not caller.moderator:
                raise PuzzleRaceHostOnly
            self.store.enter(tx, race.row, "held", self._core.time.now() + _WAITING_SECONDS)
            return self.store.tell(tx, RaceUpdate(race, "started"), answering=True)

        return await self._in_race(caller, race_id, action)

    async def play(self, caller: Caller, race_id: int) -> RunUpdate:
        """The caller's own board in a race that has begun. A latecomer joins with the time that is left."""

        def action(tx: Tx, race: Race) -> RunUpdate:
            if not race.is_running:
                raise NoPuzzleRun
            if not (run := race.run_of(caller.user_id)):
                run = self._seat(tx, caller, race)
                self.store.changed(tx, race)
            return RunUpdate(self._load(tx, run.id))

        return await self._in_race(caller, race_id, action)

    async def running(self, caller: Caller) -> Run | None:
        """The run that the caller's typed commands mean."""

        def job(tx: Tx) -> Run | None:
            row = puzzle_races.open_run(tx, caller.user_id)
            run = self.store.run(tx, row.id) if row else None
            return run if run and run.race.is_running else None

        return await self._core.database.read(job)

    async def require_idle(self, caller: Caller) -> None:
        """Before what would take a runner's typed moves for another puzzle's."""
        if run := await self.running(caller):
            raise PuzzleRunIsOpen(run.race.row.mode)

    async def current(self, caller: Caller, ref: Ref) -> RunUpdate:
        return await self._in_run(caller, ref, lambda tx, run: RunUpdate(run))

    async def move(self, caller: Caller, text: str, ref: Ref) -> RunUpdate:
        """A wrong move is a miss, and the next puzzle follows. An illegal one is only refused."""
        asked = (await self.current(caller, ref)).run
        other = await other_mate(self._core.workers, asked.line, asked.remaining, text, caller.user_id)

        def action(tx: Tx, run: Run) -> RunUpdate:
            race, line, now = run.race, run.line, self._core.time.now()
            row, remaining = run.row, run.remaining
            if other and row.version == asked.row.version:
                row, remaining = row._replace(solution=" ".join([*line.moves, *other])), other
            event, _, san = judge(line, remaining, text)
            self.store.start_clock(tx, race.row.id, now)
            row = after_move(row, run.puzzle, event, now)
            RUNS.update(tx, run.row, row._replace(open=not is_out(row, race.row)))
            if event != "right":
                self.store.changed(tx, race)
            tells = event == "wrong" and race.row.mode == "rush"
            answer = line.board.san(line.board.parse_uci(run.remaining[0])) if tells else ""
            return RunUpdate(self._load(tx, row.id), event, san, answer)

        return await self._in_run(caller, ref, action)

    async def stop(self, caller: Caller, run_id: int) -> RunUpdate:
        """The score so far stands."""

        def action(tx: Tx, run: Run) -> RunUpdate:
            RUNS.set(tx, run_id, open=False)
            self.store.changed(tx, run.race)
            return RunUpdate(self._load(tx, run_id))

        return await self._in_run(caller, Ref(run_id), action)

    async def _in_race(self, caller: Caller, race_id: int, action: Callable[[Tx, Race], _T]) -> _T:
        def job(tx: Tx) -> _T:
            race = self.store.race(tx, race_id)
            if not race or race.row.mode != "race" or race.row.channel_id != caller.place.channel_id:
                raise PuzzleRaceIsOver
            if race.row.state == "over" or race.row.expires <= self._core.time.now():
                raise PuzzleRaceIsOver
            return action(tx, race)

        return await self._core.database.write(job)

    async def _in_run(self, caller: Caller, ref: Ref, action: Callable[[Tx, Run], RunUpdate]) -> RunUpdate:
        """Whatever comes after the end is answered with the result."""

        def job(tx: Tx) -> RunUpdate:
            run = self.store.run(tx, ref.id)
            if not run or run.row.user_id != caller.user_id or run.race.row.state == "lobby":
                raise NoPuzzleRun
            if self.store.expire(tx, run.race) or not run.row.open:
                return RunUpdate(self._load(tx, ref.id))
            with concerning(run):
                require_current(ref, run.row.version)
                return action(tx, run)

        return await self._core.database.write(job)

    def _create(self, tx: Tx, caller: Caller, mode: Mode, state: State) -> Race:
        self._require_free(tx, caller.user_id)
        self._core.limits.spend(caller.user_id, "puzzle-rush")
        time, place = self._core.time, caller.place
        ids = " ".join(str(it.id) for it in picking.ladder(tx, RATINGS, time.today(), self._core.rng))
        row = RACES.add(
            tx, RaceRow(0, place.guild_id, place.channel_id, mode, state, caller.language, ids, 0)
        )
        row = self.store.enter(tx, row, state, time.now() + _WAITING_SECONDS)
        return Race(row, (self._seat(tx, caller, Race(row, ())),))

    def _seat(self, tx: Tx, caller: Caller, race: Race) -> RunRow:
        if run := race.run_of(caller.user_id):
            return run
        if self.store.spent.has(tx, caller.user_id, race.row.id):
            raise PuzzleRaceHasStarted
        if len(race.runs) >= MOST_RACERS:
            raise PuzzleRaceIsFull(MOST_RACERS)
        self._require_free(tx, caller.user_id)
        if race.row.guild_id:
            solvers.list_on_server(tx, race.row.guild_id, caller.user_id)
        return RUNS.add(tx, RunRow(0, race.row.id, caller.user_id))

    def _require_free(self, tx: Tx, user_id: int) -> None:
        if run := self._open_run(tx, user_id):
            raise PuzzleRunIsOpen("lobby" if run.race.row.state == "lobby" else run.race.row.mode)

    def _open_run(self, tx: Tx, user_id: int) -> Run | None:
        row = puzzle_races.open_run(tx, user_id)
        run = self._load(tx, row.id) if row else None
        return None if not run or self.store.expire(tx, run.race) else run

    def _load(self, tx: Tx, run_id: int) -> Run:
        run = self.store.run(tx, run_id)
        assert run
        return run


def _require_lobby(race: Race) -> None:
    if race.row.state != "lobby":
        raise PuzzleRaceHasStarted
