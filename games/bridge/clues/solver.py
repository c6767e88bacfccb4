"""A solver that never guesses: it settles a step only when a few clues together leave it one row."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations
from operator import or_
from typing import NamedTuple

from games.bridge.clues.kinds import Clue, as_bits, as_steps, ups_of

MOST_AT_ONCE = 3

_Group = tuple[Clue, ...]


class Deduction(NamedTuple):
    clues: _Group
    given: int  # the steps of those clues that were known before
    settled: int


class Solver:
    """A filling is held as its difference from the path, so it fits the known steps if it is 0 at them.

    That is only a quick way to look those steps up: a step is settled when all fillings agree on it.
    """

    def __init__(self, path: str) -> None:
        self.everything = (1 << len(path)) - 1
        self._path, self._ups = path, ups_of(path)
        self._scopes: dict[Clue, int] = {}
        self._differences: dict[Clue, list[int]] = {}
        self._settled: dict[tuple[_Group, int], int] = {}

    def reach(self, clues: Sequence[Clue], at_once: int, known: int = 0) -> int:
        """The steps that are known once nothing more follows."""
        for deduction in self.deductions(clues, at_once, known):
            known |= deduction.settled
        return known

    def deductions(self, clues: Sequence[Clue], at_once: int, known: int = 0) -> Iterator[Deduction]:
        """Each time the simplest that there is."""
        for clue in clues:
            if clue not in self._scopes:
                self._scopes[clue] = scope = as_bits(*clue.steps)
                self._differences[clue] = [it ^ (self._ups & scope) for it in clue.fillings()]
        while deduction := self._next(clues, at_once, known):
            yield deduction
            known |= deduction.settled

    def reasons(self, clues: Sequence[Clue], step: int, known: int) -> list[Deduction]:
        """The deductions that lead to one step, each cut down to what the later ones use."""
        wanted, chain = as_bits(step), []
        for deduction in reversed(list(self.deductions(clues, MOST_AT_ONCE, known))):
            if used := deduction.settled & wanted:
                given = self._needed(deduction.clues, deduction.given, used, free=known)
                chain.append(Deduction(deduction.clues, given, used))
                wanted |= given
        return chain[::-1]

    def ways(self, deduction: Deduction) -> list[str]:
        """How the clues' steps can be filled, from the first to the last; a dot is a step outside them."""
        scope = reduce(or_, (as_bits(*clue.steps) for clue in deduction.clues))
        steps = as_steps(scope)

        def row(ups: int, step: int) -> str:
            return "." if step not in steps else "U" if ups & as_bits(step) else "D"

        fillings = (it ^ self._ups for it in self._fitting(deduction.clues, deduction.given))
        return sorted("".join(row(it, step) for step in range(steps[0], steps[-1] + 1)) for it in fillings)

    def _next(self, clues: Sequence[Clue], at_once: int, known: int) -> Deduction | None:
        open_clues = [(it, self._scopes[it] & ~known) for it in clues if self._scopes[it] & ~known]
        for size in range(1, at_once + 1):
            for group, unknown in _linked(open_clues, size):
                if (settled := self._settled.get((group, unknown))) is None:
                    doubted = reduce(or_, self._fitting(group, known))
                    self._settled[group, unknown] = settled = unknown & ~doubted
                if settled:
                    return Deduction(group, known & reduce(or_, (self._scopes[it] for it in group)), settled)
        return None

    def _fitting(self, group: _Group, known: int) -> list[int]:
        joined, covered = [0], 0
        for clue in group:
            own = [it for it in self._differences[clue] if not it & known]
            shared = covered & self._scopes[clue]
            joined = [one | other for one in joined for other in own if not (one ^ other) & shared]
            covered |= self._scopes[clue]
        return joined

    def _needed(self, group: _Group, given: int, settled: int, free: int) -> int:
        for step in as_steps(given & ~free):
            fewer = given & ~as_bits(step)
            if not reduce(or_, self._fitting(group, fewer)) & settled:
                given = fewer
        return given


def _linked(clues: list[tuple[Clue, int]], size: int) -> Iterator[tuple[_Group, int]]:
    """Groups of up to three that hang together by unknown steps. Others say no more than their parts."""
    if size == 1:
        yield from (((clue,), steps) for clue, steps in clues)
    elif size == 2:
        yield from (((a, b), x | y) for (a, x), (b, y) in combinations(clues, 2) if x & y)
    else:
        for (a, x), (b, y), (c, z) in combinations(clues, 3):
            if (x | y) & z if x & y else x & z and y & z:
                yield (a, b, c), x | y | z
