"""What a PGN file holds."""

from dataclasses import dataclass
from typing import NamedTuple

import chess

from games.chess.rules.line import Line

RESULTS = {chess.WHITE: "1-0", chess.BLACK: "0-1", None: "1/2-1/2"}
ROSTER = ("Event", "Site", "Date", "Round", "White", "Black", "Result")
# As Lichess writes the Variant tag.
VARIANT_NAMES = {
    "standard": "Standard",
    "king-capture": "King Capture",
    "chess960": "Chess960",
    "crazyhouse": "Crazyhouse",
    "atomic": "Atomic",
    "antichess": "Antichess",
    "horde": "Horde",
    "king-of-the-hill": "King of the Hill",
    "racing-kings": "Racing Kings",
    "three-check": "Three-check",
}


@dataclass(frozen=True)
class PgnGame:
    line: Line
    tags: dict[str, str]
    result: str  # "1-0", "0-1", "1/2-1/2" or "*"
    clocks: tuple[float | None, ...] = ()  # seconds left after each ply, or empty
    forfeited: bool = False  # by both sides: the game is over, and its result is "*"

    @property
    def reason(self) -> str | None:
        """Why the game is over, if it is."""
        ending = self.line.ending
        if ending and RESULTS[ending.winner] == self.result:
            return ending.reason
        if self.forfeited:
            return "double-forfeit"
        return None if self.result == "*" else "imported"


class Note(NamedTuple):
    """A remark on one move."""

    nag: int | None = None
    comment: str = ""
    better: tuple[str, ...] = ()  # a line to play instead of the move, in UCI or SAN
