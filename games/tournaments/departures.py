"""What becomes of an event when a person is banned or goes, or a channel or a server does."""

from games.core import Core
from games.events import ChannelClosed, PersonLeaving, ServerLeft
from games.moderation.events import Banned
from games.tournaments.entries import Entries
from games.tournaments.lifecycle import Lifecycle
from games.tournaments.results import Results
from games.tournaments.store import TournamentStore
from storage import tournaments
from storage.connection import Tx
from storage.tournaments import BOARD_THREADS, TournamentRow


class Departures:
    def __init__(
        self, core: Core, store: TournamentStore, lifecycle: Lifecycle, results: Results, entries: Entries
    ) -> None:
        self._outbox, self._store = core.outbox, store
        self._lifecycle, self._results, self._entries = lifecycle, results, entries
        core.events.on(PersonLeaving, self._withdraw_everywhere)
        core.events.on(Banned, self._remove_on_server)
        core.events.on(ChannelClosed, self._leave_channel)
        core.events.on(ServerLeft, self._leave_server)

    def _withdraw_everywhere(self, tx: Tx, leaving: PersonLeaving) -> None:
        for row in tournaments.unfinished_of(tx, leaving.user_id):
            if entrant := tournaments.entrant(tx, row.id, leaving.user_id):
                self._entries.withdraw(tx, entrant)

    def _remove_on_server(self, tx: Tx, banned: Banned) -> None:
        for row in tournaments.unfinished_on(tx, banned.guild_id):
            entrant = tournaments.entrant(tx, row.id, banned.user_id)
            if entrant and entrant.status != "removed":
                # From a lobby they only leave, so that lifting the ban lets them join again.
                (self._entries.remove if entrant.seed else self._entries.withdraw)(tx, entrant)

    def _leave_channel(self, tx: Tx, closed: ChannelClosed) -> None:
        self._results.grant_claims(tx, closed.channel_id)
        self._cancel(tx, tournaments.unfinished_in(tx, closed.channel_id))
        if thread := BOARD_THREADS.get(tx, closed.channel_id):
            BOARD_THREADS.delete(tx, thread.id)
            for row in tournaments.unfinished_in(tx, thread.channel_id):
                self._store.changed(tx, row.id)

    def _leave_server(self, tx: Tx, left: ServerLeft) -> None:
        self._cancel(tx, tournaments.unfinished_on(tx, left.guild_id))

    def _cancel(self, tx: Tx, rows: list[TournamentRow]) -> None:
        for row in rows:
            self._lifecycle.cancel(tx, self._store.load(tx, row), tell=False)
            self._outbox.drop_all_in(tx, row.channel_id)
