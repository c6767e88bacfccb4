"""What a PGN file holds."""

from dataclasses import dataclass
from typing import NamedTuple

from games.chess.rules.line import Line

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


class Note(NamedTuple):
    """A remark on one move."""

    nag: int | None = None
    comment: str = ""
    better: tuple[str, ...] = ()  # a line to play instead of the move, in UCI or SAN
