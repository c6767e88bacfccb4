"""A tournament at one moment, its standings, and the news that it makes. Nothing here is saved."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games.chess.clock import read_clock
from games.chess.game import is_daily
from games.core.play_time import MINUTE
from games.tournaments import arena, knockout
from games.tournaments.sheet import Bout, Rank, Sheet, places
from storage.chess_games import GameRow
from storage.tournaments import Entrant, Pairing, TournamentRow

MOST_PLAYERS = 128
LEAGUE_GAMES = 8  # that a player has at a time
REMIND_AT = 0.25  # of the time for a claim, left
NOT_HELD = dict.fromkeys(("held_at", "held_until", "postponed_to"))  # as columns
_SHORTEST_GRACE, _LONGEST_GRACE = 2 * MINUTE, 10 * MINUTE


class Standing(NamedTuple):
    number: int  # its row in the table
    place: int
    entrant: Entrant
    tie_breaks: tuple[float, ...]

    @property
    def points(self) -> float:
        return self.entrant.points


@dataclass(frozen=True)
class Tournament:
    """Its size follows the number of players, and never that of the games so far: `History` has those."""

    row: TournamentRow
    entrants: Sequence[Entrant]  # by seed
    pairings: Sequence[Pairing]  # the open ones, with the latest round, an arena's last or a whole bracket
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
        sheet = Sheet(ratings, tuple(map(bout_of, self.pairings)), absent, self.row.rounds)
        # Someone who is paused has still said that they would be away.
        staying = (it for it in self.field if it.status in ("active", "paused"))
        number = sheet.round + 1
        return sheet._replace(excused=frozenset(it.seed for it in staying if number in byes_of(it)))

    @cached_property
    def open_pairings(self) -> list[Pairing]:
        return [it for it in self.pairings if it.result is None]

    @cached_property
    def standings(self) -> list[Standing]:
        """Points are up to date, and FIDE's tie-breaks those of the last completed round."""
        ranks = sorted(self._ranks(), key=lambda it: (it.place, it.player))
        return [
            Standing(number, place, self.seeded(seed), tie_breaks)
            for number, (seed, place, tie_breaks) in enumerate(ranks, 1)
        ]

    @property
    def expected(self) -> list[Entrant]:
        """Who will be called to a board."""
        return [it for it in self.field if it.status == "active" and not self.is_knocked_out(it.seed)]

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
        return seed in self._knocked_out

    def seeded(self, seed: int) -> Entrant:
        return self.field[seed - 1]

    @cached_property
    def _knocked_out(self) -> set[int]:
        bouts = self.sheet.bouts if self.row.format == "knockout" else ()
        return {
            seed
            for it in bouts
            for seed in (it.white, it.black)
            if seed and knockout.winner(it) not in (None, seed)
        }

    def _ranks(self) -> list[Rank]:
        field = self.field if self.row.started_at else []
        removed = {it.seed for it in field if it.status == "removed"}
        if self.row.format == "knockout" and field:
            return knockout.rank(self.sheet, removed)
        if self.row.format == "arena":
            ranks = arena.rank(field)
        else:
            ranks = [Rank(it.seed, it.place, tuple(json.loads(it.tie_breaks))) for it in field]
        placed = places(
            {
                seed: (seed not in removed, self.seeded(seed).points, -(place or math.inf))
                for seed, place, _ in ranks
            }
        )
        return [it._replace(place=placed[it.player]) for it in ranks]


def bout_of(pairing: Pairing) -> Bout:
    return Bout(*pairing[2:9])


def byes_of(entrant: Entrant) -> list[int]:
    """The rounds for which they were promised a half-point bye."""
    return list(json.loads(entrant.byes))


def is_league(row: TournamentRow) -> bool:
    """Whether its rounds overlap. An organiser who has asked for a pause between them gets that instead."""
    has_pause = row.pause is None or row.pause > MINUTE
    return row.format.endswith("round-robin") and is_daily(row.clock) and not has_pause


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


class DrawnDecider(Call):
    """Black has won the match."""
