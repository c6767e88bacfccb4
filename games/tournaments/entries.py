"""Joining, withdrawing, coming back, and being taken out."""

from math import inf
from typing import Literal, NamedTuple

from games.core.caller import Caller
from games.core.core import Core
from games.core.refusal import Refusal
from games.tournaments.check_in import is_checking_in
from games.tournaments.choosing import chosen, is_entered, is_unfinished, seen_channels
from games.tournaments.lifecycle import Lifecycle
from games.tournaments.results import Results
from games.tournaments.sheet import forfeit
from games.tournaments.store import TournamentStore, require_unfinished
from games.tournaments.tournament import MOST_PLAYERS, Tournament
from storage import erasures, tournaments
from storage.db.connection import Tx
from storage.moderation import is_banned
from storage.personal_data import FORGOTTEN
from storage.tournaments import ENTRANTS, Entrant, Status, TournamentRow


class TournamentIsFull(Refusal):
    most: int


class EntriesAreClosed(Refusal):
    pass


class RemovedFromTournament(Refusal):
    pass


class KnockedOut(Refusal):
    pass


class BannedFromTournaments(Refusal):
    pass


class RatingOutsideLimits(Refusal):
    rating: int
    lowest: int  # 0 where there is no such limit
    highest: int


class NotAnEntrant(Refusal):
    pass


class Entry(NamedTuple):
    row: TournamentRow
    outcome: Literal[
        "joined", "checked-in", "late", "already", "back", "claimed", "left", "withdrawn", "withdrawn-playing"
    ]


