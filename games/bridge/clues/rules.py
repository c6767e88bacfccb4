"""A bridge with clues: several steps at once, hints, and the reason for a fall."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple, Self

from games.bridge.clues.kinds import Clue, as_bits, as_steps
from games.bridge.clues.making import Grade
from games.bridge.clues.pencil import RUB_OUT
from games.bridge.clues.solver import MOST_AT_ONCE, Deduction, Solver
from games.bridge.rules import Bridge
from games.core.refusal import Refusal
from storage.clue_bridges import DailyRun

HINT, BACK = "H", "B"


class TooManySteps(Refusal):
    given: int
    left: int


class NothingToHint(Refusal):
    pass


class NoSuchStep(Refusal):
    step: int
    length: int


class StepIsKnown(Refusal):
    step: int
    row: str


class Reason(NamedTuple):
    """One deduction, as a player is told it."""

    clues: tuple[int, ...]  # their numbers, from 1
    given: dict[int, str]  # rows by step
    steps: list[int]  # the others that those clues cover
    ways: list[str]  # in which those can go
    settled: dict[int, str]


@dataclass(frozen=True, repr=False)
class ClueBridge(Bridge):
    grade: Grade = "easy"
    clues: tuple[Clue, ...] = ()  # none on a daily of format 1
    hints: int = 0
    told: int = 0  # the steps that hints have settled
    just_told: int = 0  # by the hint that is on show
    pencil: str = ""  # a row or a space for each step
    run: DailyRun | None = None

    @property
    def falls(self) -> int:
        return self.row.attempts - 1 + self.row.fallen

    @property
    def notes(self) -> dict[int, str]:
        """The rows that steps and hints have shown."""
        return self._rows(self._known)

    @property
    def marks(self) -> dict[int, str]:
        """The pencilled rows of the steps that are not known yet."""
        notes = self.notes
        return {step: row for step, row in enumerate(self.pencil, 1) if row != " " and step not in notes}

    @property
    def way_ahead(self) -> str:
        """The next steps, as far as each is known or pencilled."""
        rows, ahead = self.marks | self.notes, range(self.row.position + 1, self.length + 1)
        return "".join(rows[step] for step in takewhile(rows.__contains__, ahead))

    @property
    def can_hint(self) -> bool:
        return bool(self.clues) and not self.row.fallen and len(self.notes) < self.length

    def after(self, letter: str) -> Self:
        return replace(super().after(letter), just_told=0)

    def walked(self, steps: str) -> Self:
        """As far as the first fall."""
        if len(steps) > (left := self.length - self.row.position):
            raise TooManySteps(len(steps), left)
        bridge = self
        for step in steps:
            if (bridge := bridge.after(step)).row.fallen:
                break
        return bridge

    def pencilled(self, marks: Mapping[int, str]) -> Self:
        """Its version stays, so that nobody else's buttons go stale."""
        rows = list(self.pencil.ljust(self.length))
        for step, row in marks.items():
            if not 1 <= step <= self.length:
                raise NoSuchStep(step, self.length)
            if step in self.notes:
                raise StepIsKnown(step, self.notes[step])
            rows[step - 1] = " " if row == RUB_OUT else row
        return replace(self, pencil="".join(rows))

    def hinted(self) -> Self:
        if not self.can_hint:
            raise NothingToHint
        settled = next(Solver(self.row.path).deductions(self.clues, MOST_AT_ONCE, self._known)).settled
        hinted = replace(self, hints=self.hints + 1, told=self.told | settled, just_told=settled)
        return hinted.changed(version=self.row.version + 1)

    def reasons(self) -> list[Reason]:
        """For the fall or the hint that has just happened."""
        solver, position = Solver(self.row.path), self.row.position
        if self.row.fallen:
            known = (as_bits(*range(1, position + 1)) | self.told) & ~as_bits(position + 1)
            deductions = solver.reasons(self.clues, position + 1, known)
        elif self.just_told:
            deductions = [next(solver.deductions(self.clues, MOST_AT_ONCE, self._known & ~self.just_told))]
        else:
            deductions = []
        return [self._reason(it, solver.ways(it)) for it in deductions]

    @property
    def _known(self) -> int:
        return as_bits(*range(1, self.row.known + 1)) | self.told

    def _rows(self, steps: int) -> dict[int, str]:
        return {step: self.row.path[step - 1] for step in as_steps(steps)}

    def _reason(self, deduction: Deduction, ways: list[str]) -> Reason:
        numbers = tuple(self.clues.index(it) + 1 for it in deduction.clues)
        first, given = min(it.first for it in deduction.clues), self._rows(deduction.given)
        steps = sorted({step for it in deduction.clues for step in it.steps} - given.keys())
        open_ways = ["".join(way[step - first] for step in steps) for way in ways]
        return Reason(numbers, given, steps, open_ways, self._rows(deduction.settled))
