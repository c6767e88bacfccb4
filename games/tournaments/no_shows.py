"""What follows when a first move does not come: a forfeit, a question to Black, a pause."""

import chess

from games.chess.clock import read_clock
from games.chess.game import Game, GameEnded
from games.core.core import Core
from games.core.outbox import Refused, Seen
from games.tournaments.history import card_of
from games.tournaments.results import CLAIM_DEADLINE, Results
from games.tournaments.store import ABSENCE, REMINDER, TournamentStore, row_of
from games.tournaments.tournament import REMIND_AT, claim_seconds
from storage import tournaments
from storage.chess_games import GAMES
from storage.db.connection import Tx
from storage.deadlines import DEADLINES
from storage.tournaments import ENTRANTS, PAIRINGS, Pairing


class NoShows:
    def __init__(self, core: Core, store: TournamentStore, results: Results) -> None:
        self._core, self._store, self._results = core, store, results
        core.events.on(GameEnded, self._game_ended)
        core.outbox.start_timer_with(ABSENCE, self._start_claim)
        core.events.on(Refused, self._cannot_ask)
        core.scheduler.handle(CLAIM_DEADLINE, self._claim_lapsed)
        store.post_when_due(ABSENCE)
        store.post_when_due(REMINDER)

    def _game_ended(self, tx: Tx, ended: GameEnded) -> None:
        game = ended.game
        pairing = tournaments.pairing_of(tx, game.row.id) if game.row.walkout == "no-show" else None
        if pairing and not pairing.result:
            self._no_show(tx, pairing._replace(thread_id=game.row.channel_id), game)

    def _no_show(self, tx: Tx, pairing: Pairing, game: Game) -> None:
        """The game knows only that the side on move made no move. Black is asked, unless seen or away."""
        is_white = game.row.walkout_side == chess.WHITE
        if not (pairing.white_came if is_white else pairing.black_came):
            self._pause(tx, pairing, pairing.white if is_white else pairing.black)
        is_excused = pairing.black_came or game.vacation_ends(chess.BLACK, self._core.time.now())
        is_asked = is_white and not is_excused
        PAIRINGS.set(tx, pairing.id, thread_id=pairing.thread_id, claimable=is_asked)
        # While Black is absent too, the board names no winner.
        GAMES.set(tx, game.row.id, absent_side=chess.BLACK if is_asked else None)
        # Not posted at once, or it would come before the game's last board and scroll out of sight.
        self._core.scheduler.set(tx, ABSENCE, pairing.id, self._core.time.now())
        if is_asked:
            self._store.changed(tx, pairing.tournament_id)
        else:
            self._results.record(tx, pairing, "-+" if is_white else "+-")

    def _start_claim(self, tx: Tx, seen: Seen) -> None:
        pairing = PAIRINGS.get(tx, seen.subject)
        if pairing and pairing.claimable and not DEADLINES.get(tx, CLAIM_DEADLINE, pairing.id):
            row = row_of(tx, pairing.tournament_id)
            due = seen.at + claim_seconds(row)
            self._core.scheduler.set(tx, CLAIM_DEADLINE, pairing.id, due)
            if read_clock(row.clock).per_move:
                self._core.scheduler.set(tx, REMINDER, pairing.id, due - REMIND_AT * claim_seconds(row))

    def _cannot_ask(self, tx: Tx, refused: Refused) -> None:
        if refused.notice.kind == ABSENCE:
            self.grant_claims(tx, refused.notice.channel_id)

    def grant_claims(self, tx: Tx, thread_id: int) -> None:
        """Where Black cannot answer, the game's own result stands."""
        for pairing in tournaments.claimable_in(tx, thread_id):
            self._results.record(tx, pairing, "-+")

    async def _claim_lapsed(self, pairing_id: int) -> None:
        def job(tx: Tx) -> None:
            self._core.scheduler.set(tx, CLAIM_DEADLINE, pairing_id, None)
            if (pairing := PAIRINGS.get(tx, pairing_id)) and pairing.claimable:
                self._pause(tx, pairing, pairing.black)
                self._results.rule(tx, pairing, "--", tell=False)

        await self._core.database.write(job)

    def _pause(self, tx: Tx, pairing: Pairing, seed: int) -> None:
        """With days for a move, one missed game must not cost the rounds that follow within minutes.

        There only a Swiss pauses anyone, as it has others to pair instead, and only after a second miss.
        """
        row = row_of(tx, pairing.tournament_id)
        if read_clock(row.clock).per_move:
            before = card_of(tx, row.id, seed, 2)[:-1]
            if row.format != "swiss" or [it.mark for it in before] != ["-"]:
                return
        if (entrant := tournaments.seeded(tx, row.id, seed)).status == "active":
            ENTRANTS.set(tx, entrant.id, status="paused")