class Entries:
    def __init__(self, core: Core, store: TournamentStore, lifecycle: Lifecycle, results: Results) -> None:
        self._core, self._store, self._lifecycle, self._results = core, store, lifecycle, results

    async def join(self, caller: Caller, tournament_id: int | None = None) -> Entry:
        """Also "I am here", from someone who checks in, is paused, or whose opponent did not come."""
        seen = await seen_channels(self._core, caller)

        def job(tx: Tx) -> Entry:
            row = chosen(
                tx,
                caller,
                tournament_id,
                lambda it: _is_awaited(tx, it, caller.user_id),
                lambda it: self.is_open_to(tx, it, caller.user_id),
                lambda it: is_unfinished(it) and is_entered(tx, it, caller.user_id),
                seen=seen,
            )
            entrant = tournaments.entrant(tx, row.id, caller.user_id)
            if is_banned(tx, row.guild_id, caller.user_id):
                raise BannedFromTournaments
            tournament = self._store.load(tx, require_unfinished(row))
            if was_removed(tx, row, caller.user_id):
                raise RemovedFromTournament
            if entrant and entrant.status != "absent":
                return self._return(tx, tournament, entrant)
            if tournament.takes_entries and not self.is_within_limits(tx, row, caller.user_id):
                rating = self._lifecycle.rating(tx, row, caller.user_id)
                raise RatingOutsideLimits(rating, row.min_rating or 0, row.max_rating or 0)
            return self.enter(tx, tournament, caller.user_id, checked_in=row.called_for is not None)

        return await self._core.database.write(job)

    async def leave(self, caller: Caller, tournament_id: int | None = None) -> Entry:
        """A game that is under way goes on."""
        seen = await seen_channels(self._core, caller)

        def job(tx: Tx) -> Entry:
            row = chosen(
                tx,
                caller,
                tournament_id,
                lambda it: _status(tx, it, caller.user_id) in ("active", "paused"),
                lambda it: _status(tx, it, caller.user_id) == "withdrawn",
                seen=seen,
            )
            entrant = tournaments.entrant(tx, require_unfinished(row).id, caller.user_id)
            if not entrant or entrant.status == "removed":
                raise NotAnEntrant
            self.withdraw(tx, entrant)
            tournament = self._store.load(tx, row)
            seats = {
                it
                for game in tournament.games.values()
                if game.state != "over"
                for it in (game.white_id, game.black_id)
            }
            return Entry(
                row,
                "withdrawn-playing" if caller.user_id in seats else "withdrawn" if entrant.seed else "left",
            )

        return await self._core.database.write(job)

    def withdraw(self, tx: Tx, entrant: Entrant) -> None:
        if entrant.status != "removed":
            if entrant.seed:
                ENTRANTS.set(tx, entrant.id, status="withdrawn")
            else:
                ENTRANTS.delete(tx, entrant.id)
        self._store.changed(tx, entrant.tournament_id)

    def remove(self, tx: Tx, entrant: Entrant) -> None:
        """For good: the game under way is forfeited, and no place is won."""
        ENTRANTS.set(tx, entrant.id, status="removed")
        for pairing in tournaments.open_pairings(tx, entrant.tournament_id):
            result = forfeit(pairing.white == entrant.seed, pairing.black == entrant.seed)
            if result and pairing.result is None:
                self._results.rule(tx, pairing, "--" if pairing.claimable and result == "+-" else result)
        self._store.changed(tx, entrant.tournament_id, ranked=False)

    def is_within_limits(self, tx: Tx, row: TournamentRow, user_id: int) -> bool:
        return (row.min_rating or -inf) <= self._lifecycle.rating(tx, row, user_id) <= (row.max_rating or inf)

    def is_open_to(self, tx: Tx, row: TournamentRow, user_id: int) -> bool:
        is_new = is_unfinished(row) and _status(tx, row, user_id) in (None, "absent")
        return is_new and self.is_within_limits(tx, row, user_id) and self._store.load(tx, row).takes_entries

    def enter(self, tx: Tx, tournament: Tournament, user_id: int, *, checked_in: bool = True) -> Entry:
        """Someone who is not in it, or was left out as absent, whatever their rating."""
        row, field = tournament.row, tournament.field
        if not tournament.takes_entries:
            raise EntriesAreClosed
        if len(field) >= MOST_PLAYERS:
            raise TournamentIsFull(MOST_PLAYERS)
        rating, seed = self._lifecycle.rating(tx, row, user_id), 0
        if row.state == "running":
            # In an arena they go last, as renumbering would rewrite every game.
            seed = sum(row.format == "arena" or it.rating >= rating for it in field) + 1
            tournaments.free_seed(tx, row.id, seed)
        if absent := tournaments.entrant(tx, row.id, user_id):
            ENTRANTS.delete(tx, absent.id)
        ENTRANTS.add(tx, Entrant(0, row.id, user_id, rating, seed=seed, checked_in=checked_in))
        return Entry(
            self._store.changed(tx, row.id),
            "late" if seed else "checked-in" if is_checking_in(row) else "joined",
        )

    def _return(self, tx: Tx, tournament: Tournament, entrant: Entrant) -> Entry:
        row = tournament.row
        if claims := [it for it in tournament.open_pairings if it.claimable and it.black == entrant.seed]:
            for pairing in claims:
                self._results.record(tx, pairing, "-+")
            return Entry(row, "claimed")
        if tournament.is_knocked_out(entrant.seed):
            raise KnockedOut
        if is_checking_in(row):
            ENTRANTS.set(tx, entrant.id, checked_in=True)
            return Entry(row if entrant.checked_in else self._store.changed(tx, row.id), "checked-in")
        if entrant.status == "active":
            return Entry(row, "already")
        ENTRANTS.set(tx, entrant.id, status="active")
        return Entry(self._store.changed(tx, row.id), "back")


def was_removed(tx: Tx, row: TournamentRow, user_id: int) -> bool:
    """Erasing one's data is no way back: whoever has done so since may be the nameless removed one."""
    if entrant := tournaments.entrant(tx, row.id, user_id):
        return entrant.status == "removed"
    return (erasures.erased_at(tx, user_id) or -inf) >= row.created_at and any(
        (it.user_id, it.status) == (FORGOTTEN, "removed") for it in tournaments.entrants(tx, row.id)
    )


def _status(tx: Tx, row: TournamentRow, user_id: int) -> Status | None:
    """In an event that is not finished."""
    entrant = tournaments.entrant(tx, row.id, user_id)
    return entrant.status if entrant and is_unfinished(row) else None


def _is_awaited(tx: Tx, row: TournamentRow, user_id: int) -> bool:
    """Whether "I am here" would check them in, bring them back, or claim a point."""
    if not is_unfinished(row) or not (entrant := tournaments.entrant(tx, row.id, user_id)):
        return False
    is_asked = any(it.claimable and it.black == entrant.seed for it in tournaments.open_pairings(tx, row.id))
    is_unconfirmed = is_checking_in(row) and entrant.status == "active" and not entrant.checked_in
    return is_asked or is_unconfirmed or entrant.status in ("paused", "withdrawn")
