"""How many lives a team gets, and how good its glimpses are."""

from functools import cache
from math import comb

# By party size: how often a team without a traitor should cross by following the majority of its glimpses.
# Tuned with tests/benchmarks/traitor.py.
_CROSSING = {4: 0.36, 5: 0.43, 6: 0.43, 7: 0.43, 8: 0.43, 9: 0.46, 10: 0.46}
_LARGE = 7  # from here on, three lives would need glimpses that are little better than a coin

SIZES = range(min(_CROSSING), max(_CROSSING) + 1)


def lives_for(size: int, length: int) -> int:
    return max(1, round(length * (0.3 if size < _LARGE else 0.2)))


@cache
def accuracy_for(size: int, length: int) -> int:
    """In per cent."""

    def crossing(percent: int) -> float:
        right = [_chance(size, it, percent / 100) for it in range(size + 1)]
        fall = sum(right[: (size + 1) // 2]) + (0 if size % 2 else right[size // 2] / 2)
        return sum(_chance(length, falls, fall) for falls in range(lives_for(size, length)))

    return min(range(51, 100), key=lambda it: abs(crossing(it) - _CROSSING[size]))


def _chance(tries: int, hits: int, each: float) -> float:
    return comb(tries, hits) * each**hits * (1 - each) ** (tries - hits)
