"""A tournament at one moment, its standings, and the news that it makes. Nothing here is saved."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games.chess.clock import read_clock
from games.tournaments import arena, knockout
from games.tournaments.sheet import Bout, Rank, Sheet, Turnout, places, points
from games.uptime import MINUTE
from storage.chess_games import GameRow
from storage.tournaments import Entrant, Pairing, TournamentRow

MOST_PLAYERS = 128
NOT_HELD = dict.fromkeys(("held_at", "held_until", "postponed_to"))  # as columns
_SHORTEST_GRACE, _LONGEST_GRACE = 2 * MINUTE, 10 * MINUTE


class Standing(NamedTuple):
    place: int
    entrant: Entrant
    points: float
    tie_breaks: tuple[float, ...]
    card: Sequence[Turnout]


@dataclass(frozen=True)
class Tournament:
    row: TournamentRow
    entrants: Sequence[Entrant]  # by seed
    pairings: Sequence[Pairing]
    games: Mapping[int, GameRow]  # by id: those of the pairings that have no result

    @cached_property
    def field(self) -> list[Entrant]:
        """Who is in the lobby, or has a seed."""
        is_lobby = self.row.started_at is None
        return [it for it in self.entrants if it.seed or (is_lobby and it.status == "active")]

    @cached_property
    def sheet(self) -> Sheet:
        absent = frozenset(it.seed for it in self.field if it.status != "active")
        ratings = tuple(it.rating for it in self.field)
        return Sheet(ratings, tuple(map(bout_of, self.pairings)), absent, self.row.rounds)

    @cached_property
    def open_pairings(self) -> list[Pairing]:
        return [it for it in self.pairings if it.result is None]

    @cached_property
    def standings(self) -> list[Standing]:
        """Points are up to date, and FIDE's tie-breaks those of the last completed round."""
        format_, cards = self.row.format, self.sheet.cards()
        if format_ in ("arena", "knockout"):
            ranks = (arena.rank if format_ == "arena" else knockout.rank)(self.sheet)
        else:
            ranks = [
                Rank(n, it.place, tuple(json.loads(it.tie_breaks))) for n, it in enumerate(self.field, 1)
            ]
        scored = {n: sum(arena.scores(it)) if format_ == "arena" else points(it) for n, it in cards.items()}
        merits: dict[int, tuple[float, ...]] = {
            player: (
                self.field[player - 1].status != "removed",
                0 if format_ == "knockout" else scored[player],
                -(place or math.inf),
            )
            for player, place, _ in ranks
        }
        placed = places(merits)
        lines = (
            Standing(max(placed[n], self._best_place), self.field[n - 1], scored[n], tie_breaks, cards[n])
            for n, _, tie_breaks in ranks
        )
        return sorted(lines, key=lambda it: (it.place, it.entrant.seed))

    @property
    def has_rounds_left(self) -> bool:
        return self.sheet.round < self.row.rounds

    @property
    def takes_entries(self) -> bool:
        row = self.row
        is_open_late = row.format == "arena" or (row.format == "swiss" and self.has_rounds_left)
        return row.state == "lobby" or (row.state == "running" and is_open_late)

    @property
    def is_between_rounds(self) -> bool:
        return self.row.state == "running" and self.has_rounds_left and not self.open_pairings

    def is_knocked_out(self, seed: int) -> bool:
        own = (
            it for it in self.sheet.bouts if self.row.format == "knockout" and seed in (it.white, it.black)
        )
        return any(knockout.winner(it) not in (None, seed) for it in own)

    def seeded(self, seed: int) -> Entrant:
        return self.field[seed - 1]

    @cached_property
    def _best_place(self) -> int:
        """A knockout whose final both forfeited has no winner."""
        return 2 if self.row.format == "knockout" and knockout.bracket(self.sheet)[-1] == [0] else 1


def bout_of(pairing: Pairing) -> Bout:
    return Bout(*pairing[2:9])


def grace_seconds(row: TournamentRow) -> int:
    """How long a first move may take."""
    clock = read_clock(row.clock)
    if row.format == "arena":
        return MINUTE
    return clock.seconds if clock.per_move else min(max(clock.seconds // 2, _SHORTEST_GRACE), _LONGEST_GRACE)


def claim_seconds(row: TournamentRow) -> int:
    """How long Black has to say that they came, when White did not."""
    return grace_seconds(row) if read_clock(row.clock).per_move else MINUTE


class Overview(NamedTuple):
    """The one message that is first the lobby and then the standings."""

    tournament: Tournament


class Closing(NamedTuple):
    """The podium, or word that there is none."""

    tournament: Tournament
    corrected: bool = False


class Postponement(NamedTuple):
    """The question to the organiser of an event on hold, or the new time that they chose."""

    tournament: Tournament


class Call(NamedTuple):
    """Two players are wanted at their board."""

    row: TournamentRow
    pairing: Pairing
    white: Entrant
    black: Entrant


class Absence(Call):
    """One of them did not come, or neither."""


class Reminder(Call):
    """Black has little time left to say that they came."""
