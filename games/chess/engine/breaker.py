"""Leaves a Stockfish that keeps failing out for a while, so that nobody waits for it to hang again."""

import logging
import math
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from games.core.play_time import MINUTE
from games.core.refusal import Refusal

_log = logging.getLogger(__name__)

_FAILURES = 4  # a search is tried twice, so one bad position is not enough
_WITHIN = 5 * MINUTE
_REST = 5 * MINUTE


class StockfishFailed(Refusal):
    pass


class StockfishResting(StockfishFailed):
    minutes: int


class Breaker:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._failures: deque[float] = deque(maxlen=_FAILURES)
        self._out_until: float | None = None
        self._on_trial = False

    def require_ready(self) -> None:
        if self._out_until is not None:
            left = self._out_until - self._clock()
            if left > 0 or self._on_trial:
                raise StockfishResting(max(math.ceil(left / MINUTE), 1))

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """One search, which fails by raising. The first after a rest runs alone and decides for the rest."""
        self.require_ready()
        if trial := self._out_until is not None:
            self._on_trial = True
        try:
            yield
        except Exception:
            self._count_failure(trial)
            raise
        else:
            if trial:
                self._out_until = None
                _log.info("Stockfish works again")
        finally:
            if trial:
                self._on_trial = False

    def _count_failure(self, trial: bool) -> None:
        # Successes in between do not count: an engine that hangs on every other search stalls everyone too.
        self._failures.append(now := self._clock())
        if trial or (len(self._failures) == _FAILURES and now - self._failures[0] <= _WITHIN):
            self._failures.clear()
            self._out_until = now + _REST
            _log.warning("Stockfish keeps failing, and is left out for %d minutes", _REST // MINUTE)
