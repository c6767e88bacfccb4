"""The tournament services, put together."""

from games.chess.records import Records
from games.chess.store import GameStore
from games.core.caller import Caller
from games.core.core import Core
from games.moderation.service import Moderation
from games.tournaments.adjusting import Adjusting
from games.tournaments.attendance import Attendance
from games.tournaments.boards import Boards
from games.tournaments.calendar import Calendar
from games.tournaments.choosing import chosen, is_running, is_unfinished, seen_channels
from games.tournaments.cleanup import Cleanup
from games.tournaments.deciders import Deciders
from games.tournaments.director import Director
from games.tournaments.editing import Editing
from games.tournaments.entries import Entries
from games.tournaments.exports import Exports
from games.tournaments.history import History
from games.tournaments.lifecycle import Lifecycle
from games.tournaments.listing import Listing
from games.tournaments.no_shows import NoShows
from games.tournaments.organising import Organising
from games.tournaments.postponing import Postponing
from games.tournaments.reminders import Reminders
from games.tournaments.results import Results
from games.tournaments.rulings import Rulings
from games.tournaments.store import TournamentStore
from games.tournaments.summons import Summoning
from games.tournaments.tournament import Tournament
from storage import tournaments
from storage.db.connection import Tx
from storage.tournaments import TournamentRow


class Tournaments:
    def __init__(self, core: Core, games: GameStore, records: Records, moderation: Moderation) -> None:
        self._core, self._read = core, core.database.read
        self._store = store = TournamentStore(core)
        results = Results(core, store, games)
        summoning = Summoning(core, store)
        lifecycle = Lifecycle(core, store, games, results, summoning)
        self.history = History(core)
        self.attendance = Attendance(core, store, results)
        postponing = Postponing(core, store, games, results)
        self.boards = Boards(core, store, games, results)
        self.entries = Entries(core, store, lifecycle, results)
        rulings = Rulings(store, lifecycle, results, self.entries)
        self.organising = Organising(core, store, lifecycle, postponing, rulings, moderation)
        self.adjusting = Adjusting(core, store, self.organising, rulings, moderation)
        self.editing = Editing(core, store, lifecycle, postponing, summoning, self.organising, moderation)
        self.listing = Listing(core, store, self.entries)
        self.calendar = Calendar(core)
        Deciders(core, store)
        Reminders(core, store, summoning)
        self.exports = Exports(core, games, records)
        Director(core, store, lifecycle, self.boards, postponing)
        Cleanup(core, store, lifecycle, NoShows(core, store, results), self.entries)

    async def find(self, caller: Caller, tournament_id: int | None = None) -> Tournament:
        seen = await seen_channels(self._core, caller)

        def job(tx: Tx) -> Tournament:
            row = chosen(
                tx,
                caller,
                tournament_id,
                _is_in_view,
                lambda it: it.started_at,
                is_unfinished,
                or_finished=True,
                seen=seen,
            )
            return self._store.load(tx, row)

        return await self._read(job)

    async def within_reach(self, caller: Caller, count: int) -> list[TournamentRow]:
        seen, guild_id = await seen_channels(self._core, caller), caller.place.guild_id
        return await self._read(
            lambda tx: tournaments.within_reach(tx, guild_id, seen, caller.user_id, count)
        )


def _is_in_view(row: TournamentRow) -> bool:
    """Next week's lobby opens by itself, and must not hide the event that has just been played."""
    return is_running(row) or (row.state == "lobby" and not row.weekly)
