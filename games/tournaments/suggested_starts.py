"""What a `starts` option would be taken to mean, while it is being typed."""

from collections.abc import Iterable

from games.core.refusal import Refusal
from games.tournaments.times import StartAmbiguous, read_start


def readings(texts: Iterable[str], wall: float, zone: str) -> dict[str, float]:
    """Those that can be read, with their times. One with two meanings gives a text for each."""
    found = {}
    for text in texts:
        try:
            found[text] = read_start(text, wall, zone)
        except StartAmbiguous as doubt:
            found |= readings((doubt.first, doubt.second), wall, zone)
        except Refusal:
            continue
    return found
