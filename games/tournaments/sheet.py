"""An event on paper: who met whom, and with what result. Players are their seeds, counted from 1."""

from collections.abc import Iterable
from typing import NamedTuple

from storage.tournaments import Result

NOBODY = 0
DRAW: Result = "1/2-1/2"
HALF_BYE: Result = "half-bye"
PLAYED: tuple[Result, ...] = ("1-0", "0-1", DRAW)
# White's and Black's, as TRF writes them.
_MARKS: dict[Result | None, tuple[str, str]] = {
    "1-0": ("1", "0"),
    "0-1": ("0", "1"),
    DRAW: ("=", "="),
    "+-": ("+", "-"),
    "-+": ("-", "+"),
    "--": ("-", "-"),
    "bye": ("U", ""),
    HALF_BYE: ("H", ""),
}
_POINTS = {"1": 1.0, "+": 1.0, "U": 1.0, "=": 0.5, "H": 0.5}


class Bout(NamedTuple):
    round: int
    board: int
    white: int
    black: int  # NOBODY for a bye
    result: Result | None = None
    leg: int = 1  # of a knockout's match
    plies: int | None = None  # None if the result was not reached by play


class Turnout(NamedTuple):
    """A bout as one of its players saw it."""

    bout: Bout
    opponent: int
    is_white: bool
    mark: str  # empty while it has no result

    @property
    def points(self) -> float:
        return _POINTS.get(self.mark, 0.0)

    @property
    def was_played(self) -> bool:
        return self.bout.result in PLAYED

    def cell(self, opponent: int | None = None) -> str:
        """As a crosstable writes it: `12w1`. `opponent` is the number to call them by, if not their seed."""
        if not self.opponent:
            return "bye=" if self.bout.result == HALF_BYE else "bye"
        return f"{opponent or self.opponent}{'w' if self.is_white else 'b'}{self.mark}"


class Sheet(NamedTuple):
    ratings: tuple[int, ...]  # by seed
    bouts: tuple[Bout, ...] = ()  # in the order in which they were paired
    absent: frozenset[int] = frozenset()  # not to be paired
    rounds: int = 0  # as planned
    excused: frozenset[int] = frozenset()  # have a half-point bye in the next round

    @property
    def players(self) -> range:
        return range(1, len(self.ratings) + 1)

    @property
    def present(self) -> list[int]:
        return [it for it in self.players if it not in self.absent and it not in self.excused]

    @property
    def round(self) -> int:
        """The latest that has been paired."""
        return max((it.round for it in self.bouts), default=0)

    def cards(self) -> dict[int, list[Turnout]]:
        """Each player's bouts, in order."""
        cards: dict[int, list[Turnout]] = {player: [] for player in self.players}
        for bout in self.bouts:
            for player in filter(None, (bout.white, bout.black)):
                cards[player].append(turnout_of(bout, player))
        return cards

    def completed(self) -> "Sheet":
        """As it was before the first round that is still being played, or was called off."""
        if not (unfinished := [it.round for it in self.bouts if it.result in (None, "*")]):
            return self
        first = min(unfinished)
        return self._replace(
            bouts=tuple(it for it in self.bouts if it.round < first),
            excused=frozenset(it.white for it in self.bouts if (it.round, it.result) == (first, HALF_BYE)),
        )

    def bout(self, round_: int, board: int, white: int, black: int, leg: int = 1) -> Bout:
        """A new one. It is decided already if a side is empty or absent."""
        if not (white and black):
            return Bout(round_, board, white or black, NOBODY, "bye")
        return Bout(round_, board, white, black, forfeit(white in self.absent, black in self.absent), leg)


class Rank(NamedTuple):
    player: int
    place: int  # shared by those whom nothing separates
    tie_breaks: tuple[float, ...] = ()


def turnout_of(bout: Bout, player: int) -> Turnout:
    white, black = _MARKS.get(bout.result, ("", ""))
    if player == bout.white:
        return Turnout(bout, bout.black, True, white)
    return Turnout(bout, bout.white, False, black)


def forfeit(white_is_absent: bool, black_is_absent: bool) -> Result | None:
    if white_is_absent:
        return "--" if black_is_absent else "-+"
    return "+-" if black_is_absent else None


def points(card: Iterable[Turnout]) -> float:
    return sum(it.points for it in card)


def places(merits: dict[int, tuple[float, ...]]) -> dict[int, int]:
    """By player, the greatest merit first."""
    first: dict[tuple[float, ...], int] = {}
    for place, merit in enumerate(sorted(merits.values(), reverse=True), 1):
        first.setdefault(merit, place)
    return {player: first[merit] for player, merit in merits.items()}
