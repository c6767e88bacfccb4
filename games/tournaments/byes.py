"""Half-point byes in a Swiss: those that a player takes, and those that an organiser gives."""

import json
from typing import NamedTuple

from games.core.caller import Caller
from games.core.core import Core
from games.core.refusal import Refusal
from games.moderation.cases import Case
from games.tournaments import knockout, tallies
from games.tournaments.choosing import chosen, is_entered, is_unfinished, seen_channels
from games.tournaments.rulings import NoSuchEntrant, for_player
from games.tournaments.sheet import HALF_BYE, NOBODY
from games.tournaments.store import TournamentStore, require_unfinished, row_of
from games.tournaments.tournament import MOST_PLAYERS, byes_of
from storage import tournaments
from storage.db.connection import Tx
from storage.mod_log import Act
from storage.tournaments import ENTRANTS, PAIRINGS, Entrant, Pairing, TournamentRow, latest_round

_MOST_ASKED = 2  # by a player, in one event
_MOST_ROUNDS = knockout.rounds_for(MOST_PLAYERS) + 1  # of a Swiss that was given no number


class ByesNeedSwiss(Refusal):
    pass


class JoinBeforeBye(Refusal):
    pass


class NoSuchRound(Refusal):
    last: int


class AlreadyPaired(Refusal):
    round: int


class AlreadyHasBye(Refusal):
    round: int


class ByeNeedsOrganiser(Refusal):
    most: int


class Bye(NamedTuple):
    row: TournamentRow
    round: int
    stands: bool


class Byes:
    def __init__(self, core: Core, store: TournamentStore) -> None:
        self._core, self._write, self._store = core, core.database.write, store

    async def ask(self, caller: Caller, round_: int | None = None, tournament_id: int | None = None) -> Bye:
        """For the next round unless told. Asking again changes nothing."""
        seen = await seen_channels(self._core, caller)

        def job(tx: Tx) -> Bye:
            row = chosen(
                tx, caller, tournament_id, lambda it: could_have_bye(tx, it, caller.user_id), seen=seen
            )
            number = _round(tx, row, round_)
            if not (entrant := _staying(tx, row, caller.user_id)):
                raise JoinBeforeBye
            is_past = number <= latest_round(tx, row.id)
            if is_past and _is_paired(tx, entrant, number):
                raise AlreadyPaired(number)
            if is_past or number not in byes_of(entrant):
                if not _may_ask(tx, row, entrant, number):
                    raise ByeNeedsOrganiser(_MOST_ASKED)
                self._keep(tx, entrant, {*byes_of(entrant), number})
            return Bye(row, number, stands=True)

        return await self._write(job)

    async def take_back(self, caller: Caller, tournament_id: int, round_: int) -> Bye:
        """Also one that an organiser gave: nobody has to sit out."""

        def job(tx: Tx) -> Bye:
            row = require_unfinished(chosen(tx, caller, tournament_id))
            if not (entrant := _staying(tx, row, caller.user_id)):
                raise JoinBeforeBye
            if round_ <= latest_round(tx, row.id):
                raise AlreadyPaired(round_)
            self._keep(tx, entrant, set(byes_of(entrant)) - {round_})
            return Bye(row, round_, stands=False)

        return await self._write(job)

    def examine(self, tx: Tx, act: Act) -> Case:
        """An organiser's. It may be for an earlier round in which the player had no game."""
        row = row_of(tx, act.tournament_id or 0)
        number = _round(tx, row, act.round)
        if not (entrant := _staying(tx, row, act.player_id or 0)):
            raise NoSuchEntrant
        is_past = number <= latest_round(tx, row.id)
        if is_past and _is_paired(tx, entrant, number):
            raise AlreadyPaired(number)
        if not is_past and number in byes_of(entrant):
            raise AlreadyHasBye(number)

        def apply(tx: Tx, _: Act) -> None:
            if is_past:
                board = tournaments.in_round(tx, row.id, number)[-1].board + 1
                bye = Pairing(0, row.id, number, board, entrant.seed, NOBODY, HALF_BYE, 1, None)
                tallies.count(tx, row, PAIRINGS.add(tx, bye))
                self._store.changed(tx, row.id, ranked=False)
            self._keep(tx, entrant, {*byes_of(entrant), number})

        may_ask = _may_ask(tx, row, entrant, number)
        return for_player(tx, act._replace(round=number), apply, is_their_right=may_ask)

    def _keep(self, tx: Tx, entrant: Entrant, rounds: set[int]) -> None:
        ENTRANTS.set(tx, entrant.id, byes=json.dumps(sorted(rounds)))
        self._store.changed(tx, entrant.tournament_id)


def could_have_bye(tx: Tx, row: TournamentRow, user_id: int) -> bool:
    return row.format == "swiss" and is_unfinished(row) and is_entered(tx, row, user_id)


def _round(tx: Tx, row: TournamentRow, wanted: int | None) -> int:
    if require_unfinished(row).format != "swiss":
        raise ByesNeedSwiss
    last = row.rounds or row.wanted_rounds or _MOST_ROUNDS
    number = latest_round(tx, row.id) + 1 if wanted is None else wanted
    if not 1 <= number <= last:
        raise NoSuchRound(last)
    return number


def _may_ask(tx: Tx, row: TournamentRow, entrant: Entrant, number: int) -> bool:
    """The last round's only before the start: afterwards a leader could make sure of first place by it."""
    return number > latest_round(tx, row.id) and number != row.rounds and len(byes_of(entrant)) < _MOST_ASKED


def _is_paired(tx: Tx, entrant: Entrant, number: int) -> bool:
    return any(
        entrant.seed in (it.white, it.black) for it in tournaments.in_round(tx, entrant.tournament_id, number)
    )


def _staying(tx: Tx, row: TournamentRow, user_id: int) -> Entrant | None:
    entrant = tournaments.entrant(tx, row.id, user_id)
    return entrant if entrant and entrant.status in ("active", "paused") else None
