"""Solving puzzles: one at a time for each person, wherever they are."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import chess

from games.chess.engine.engines import Engines
from games.chess.fair_play.check import UNFAIR, require_fair_line
from games.chess.motifs.reasons import Reason
from games.chess.rules.line import Line
from games.core.caller import Caller, Ref, require_current
from games.core.core import Core
from games.core.events import PersonLeaving
from games.core.limits import LimitReached
from games.core.refusal import Refusal, concerning, require_within
from games.core.spent_tries import SpentTries
from games.puzzles import picking
from games.puzzles.judging import judge, other_mate
from games.puzzles.posting import DailyPuzzleIsPast, Posting
from games.puzzles.racing import Racing
from games.puzzles.results import count, load_solver, solver_rating
from games.puzzles.stock import Stock
from games.puzzles.teaching import Refuter
from games.ratings.glicko import Rating
from storage import puzzle_races, puzzles, solvers
from storage.db.connection import Tx
from storage.puzzles import ANY_THEME, PUZZLES, Puzzle
from storage.solvers import ATTEMPTS, SOLVERS, AttemptRow, Solver

HINTS = 3
_DAYS_APART = 3  # more than the dates of two servers' current daily puzzles can be


class NoPuzzle(Refusal):
    pass


class PuzzleIsOver(Refusal):
    pass


@dataclass(frozen=True)
class Attempt:
    row: AttemptRow
    puzzle: Puzzle
    line: Line
    solver: Solver
    rating: Rating

    @property
    def side(self) -> chess.Color:
        return self.puzzle.fen.split()[1] == "b"

    @property
    def remaining(self) -> list[str]:
        return (self.row.solution or self.puzzle.moves).split()[len(self.line.moves) :]

    @property
    def ref(self) -> Ref:
        return Ref(self.row.id, len(self.line.moves))


class PuzzleUpdate(NamedTuple):
    attempt: Attempt
    event: Literal["shown", "replaced", "right", "wrong", "hint", "solved", "revealed"] = "shown"
    san: str = ""  # the move that was right or wrong
    refutation: Reason | None = None


class Puzzles:
    def __init__(self, core: Core, engines: Engines) -> None:
        self._core = core
        self._stock = Stock(core.database)
        self._posting = Posting(core, self._stock)
        self._refuter = Refuter(engines, core.workers)
        self.racing = Racing(core, self._stock)
        self._spent = SpentTries(core, "daily-puzzle")
        core.events.on(PersonLeaving, self._note_tries)

    async def start(self, caller: Caller, theme: str | None, rating: int | None) -> PuzzleUpdate:
        if rating is not None:
            require_within("rating", rating, picking.RATINGS)
        await self._stock.fill()
        return await self._core.database.write(lambda tx: self._next(tx, caller, theme or ANY_THEME, rating))

    async def another(self, caller: Caller, attempt_id: int) -> PuzzleUpdate:
        """The next puzzle of the kind that was asked for. An old button does not abandon a newer puzzle."""
        await self._stock.fill()

        def job(tx: Tx) -> PuzzleUpdate:
            row = self._find(tx, caller, Ref(attempt_id)).row
            if live := solvers.live_attempt(tx, caller.user_id):
                return PuzzleUpdate(self._load(tx, live))
            has_run_out = row.theme == picking.MY_MISSES and not picking.next_miss(tx, caller.user_id)
            return self._next(tx, caller, ANY_THEME if has_run_out else row.theme, row.asked_rating)

        return await self._core.database.write(job)

    async def daily(self, caller: Caller, post_id: int | None = None) -> PuzzleUpdate:
        """Start today's puzzle, or come back to it. Where a server has it posted, today is the post's."""
        await self._stock.fill()

        def job(tx: Tx) -> PuzzleUpdate:
            posted = self._posting.today(tx, caller.place.guild_id)
            if post_id and not (posted and posted.post.id == post_id):
                raise DailyPuzzleIsPast
            day = posted.post.day if posted else self._core.time.today()
            if row := solvers.daily_attempt(tx, caller.user_id, day):
                update = PuzzleUpdate(self._load(tx, row))
            else:
                puzzle = picking.of_the_day(tx, day, self._core.rng)
                update = self._begin(tx, caller, puzzle, ANY_THEME, None, day)
            if not posted:
                return update
            row = update.attempt.row._replace(next_daily=posted.ends)
            ATTEMPTS.update(tx, update.attempt.row, row)
            self._posting.enter(tx, posted.post, row)
            return update._replace(attempt=self._load(tx, row))

        return await self._core.database.write(job)

    async def current(self, caller: Caller, ref: Ref | None = None) -> Attempt:
        return await self._core.database.read(lambda tx: self._live(tx, caller, ref))

    async def move(self, caller: Caller, text: str, ref: Ref | None = None) -> PuzzleUpdate:
        """A wrong move fails the puzzle but may be tried again. An illegal one is only refused."""
        asked = await self.current(caller, ref)
        other = await other_mate(self._core.workers, asked.line, asked.remaining, text, caller.user_id)

        def action(tx: Tx, attempt: Attempt) -> PuzzleUpdate:
            if other and attempt.ref == asked.ref:
                ATTEMPTS.set(tx, attempt.row.id, solution=" ".join([*attempt.line.moves, *other]))
                attempt = self._find(tx, caller, attempt.ref)
            event, move, san = judge(attempt.line, attempt.remaining, text)
            if event == "wrong":
                return PuzzleUpdate(self._save(tx, attempt, solved=False), event, san)
            if event == "right":
                return PuzzleUpdate(self._save(tx, attempt, attempt.remaining[:2]), event, san)
            solved = self._save(tx, attempt, [move.uci()], solved=True, live=False)
            if solved.row.day is not None and not solved.row.failed:
                self._posting.solved(tx, solved.row)
            return PuzzleUpdate(solved, event, san)

        update = await self._act(caller, ref, action)
        return await self._refuted(caller, update) if update.event == "wrong" else update

    async def hint(self, caller: Caller, ref: Ref | None = None, at_least: int = 1) -> PuzzleUpdate:
        """One more of the idea, the piece and the move."""

        def action(tx: Tx, attempt: Attempt) -> PuzzleUpdate:
            hints = min(max(attempt.row.hints + 1, at_least), HINTS)
            ATTEMPTS.set(tx, attempt.row.id, hints=hints)
            hinted = replace(attempt, row=attempt.row._replace(hints=hints))
            return PuzzleUpdate(self._save(tx, hinted, solved=False), "hint")

        return await self._act(caller, ref, action)

    async def solution(self, caller: Caller, ref: Ref | None = None) -> PuzzleUpdate:
        def action(tx: Tx, attempt: Attempt) -> PuzzleUpdate:
            return PuzzleUpdate(
                self._save(tx, attempt, attempt.remaining, solved=False, live=False), "revealed"
            )

        return await self._act(caller, ref, action)

    async def restyle(self, caller: Caller, ref: Ref, style: str) -> PuzzleUpdate:
        def job(tx: Tx) -> PuzzleUpdate:
            attempt = self._find(tx, caller, ref)
            SOLVERS.put(tx, attempt.solver._replace(style=style))
            return PuzzleUpdate(self._load(tx, attempt.row))

        return await self._core.database.write(job)

    async def themes(self) -> list[str]:
        """The named themes that have puzzles."""
        await self._stock.fill()
        stocked = await self._core.database.read(
            lambda tx: [t for t in picking.THEMES if puzzles.has_theme(tx, t)]
        )
        return [picking.MY_GAMES, picking.MY_MISSES, *stocked]

    async def has_imported(self) -> bool:
        return await self._core.database.read(puzzles.has_imported)

    async def _refuted(self, caller: Caller, update: PuzzleUpdate) -> PuzzleUpdate:
        attempt, user_id = update.attempt, update.attempt.row.user_id
        guild_id, wall = caller.place.guild_id, self._core.time.wall()
        try:
            await self._core.database.read(
                lambda tx: require_fair_line(tx, attempt.line, user_id, guild_id, wall)
            )
            self._core.limits.spend(user_id, "hint")
        except (LimitReached, *UNFAIR):
            return update
        wrong = attempt.line.board.parse_san(update.san)
        reason = await self._refuter.refute(attempt.line, wrong, attempt.remaining, user_id)
        return update._replace(refutation=reason)

    async def _act(
        self, caller: Caller, ref: Ref | None, action: Callable[[Tx, Attempt], PuzzleUpdate]
    ) -> PuzzleUpdate:
        def job(tx: Tx) -> PuzzleUpdate:
            attempt = self._live(tx, caller, ref)
            with concerning(attempt):
                return action(tx, attempt)

        return await self._core.database.write(job)

    def _next(self, tx: Tx, caller: Caller, theme: str, rating: int | None) -> PuzzleUpdate:
        if (
            theme == picking.MY_MISSES
            and (live := solvers.live_attempt(tx, caller.user_id))
            and live.theme == theme
        ):
            return PuzzleUpdate(self._load(tx, live))
        near = load_solver(tx, caller.user_id, self._core.time.wall()).rating if rating is None else rating
        return self._begin(
            tx, caller, picking.pick(tx, caller.user_id, theme, near, self._core.rng), theme, rating
        )

    def _begin(
        self, tx: Tx, caller: Caller, puzzle: Puzzle, theme: str, rating: int | None, day: int | None = None
    ) -> PuzzleUpdate:
        user_id = caller.user_id
        if abandoned := solvers.live_attempt(tx, user_id):
            self._save(tx, self._load(tx, abandoned), solved=False, live=False)
        if caller.place.guild_id:
            solvers.list_on_server(tx, caller.place.guild_id, user_id)
        is_repeat = theme == picking.MY_MISSES or solvers.has_tried(tx, user_id, puzzle.id)
        rated = puzzle.owner_id is None and not is_repeat
        row = AttemptRow(0, user_id, puzzle.id, rated, theme, rating, day, played=puzzle.moves.split()[0])
        if day is not None and self._is_second_try(tx, user_id, day):
            row = row._replace(rated=False, failed=True)
        attempt = self._load(tx, ATTEMPTS.add(tx, row))
        return PuzzleUpdate(attempt, "replaced" if abandoned and not abandoned.failed else "shown")

    def _note_tries(self, tx: Tx, leaving: PersonLeaving) -> None:
        for day in solvers.dailies_since(tx, leaving.user_id, self._core.time.today() - _DAYS_APART + 1):
            self._spent.note(tx, leaving.user_id, day)

    def _is_second_try(self, tx: Tx, user_id: int, day: int) -> bool:
        """Not for someone whose record goes further back, and so has not just been erased."""
        return self._spent.has(tx, user_id, day) and not solvers.has_daily_before(
            tx, user_id, day - _DAYS_APART
        )

    def _find(self, tx: Tx, caller: Caller, ref: Ref | None) -> Attempt:
        row = ATTEMPTS.get(tx, ref.id) if ref else solvers.live_attempt(tx, caller.user_id)
        if not row or row.user_id != caller.user_id:
            raise NoPuzzle
        return self._load(tx, row)

    def _live(self, tx: Tx, caller: Caller, ref: Ref | None) -> Attempt:
        attempt = self._find(tx, caller, ref)
        with concerning(attempt):
            if not attempt.row.live:
                raise PuzzleIsOver
            require_current(ref, len(attempt.line.moves))
        return attempt

    def _load(self, tx: Tx, row: AttemptRow) -> Attempt:
        puzzle, wall = PUZZLES.get(tx, row.puzzle_id), self._core.time.wall()
        assert puzzle, "a puzzle is deleted only with its owner's attempts"
        line = Line.replay("standard", puzzle.fen, row.played.split())
        solver = load_solver(tx, row.user_id, wall)
        return Attempt(row, puzzle, line, solver, solver_rating(solver, wall))

    def _save(
        self,
        tx: Tx,
        attempt: Attempt,
        moves: list[str] | None = None,
        *,
        solved: bool | None = None,
        live: bool = True,
    ) -> Attempt:
        row = attempt.row._replace(played=" ".join([*attempt.line.moves, *(moves or [])]), live=live)
        if moves:
            row = row._replace(hints=0)
        if solved is not None:
            row = count(tx, row, attempt.puzzle, self._core.time.wall(), solved=solved)
        if not live and row.theme == picking.MY_MISSES and moves:
            puzzle_races.note_replayed(tx, row.user_id, row.puzzle_id)
        ATTEMPTS.update(tx, attempt.row, row)
        return self._load(tx, row)
