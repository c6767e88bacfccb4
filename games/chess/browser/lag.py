"""How much of a slow connection a player is not charged for. Only the page knows, so it is bounded."""

from games.chess.clock import Clock

_MOST_GAIN_SECONDS = 1
_FIRST_MOVES, _MOST_MOVES = 3, 6  # what a quota begins with, and can hold, in moves' worth


class LagQuota:
    def __init__(self, clock: Clock) -> None:
        self._gain = min(_MOST_GAIN_SECONDS, 0.5 + (clock.seconds + 40 * clock.increment) / 500)
        self._left = _FIRST_MOVES * self._gain

    def credit(self, lag: float) -> float:
        return min(lag, self._left)

    def spend(self, credit: float) -> None:
        """For a move that was played."""
        self._left = min(self._left - credit + self._gain, _MOST_MOVES * self._gain)
