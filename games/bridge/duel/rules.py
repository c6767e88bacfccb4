"""Both build, then both submit a whole path each round and learn how many of its panels hold."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from games.bridge.clues.making import Grade
from games.bridge.rules import QUIT, Bridge, other_row
from games.core.caller import TERMINAL
from games.core.pings import Invitation
from games.core.play_time import MINUTE
from games.core.refusal import Refusal
from storage.bridge_duels import Ending

SEATS = (0, 1)  # the challenger, and the opponent
MOST_ROUNDS = 30
_ROUND_SECONDS = 3 * MINUTE
_COMPUTER_ROUND_SECONDS = 10 * MINUTE


class WrongPathLength(Refusal):
    given: int
    length: int


class AlreadySubmitted(Refusal):
    pass


class Side(NamedTuple):
    user_id: int | None  # None for the computer
    path: str  # for the other side to cross
    has_built: bool = False
    draft: str = ""  # of the next guess
    guesses: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"Side(user_id={self.user_id})"


@dataclass(frozen=True, repr=False)
class Duel(Bridge):
    """Of the row's own path, only the length counts."""

    sides: tuple[Side, ...] = ()
    computer: Grade | None = None
    ending: Ending | None = None  # None if it was called off
    winner: int | None = None  # a seat
    called: int | None = None  # the seat to ping: invited, or kept waiting for this round

    @property
    def seconds(self) -> int:
        if self.row.starter_id == TERMINAL:
            return 0
        return _COMPUTER_ROUND_SECONDS if self.computer else _ROUND_SECONDS

    @property
    def is_building(self) -> bool:
        return not all(side.has_built for side in self.sides)

    @property
    def rounds(self) -> int:
        """Those that both have played."""
        return min(len(side.guesses) for side in self.sides)

    @property
    def invitation(self) -> Invitation:
        return Invitation(self.row.starter_id, self.sides[1].user_id, self.row.guild_id)

    def waits_for(self, seat: int) -> bool:
        return seat == 1 if self.row.state == "lobby" else not self.is_ready(seat)

    def seat_of(self, user_id: int | None) -> int | None:
        return next((seat for seat in SEATS if self.sides[seat].user_id == user_id), None)

    def is_ready(self, seat: int) -> bool:
        side = self.sides[seat]
        return side.has_built if self.is_building else len(side.guesses) > self.rounds

    def history(self, seat: int) -> list[tuple[str, int]]:
        """Each guess, and how many of its panels held."""
        path, guesses = self.sides[1 - seat].path, self.sides[seat].guesses[: self.rounds]
        return [(it, sum(map(str.__eq__, it, path))) for it in guesses]

    def has_crossed(self, seat: int) -> bool:
        return any(held == self.length for _, held in self.history(seat))

    def draft_of(self, seat: int) -> str:
        return self.sides[seat].path if self.is_building else self.sides[seat].draft

    def drafted(self, seat: int, path: str) -> Self:
        if self.is_ready(seat):
            raise AlreadySubmitted
        if len(path) != self.length:
            raise WrongPathLength(len(path), self.length)
        side = self.sides[seat]
        return self._with(seat, side._replace(path=path) if self.is_building else side._replace(draft=path))

    def turned(self, seat: int, at: int) -> Self:
        rows = enumerate(self.draft_of(seat))
        return self.drafted(seat, "".join(other_row(row) if n == at else row for n, row in rows))

    def submitted(self, seat: int, path: str) -> Self:
        side = self.drafted(seat, path).sides[seat]
        guesses = () if self.is_building else (*side.guesses, path)
        duel = self._with(seat, side._replace(has_built=True, guesses=guesses))
        if not self.is_ready(1 - seat):
            return duel
        if across := [it for it in SEATS if duel.has_crossed(it)]:
            return duel.ended("crossed", across[0] if len(across) == 1 else None)
        if duel.rounds == MOST_ROUNDS:
            return duel.ended("out-of-rounds", None)
        return replace(duel, called=1 - seat).changed(version=self.row.version + 1)

    def given_up(self, ending: Ending, *seats: int) -> Self:
        """It counts once both bridges stand, and if one side is left."""
        if self.is_building or len(seats) != 1:
            return self.after(QUIT)
        return self.ended(ending, 1 - seats[0])

    def ended(self, ending: Ending, winner: int | None) -> Self:
        return replace(self, ending=ending, winner=winner).after(QUIT)

    def _with(self, seat: int, side: Side) -> Self:
        return replace(self, sides=(side, self.sides[1]) if seat == 0 else (self.sides[0], side))
