"""The rules of puzzles against the clock: a rush alone, or a race in a channel."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from games.chess.rules.line import Line
from games.core.caller import Ref
from games.core.play_time import MINUTE
from storage.puzzle_races import RaceRow, Record, RunRow
from storage.puzzles import Puzzle

SECONDS = 3 * MINUTE
MISSES = 3
MOST_RACERS = 20
RATINGS = range(600, 2400, 30)  # of its puzzles, in order


class Race(NamedTuple):
    row: RaceRow
    runs: tuple[RunRow, ...]  # in the order of joining; the first is the host's

    @property
    def is_running(self) -> bool:
        return self.row.state in ("held", "live")

    @property
    def standings(self) -> list[RunRow]:
        """Most solved, then fewest missed, then whoever got there first."""
        return sorted(self.runs, key=lambda run: (-run.solved, run.missed, run.scored_at))

    @property
    def winner(self) -> RunRow | None:
        """It takes an opponent, and a solved puzzle."""
        is_contest = self.row.state == "over" and len(self.runs) > 1
        return self.standings[0] if is_contest and self.standings[0].solved else None

    def run_of(self, user_id: int) -> RunRow | None:
        return next((run for run in self.runs if run.user_id == user_id), None)

    def ends(self, now: float) -> float:
        return now + SECONDS if self.row.state == "held" else self.row.expires


class RaceUpdate(NamedTuple):
    race: Race
    event: Literal["changed", "started", "finished", "cancelled"] = "changed"


@dataclass(frozen=True)
class Run:
    """One person's way through a race's puzzles."""

    row: RunRow
    race: Race
    puzzle: Puzzle  # the current one, or the last
    style: str | None
    record: Record
    leaders: tuple[Record, ...] = ()  # the server's best rushes, once a rush is over

    @property
    def line(self) -> Line:
        return Line.replay("standard", self.puzzle.fen, self._moves[: self.row.plies])

    @property
    def remaining(self) -> list[str]:
        return self._moves[self.row.plies :]

    @property
    def _moves(self) -> list[str]:
        return (self.row.solution or self.puzzle.moves).split()

    @property
    def ref(self) -> Ref:
        return Ref(self.row.id, self.row.version)


class RunUpdate(NamedTuple):
    run: Run
    event: Literal["shown", "right", "wrong", "solved"] = "shown"
    san: str = ""
    answer: str = ""  # to a missed puzzle. Not in a race, where others still have to find it


def after_move(run: RunRow, puzzle: Puzzle, event: str, now: float) -> RunRow:
    run = run._replace(version=run.version + 1)
    if event == "right":
        return run._replace(plies=run.plies + 2)
    run = run._replace(plies=1, solution=None)
    if event == "solved":
        return run._replace(solved=run.solved + 1, scored_at=now)
    return run._replace(missed=run.missed + 1, to_replay=f"{run.to_replay} {puzzle.id}".strip())


def is_out(run: RunRow, race: RaceRow) -> bool:
    return run.missed >= MISSES or run.solved + run.missed >= len(race.puzzle_ids.split())
