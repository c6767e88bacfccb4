"""Glicko-2, after Mark Glickman's "Example of the Glicko-2 system"."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.core.play_time import DAY

_SCALE = 173.7178
_TAU = 0.5
_TOLERANCE = 1e-6
_UNKNOWN_DEVIATION = 350.0
PROVISIONAL_DEVIATION = 110
_IDLE_PERIOD = 7 * DAY
IDLE_GROWTH = _SCALE**2 / _IDLE_PERIOD  # `after_idle` as one factor, for a query that ranks


class Rating(NamedTuple):
    rating: float = 1500.0
    deviation: float = _UNKNOWN_DEVIATION
    volatility: float = 0.06

    @property
    def provisional(self) -> bool:
        return self.deviation > PROVISIONAL_DEVIATION

    def after_idle(self, seconds: float) -> "Rating":
        """Less certain by one rating period for each week without a result."""
        growth = max(0, seconds) / _IDLE_PERIOD * (self.volatility * _SCALE) ** 2
        return self._replace(deviation=min(math.sqrt(self.deviation**2 + growth), _UNKNOWN_DEVIATION))

    def after(self, results: Sequence[tuple["Rating", float]]) -> "Rating":
        """One rating period: each opponent with the score against them, 0, 0.5 or 1."""
        information = surprise = 0.0
        for opponent, score in results:
            weight = 1 / math.sqrt(1 + 3 * (opponent.deviation / _SCALE / math.pi) ** 2)
            expected = 1 / (1 + math.exp(-weight * (self.rating - opponent.rating) / _SCALE))
            information += weight**2 * expected * (1 - expected)
            surprise += weight * (score - expected)
        phi = self.deviation / _SCALE
        volatility = _new_volatility(self.volatility, phi, 1 / information, surprise / information)
        phi = 1 / math.sqrt(1 / (phi**2 + volatility**2) + information)
        return Rating(self.rating + _SCALE * phi**2 * surprise, _SCALE * phi, volatility)


def _new_volatility(sigma: float, phi: float, variance: float, delta: float) -> float:
    a, spread = math.log(sigma**2), phi**2 + variance

    def f(x: float) -> float:
        power = math.exp(x)
        return power * (delta**2 - spread - power) / (2 * (spread + power) ** 2) - (x - a) / _TAU**2

    if delta**2 > spread:
        b = math.log(delta**2 - spread)
    else:
        b = a - _TAU
        while f(b) < 0:
            b -= _TAU
    return math.exp(_root(f, a, b) / 2)


def _root(f: Callable[[float], float], a: float, b: float) -> float:
    """The Illinois method."""
    at_a, at_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * at_a / (at_b - at_a)
        at_c = f(c)
        a, at_a = (b, at_b) if at_c * at_b <= 0 else (a, at_a / 2)
        b, at_b = c, at_c
    return a
