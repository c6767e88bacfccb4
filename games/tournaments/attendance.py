"""Who has come to their board, and what a person's events want of them."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import chess

from games.chess.presence import PlayerCame
from games.core.core import Core
from games.tournaments.results import Results
from games.tournaments.store import TournamentStore, row_of
from storage import tournaments
from storage.chess_games import GAMES
from storage.db.connection import Tx
from storage.tournaments import PAIRINGS, Pairing, TournamentRow


class Concern(NamedTuple):
    """An event that has something for a person other than a game."""

    state: Literal["decide", "paused", "claimed", "held", "waiting"]
    row: TournamentRow

    @property
    def is_urgent(self) -> bool:
        return self.state not in ("held", "waiting")


class Attendance:
    def __init__(self, core: Core, store: TournamentStore, results: Results) -> None:
        self._database, self._store, self._results = core.database, store, results
        core.events.on(PlayerCame, self._came)

    def _came(self, tx: Tx, came: PlayerCame) -> None:
        if pairing := tournaments.pairing_of(tx, came.row.id):
            self._attend(tx, pairing, came.side)

    def _attend(self, tx: Tx, pairing: Pairing, side: chess.Color) -> None:
        if pairing.claimable and side == chess.BLACK:
            self._results.record(tx, pairing, "-+")
        elif not pairing.claimable and not pairing.result:
            PAIRINGS.set(tx, pairing.id, **{"white_came" if side else "black_came": True})

    async def note(self, user_id: int, *, claiming: bool = True) -> list[TournamentRow]:
        """The person is here. With `claiming` they take any point that waits; returns in which events."""

        def job(tx: Tx) -> list[TournamentRow]:
            boards = [it for it in _expected(tx, user_id) if claiming or not it[0].claimable]
            for pairing, side in boards:
                self._attend(tx, pairing, side)
            return [row_of(tx, pairing.tournament_id) for pairing, _ in boards if pairing.claimable]

        is_expected = await self._database.read(lambda tx: any(_expected(tx, user_id)))
        return await self._database.write(job) if is_expected else []

    async def look_in(self, user_id: int) -> list[Concern]:
        """The most urgent first. Asking shows presence."""
        claimed = await self.note(user_id)

        def job(tx: Tx) -> list[Concern]:
            found = [
                *(
                    Concern("decide", it)
                    for it in tournaments.organised_by(tx, user_id)
                    if self._needs_word(tx, it)
                ),
                *(Concern("claimed", it) for it in claimed),
                *(self._as_player(tx, it, user_id) for it in tournaments.unfinished_of(tx, user_id)),
            ]
            by_event: dict[int, Concern] = {}
            for concern in filter(None, found):
                by_event.setdefault(concern.row.id, concern)
            return sorted(by_event.values(), key=lambda it: not it.is_urgent)

        return await self._database.read(job)

    def _needs_word(self, tx: Tx, row: TournamentRow) -> bool:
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
