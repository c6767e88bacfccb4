import asyncio
from contextlib import suppress

import pytest

from games.chess.engine.breaker import Breaker, StockfishResting


class Bench:
    def __init__(self):
        self.now = 0
        self.breaker = Breaker(lambda: self.now)

    def search(self, raising=None, times=1):
        for _ in range(times):
            with suppress(OSError, asyncio.CancelledError), self.breaker.attempt():
                if raising:
                    raise raising


@pytest.fixture
def bench():
    return Bench()


def test_failing_every_other_time_is_enough(bench):
    for _ in range(4):
        bench.search()
        bench.search(OSError)
    bench.now = 61
    with pytest.raises(StockfishResting, match="minutes=4"):
        bench.search()


def test_rare_failures_and_cancelled_searches_are_not(bench):
    for bench.now in range(0, 2000, 101):
        bench.search(OSError)
        bench.search(asyncio.CancelledError, times=4)
    bench.breaker.require_ready()


def test_a_cancelled_trial_leaves_the_trial_to_the_next(bench):
    bench.search(OSError, times=4)
    bench.now = 300
    bench.search(asyncio.CancelledError)
    with bench.breaker.attempt(), pytest.raises(StockfishResting, match="minutes=1"):
        bench.search()
    bench.search(OSError, times=3)
    bench.breaker.require_ready()
