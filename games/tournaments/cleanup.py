"""What becomes of an event when a person is banned, disqualified or goes, or a channel goes."""

from games.chess.play.corrections import VOID, ResultChanged
from games.core.core import Core
from games.core.events import ChannelClosed, PersonLeaving
from games.moderation.events import Banned, Disqualified
from games.tournaments.entries import Entries
from games.tournaments.lifecycle import Lifecycle
from games.tournaments.no_shows import NoShows
from games.tournaments.store import TournamentStore, row_of
from storage import tournaments
from storage.db.connection import Tx
from storage.moderation import is_banned
from storage.tournaments import BOARD_THREADS


class Cleanup:
    def __init__(
        self, core: Core, store: TournamentStore, lifecycle: Lifecycle, no_shows: NoShows, entries: Entries
    ) -> None:
        self._outbox, self._store = core.outbox, store
        self._lifecycle, self._entries, self._no_shows = lifecycle, entries, no_shows
        core.events.on(PersonLeaving, self._withdraw_everywhere)
        core.events.on(Banned, self._remove_on_server)
        core.events.on(Disqualified, lambda tx, it: self._disqualify(tx, it.game.id, it.user_id))
        core.events.on(ResultChanged, self._disqualify_banned)
        core.events.on(ChannelClosed, self._leave_channel)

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
        for entrant in tournaments.with_void_games(tx, banned.guild_id, banned.user_id):
            self._entries.remove(tx, entrant)

    def _disqualify_banned(self, tx: Tx, changed: ResultChanged) -> None:
        """A ban and a void game cost the place together, whichever came first."""
        game = changed.row
        for user_id in (game.white_id, game.black_id) if game.result == VOID else ():
            if user_id and is_banned(tx, game.guild_id, user_id):
                self._disqualify(tx, game.id, user_id)

    def _disqualify(self, tx: Tx, game_id: int, user_id: int) -> None:
        pairing = tournaments.pairing_of(tx, game_id)
        entrant = pairing and tournaments.entrant(tx, pairing.tournament_id, user_id)
        if entrant and entrant.status != "removed" and row_of(tx, entrant.tournament_id).state != "cancelled":
            self._entries.remove(tx, entrant)

    def _leave_channel(self, tx: Tx, closed: ChannelClosed) -> None:
        self._no_shows.grant_claims(tx, closed.channel_id)
        for row in tournaments.unfinished_in(tx, closed.channel_id):
            self._lifecycle.cancel(tx, self._store.load(tx, row), tell=False)
            self._outbox.drop_all_in(tx, row.channel_id)
        if thread := BOARD_THREADS.get(tx, closed.channel_id):
            BOARD_THREADS.delete(tx, thread.id)
            for row in tournaments.unfinished_in(tx, thread.channel_id):
                self._store.changed(tx, row.id)
