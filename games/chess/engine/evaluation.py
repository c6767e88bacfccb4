"""What an engine makes of a position."""

import math
from typing import NamedTuple

import chess

MATE = 100_000
_LONGEST_MATE = 1_000
_LEVEL = 40  # centipawns
_CHANCES_SLOPE = 0.00368208  # Lichess's fit of results to centipawns in games between people


class Evaluation(NamedTuple):
    """Reviews store this as a JSON row, so its fields are final."""

    score: int  # for White: centipawns, or MATE less the moves until mate
    line: str  # the best moves from here, in UCI with spaces between; empty once the game is over

    @property
    def moves(self) -> list[chess.Move]:
        return [chess.Move.from_uci(uci) for uci in self.line.split()]

    def score_for(self, color: chess.Color) -> int:
        return self.score if color == chess.WHITE else -self.score

    def mate_for(self, color: chess.Color) -> int | None:
        """In how many moves `color` gives mate, if it does."""
        moves = MATE - self.score_for(color)
        return moves if moves <= _LONGEST_MATE else None

    def stretched(self, factor: float) -> "Evaluation":
        """With whatever lies beyond a level position multiplied."""
        beyond = abs(self.score) - _LEVEL
        if beyond <= 0 or MATE - abs(self.score) <= _LONGEST_MATE:
            return self
        return self._replace(score=round(math.copysign(_LEVEL + beyond * factor, self.score)))

    def chances_for(self, color: chess.Color) -> float:
        """Winning chances from 0 to 100, in which a draw is 50."""
        return 50 + 50 * math.tanh(_CHANCES_SLOPE * self.score_for(color) / 2)
