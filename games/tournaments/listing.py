"""A server's events, as far as one person may see them."""

import math
from typing import NamedTuple

from games.core.caller import Caller
from games.core.core import Core
from games.core.refusal import NeedsServer
from games.tournaments.check_in import start_of
from games.tournaments.choosing import is_running, seen_channels
from games.tournaments.entries import Entries
from games.tournaments.store import TournamentStore, row_of
from storage import tournaments
from storage.db.connection import Tx
from storage.tournaments import Entrant, TournamentRow

_PAGE_SIZE = 5


class Listed(NamedTuple):
    row: TournamentRow
    players: int
    winners: list[int]
    own: Entrant | None
    is_open: bool  # to the person who asks


class ListPage(NamedTuple):
    events: list[Listed]
    page: int  # from 0
    pages: int


class Listing:
    def __init__(self, core: Core, store: TournamentStore, entries: Entries) -> None:
        self._core, self._store, self._entries = core, store, entries

    async def page(self, caller: Caller, page: int = 0) -> ListPage:
        """Those under way, then the coming ones by their start, then the finished ones from the newest."""
        if not (guild_id := caller.place.guild_id):
            raise NeedsServer
        seen = await seen_channels(self._core, caller)

        def job(tx: Tx) -> ListPage:
            rows = sorted(
                (it for it in tournaments.unfinished_on(tx, guild_id) if it.channel_id in seen), key=_order
            )
            ids = [*(it.id for it in rows), *tournaments.finished_ids(tx, guild_id, seen)]
            pages = max(1, math.ceil(len(ids) / _PAGE_SIZE))
            shown = min(max(page, 0), pages - 1)
            on_page = (row_of(tx, it) for it in ids[shown * _PAGE_SIZE :][:_PAGE_SIZE])
            return ListPage([self._listed(tx, it, caller.user_id) for it in on_page], shown, pages)

        return await self._core.database.read(job)

    async def coming(self, caller: Caller) -> list[Listed]:
        """The lobbies that the person is in, anywhere, and then those here that they could join."""
        seen, user_id = await seen_channels(self._core, caller), caller.user_id

        def job(tx: Tx) -> list[Listed]:
            here = [
                it for it in tournaments.unfinished_on(tx, caller.place.guild_id) if it.channel_id in seen
            ]
            rows = {it for it in (*tournaments.unfinished_of(tx, user_id), *here) if it.state == "lobby"}
            listed = [self._listed(tx, it, user_id) for it in sorted(rows, key=_order)]
            own = [it for it in listed if it.own and it.own.status == "active"]
            return own + [it for it in listed if it.is_open]

        return await self._core.database.read(job)

    def _listed(self, tx: Tx, row: TournamentRow, user_id: int) -> Listed:
        field = self._store.load(tx, row).field
        return Listed(
            row,
            len(field),
            [it.user_id for it in field if it.medal == 1],
            next((it for it in field if it.user_id == user_id), None),
            self._entries.is_open_to(tx, row, user_id),
        )


def _order(row: TournamentRow) -> tuple[bool, float, int]:
    return not is_running(row), start_of(row) or math.inf, row.id
