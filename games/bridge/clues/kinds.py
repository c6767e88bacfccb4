"""What a clue can say about a path."""

from collections.abc import Callable
from functools import cache
from itertools import groupby, pairwise, product
from typing import Literal, NamedTuple

Kind = Literal["ups", "changes", "run", "same", "mirror"]

_MEASURES: dict[Kind, Callable[[str], int]] = {
    "ups": lambda rows: rows.count("U"),
    "changes": lambda rows: sum(one != other for one, other in pairwise(rows)),
    "run": lambda rows: max(len(list(run)) for _, run in groupby(rows)),
    "same": lambda rows: int(rows[0] == rows[-1]),
    "mirror": lambda rows: int(rows == rows[::-1]),
}


class Clue(NamedTuple):
    """Steps count from 1. A `same` clue is about its two ends, and the others about the whole span."""

    first: int
    last: int
    kind: Kind
    value: int

    @classmethod
    def about(cls, path: str, first: int, last: int, kind: Kind) -> "Clue":
        return cls(first, last, kind, _MEASURES[kind](path[first - 1 : last]))

    @property
    def steps(self) -> tuple[int, ...]:
        return (self.first, self.last) if self.kind == "same" else tuple(range(self.first, self.last + 1))

    def holds(self, path: str) -> bool:
        return self == self.about(path, self.first, self.last, self.kind)

    def fillings(self) -> list[int]:
        """Every way to satisfy it, as the set of steps that are up."""
        if self.kind == "same":
            first, last = as_bits(self.first), as_bits(self.last)
            return [0, first | last] if self.value else [first, last]
        return [it << (self.first - 1) for it in _fillings(self.kind, len(self.steps), self.value)]


def as_bits(*steps: int) -> int:
    """A set of steps is an int, in which step 1 is the lowest bit."""
    return sum(1 << (step - 1) for step in steps)


def as_steps(bits: int) -> tuple[int, ...]:
    return tuple(at + 1 for at in range(bits.bit_length()) if bits >> at & 1)


def ups_of(path: str) -> int:
    return as_bits(*(step for step, row in enumerate(path, 1) if row == "U"))


@cache
def _fillings(kind: Kind, size: int, value: int) -> list[int]:
    spans = map("".join, product("DU", repeat=size))
    return [ups_of(it) for it in spans if _MEASURES[kind](it) == value]
