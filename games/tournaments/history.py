"""An event's earlier games. They are read apart from play, and only a worker goes through all of them."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from games.core.core import Core
from games.tournaments import fide
from games.tournaments.sheet import Bout, Rank, Sheet, Turnout, turnout_of
from games.tournaments.store import TournamentStore, row_of
from games.tournaments.tournament import Tournament, bout_of
from storage import tournaments
from storage.db.connection import Tx


class Whole(NamedTuple):
    """An event with all its games, as plain rows, which are quick to read and to send to a worker."""

    tournament: Tournament
    rows: Sequence[tuple[Any, ...]]

    @property
    def sheet(self) -> Sheet:
        return self.tournament.sheet._replace(bouts=tuple(map(Bout._make, self.rows)))

    def ranks(self) -> list[Rank]:
        return fide.rank(self.sheet, self.tournament.row.format == "swiss")


class History:
    def __init__(self, core: Core) -> None:
        self._database = core.database

    async def whole(self, tournament_id: int) -> Whole:
        def job(tx: Tx) -> Whole:
            row = row_of(tx, tournament_id)
            return Whole(TournamentStore.load(tx, row), tournaments.bouts(tx, row.id))

        return await self._database.read_apart(job)

    async def cards(self, tournament_id: int, seeds: Iterable[int], count: int) -> dict[int, list[Turnout]]:
        return await self._database.read(
            lambda tx: {it: card_of(tx, tournament_id, it, count) for it in seeds}
        )


def card_of(tx: Tx, tournament_id: int, seed: int, count: int) -> list[Turnout]:
    """The player's last so many games, in order."""
    return [turnout_of(bout_of(it), seed) for it in tournaments.pairings_of(tx, tournament_id, seed, count)]
