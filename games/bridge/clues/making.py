"""Making a clue bridge: draw a path, add true clues until the solver finishes, then prune."""

import random
from typing import Literal, NamedTuple, get_args

from games.bridge.clues.kinds import Clue, Kind, as_steps
from games.bridge.clues.solver import Solver

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)
SHORTEST: dict[Grade, int] = {"easy": 3, "medium": 4, "hard": 6}

# Past either, another path is drawn: no single clue says anything certain of UDUDU, however many are tried.
_DRAWS_A_STEP, _CLUES_A_STEP = 10, 1.2
_KINDS: tuple[Kind, ...] = ("ups",) * 6 + ("changes",) * 3 + ("same", "same", "run", "mirror")
_SPANS: dict[Kind, range] = {
    "ups": range(2, 6),
    "changes": range(3, 6),
    "run": range(4, 7),
    "same": range(2, 8),
    "mirror": range(4, 6),
}


class Made(NamedTuple):
    path: str
    clues: tuple[Clue, ...]


def at_once(grade: Grade) -> int:
    """How many clues must be read together, at the hardest point."""
    return GRADES.index(grade) + 1


def make(length: int, grade: Grade, seed: int) -> Made:
    """One that its grade's solver finishes, and the grade below does not."""
    if length < SHORTEST[grade]:
        raise ValueError(f"No {grade} bridge is as short as {length}")
    rng, depth = random.Random(seed), at_once(grade)
    while True:
        path = "".join(rng.choices("UD", k=length))
        solver = Solver(path)
        if not (enough := _enough(solver, path, depth, rng)):
            continue
        clues = _pruned(solver, enough, depth)
        if solver.reach(clues, depth - 1) != solver.everything:
            return Made(path, tuple(sorted(clues)))


def _enough(solver: Solver, path: str, depth: int, rng: random.Random) -> list[Clue] | None:
    clues: list[Clue] = []
    known = 0
    for _ in range(_DRAWS_A_STEP * len(path)):
        clue = _true_clue(path, rng.choice(as_steps(solver.everything & ~known)), rng)
        if not clue or clue in clues:
            continue
        # A first foothold that an easier solver finds would mostly make an easier bridge.
        if not known and solver.reach([*clues, clue], depth - 1):
            continue
        clues.append(clue)
        if (known := solver.reach(clues, depth, known)) == solver.everything:
            return clues
        if len(clues) >= _CLUES_A_STEP * len(path):
            break
    return None


def _true_clue(path: str, step: int, rng: random.Random) -> Clue | None:
    kind = rng.choice(_KINDS)
    size = rng.choice(_SPANS[kind])
    first = step - (rng.choice((0, size - 1)) if kind == "same" else rng.randrange(size))
    if first < 1 or first + size - 1 > len(path):
        return None
    clue = Clue.about(path, first, first + size - 1, kind)
    return None if kind == "mirror" and not clue.value else clue  # "no mirror" says next to nothing


def _pruned(solver: Solver, clues: list[Clue], depth: int) -> list[Clue]:
    for clue in sorted(clues, key=lambda it: len(it.fillings())):  # the most telling go first
        rest = [it for it in clues if it != clue]
        if solver.reach(rest, depth) == solver.everything:
            clues = rest
    return clues
