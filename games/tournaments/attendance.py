"""Who has come to their board, and what a person's events want of them."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import chess

from games.core import Core
from games.tournaments.results import Results
from games.tournaments.store import TournamentStore
from storage import tournaments
from storage.chess_games import GAMES
from storage.connection import Tx
from storage.tournaments import PAIRINGS, Pairing, TournamentRow


class Concern(NamedTuple):
    """An event that has something for a person other than a game."""

    state: Literal["decide", "paused", "claimed", "held", "waiting"]
    row: TournamentRow


class Attendance:
    def __init__(self, core: Core, store: TournamentStore, results: Results) -> None:
        self._database, self._store, self._results = core.database, store, results

    async def note(self, user_id: int, *, claiming: bool = True) -> list[int]:
        """The person is here. With `claiming` they take any point that waits; returns in which events."""

        def job(tx: Tx) -> list[int]:
            claimed = []
            for pairing, side in list(_expected(tx, user_id)):
                if not pairing.claimable:
                    _mark(tx, pairing, side)
                elif claiming:
                    self._results.record(tx, pairing, "-+")
                    claimed.append(pairing.tournament_id)
            return claimed

        is_expected = await self._database.read(lambda tx: any(_expected(tx, user_id)))
        return await self._database.write(job) if is_expected else []

    async def look_in(self, user_id: int) -> list[Concern]:
        """The most urgent first. Asking shows presence."""
        claimed = await self.note(user_id)

        def job(tx: Tx) -> list[Concern]:
            organised = [it for it in tournaments.organised_by(tx, user_id) if self._needs_organiser(tx, it)]
            concerns = [Concern("decide", it) for it in organised]
            concerns += [
                Concern("claimed", it) for it in (tournaments.TOURNAMENTS.get(tx, n) for n in claimed) if it
            ]
            listed = {it.row.id for it in concerns}
            for row in tournaments.unfinished_of(tx, user_id):
                if row.id not in listed and (concern := self._as_player(tx, row, user_id)):
                    concerns.append(concern)
            return sorted(concerns, key=lambda it: it.state in ("held", "waiting"))

        return await self._database.read(job)

    def _needs_organiser(self, tx: Tx, row: TournamentRow) -> bool:
        if row.held_at is not None:
            return row.postponed_to is None
        return row.pause is None and row.due is None and self._store.load(tx, row).is_between_rounds

    def _as_player(self, tx: Tx, row: TournamentRow, user_id: int) -> Concern | None:
        entrant = tournaments.entrant(tx, row.id, user_id)
        if not entrant or entrant.status not in ("active", "paused"):
            return None
        if row.format == "knockout" and self._store.load(tx, row).is_knocked_out(entrant.seed):
            return None
        if entrant.status == "paused":
            return Concern("paused", row)
        if row.held_at is not None:
            return Concern("held", row)
        has_game = any(
            it.game_id and not it.claimable and entrant.seed in (it.white, it.black)
            for it in tournaments.open_pairings(tx, row.id)
        )
        return Concern("waiting", row) if row.state == "running" and not has_game else None


def _expected(tx: Tx, user_id: int) -> Iterator[tuple[Pairing, chess.Color]]:
    """The boards to which the person has been called, and has not been seen to come."""
    for pairing, is_white in tournaments.boards_of(tx, user_id):
        if pairing.claimable:
            if not is_white:
                yield pairing, chess.BLACK
        elif not (pairing.white_came if is_white else pairing.black_came):
            game = GAMES.get(tx, pairing.game_id)
            if game and game.state == "live" and not game.begun:
                yield pairing, is_white


def _mark(tx: Tx, pairing: Pairing, side: chess.Color) -> None:
    PAIRINGS.set(tx, pairing.id, **{"white_came" if side else "black_came": True})
