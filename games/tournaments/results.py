"""How a pairing gets its result: from its game, from a no-show, or by a ruling."""

from contextlib import suppress

import chess

from games.chess.clock import read_clock
from games.chess.corrections import DECIDED, VOID, ResultChanged, correct
from games.chess.game import RESULTS, Game, GameEnded
from games.chess.rules.endings import Ending
from games.chess.store import GameStore
from games.core import Core
from games.moderation.events import Disqualified
from games.outbox import Delivered, Refused
from games.refusal import Refusal
from games.tournaments import knockout, tallies
from games.tournaments.history import card_of
from games.tournaments.sheet import PLAYED, forfeit
from games.tournaments.store import ABSENCE, REMINDER, TournamentStore, board_notice, row_of
from games.tournaments.tournament import REMIND_AT, bout_of, claim_seconds
from storage import tournaments
from storage.chess_games import GAMES, GameRow
from storage.connection import Tx
from storage.deadlines import DEADLINES
from storage.tournaments import ENTRANTS, PAIRINGS, Pairing, Result

_CLAIM_DEADLINE = "tournament-claim"
_WINNERS: dict[Result, chess.Color] = {"1-0": True, "+-": True, "0-1": False, "-+": False}
_UNPLAYED: dict[Result, str] = {"--": "double-forfeit", "*": "called-off"}


class BracketHasMovedOn(Refusal):
    pass


class Results:
    def __init__(self, core: Core, store: TournamentStore, games: GameStore) -> None:
        self._core, self._store, self._games = core, store, games
        core.events.on(GameEnded, self._game_ended)
        core.events.on(ResultChanged, self._game_corrected)
        core.events.on(Disqualified, self._disqualify)
        core.events.on(Delivered, self._start_claim)
        core.events.on(Refused, self._cannot_ask)
        core.scheduler.handle(_CLAIM_DEADLINE, self._claim_lapsed)
        core.scheduler.handle(ABSENCE, self._announce_absence, needs_proof=False)
        core.scheduler.handle(REMINDER, self._remind, needs_proof=False)

    def rule(self, tx: Tx, pairing: Pairing, result: Result, *, tell: bool = True) -> None:
        """Set or correct a result, and make the game agree. With `*` the game is called off."""
        self._reopen_match(tx, pairing, result)
        self.record(tx, pairing, result)
        if game := self._games.find(tx, pairing.game_id or 0):
            self._impose(tx, game, result, tell=tell)

    def record(self, tx: Tx, pairing: Pairing, result: Result, plies: int | None = None) -> None:
        self._set(tx, pairing, pairing._replace(result=result, plies=plies))
        if pairing.claimable:
            self._tell_absence(tx, pairing)
        is_round_open = tournaments.is_round_open(tx, pairing.tournament_id, pairing.round)
        self._store.changed(tx, pairing.tournament_id, **({} if is_round_open else {"ranked": False}))

    def _set(self, tx: Tx, was: Pairing, pairing: Pairing) -> None:
        row = row_of(tx, pairing.tournament_id)
        PAIRINGS.update(tx, was, pairing._replace(claimable=False))
        if was.result:
            tallies.recount(tx, row, (pairing.white, pairing.black))
        else:
            tallies.count(tx, row, pairing)
        if was.claimable:
            GAMES.set(tx, was.game_id, absent_side=None)
            for kind in (_CLAIM_DEADLINE, REMINDER):
                self._core.scheduler.set(tx, kind, was.id, None)

    def _game_ended(self, tx: Tx, ended: GameEnded) -> None:
        game = ended.game
        pairing = tournaments.pairing_of(tx, game.row.id)
        if not pairing or pairing.result:
            return
        if game.row.walkout == "no-show":
            self._no_show(tx, pairing._replace(thread_id=game.row.channel_id), game)
        else:
            self._follow(tx, pairing, game.row)

    def _game_corrected(self, tx: Tx, changed: ResultChanged) -> None:
        pairing, result = tournaments.pairing_of(tx, changed.row.id), _result_of(changed.row)
        standing = (result, "*", "+-", "-+") if changed.row.result == VOID else (result, "*")
        if pairing and pairing.result not in standing:
            with suppress(BracketHasMovedOn):  # the game is corrected all the same
                self._follow(tx, pairing, changed.row)

    def _disqualify(self, tx: Tx, disqualified: Disqualified) -> None:
        """The point goes to the opponent, if they came."""
        game, user_id = disqualified
        if not (pairing := tournaments.pairing_of(tx, game.id)) or pairing.result == "*":
            return
        result = forfeit(
            game.white_id == user_id or pairing.result in ("-+", "--") or pairing.claimable,
            game.black_id == user_id or pairing.result in ("+-", "--"),
        )
        if result:
            with suppress(BracketHasMovedOn):
                self._reopen_match(tx, pairing, result)
                self.record(tx, pairing, result)

    def _follow(self, tx: Tx, pairing: Pairing, game: GameRow) -> None:
        """A void game scores nothing, but in a knockout, where that would put both out, it is replayed."""
        result = _result_of(game)
        is_replayed = result == "--" and row_of(tx, pairing.tournament_id).format == "knockout"
        self._reopen_match(tx, pairing, None if is_replayed else result)
        if is_replayed:
            self._set(
                tx, pairing, pairing._replace(game_id=None, result=None, white_came=False, black_came=False)
            )
            self._store.changed(tx, pairing.tournament_id, due=None)
        else:
            self.record(tx, pairing, result, None if game.reason == DECIDED else game.plies)

    def _no_show(self, tx: Tx, pairing: Pairing, game: Game) -> None:
        """The game knows only that the side on move made no move. Black is asked, unless they were seen."""
        is_white = game.row.walkout_side == chess.WHITE
        if not (pairing.white_came if is_white else pairing.black_came):
            self._pause(tx, pairing, pairing.white if is_white else pairing.black)
        is_asked = is_white and not pairing.black_came
        PAIRINGS.set(tx, pairing.id, thread_id=pairing.thread_id, claimable=is_asked)
        # While Black is absent too, the board names no winner.
        GAMES.set(tx, game.row.id, absent_side=chess.BLACK if is_asked else None)
        # Not posted at once, or it would come before the game's last board and scroll out of sight.
        self._core.scheduler.set(tx, ABSENCE, pairing.id, self._core.time.now())
        if is_asked:
            self._store.changed(tx, pairing.tournament_id)
        else:
            self.record(tx, pairing, "-+" if is_white else "+-")

    async def _announce_absence(self, pairing_id: int) -> None:
        def job(tx: Tx) -> None:
            self._core.scheduler.set(tx, ABSENCE, pairing_id, None)
            if pairing := PAIRINGS.get(tx, pairing_id):
                self._tell_absence(tx, pairing)

        await self._core.database.write(job)

    def _start_claim(self, tx: Tx, delivered: Delivered) -> None:
        notice = delivered.notice
        pairing = PAIRINGS.get(tx, notice.subject) if notice.kind == ABSENCE else None
        if pairing and pairing.claimable and not DEADLINES.get(tx, _CLAIM_DEADLINE, pairing.id):
            row = row_of(tx, pairing.tournament_id)
            due = delivered.at + claim_seconds(row)
            self._core.scheduler.set(tx, _CLAIM_DEADLINE, pairing.id, due)
            if read_clock(row.clock).per_move:
                self._core.scheduler.set(tx, REMINDER, pairing.id, due - REMIND_AT * claim_seconds(row))

    async def _remind(self, pairing_id: int) -> None:
        def job(tx: Tx) -> None:
            self._core.scheduler.set(tx, REMINDER, pairing_id, None)
            if (pairing := PAIRINGS.get(tx, pairing_id)) and pairing.claimable:
                self._core.outbox.post(tx, board_notice(REMINDER, row_of(tx, pairing.tournament_id), pairing))

        await self._core.database.write(job)

    def _cannot_ask(self, tx: Tx, refused: Refused) -> None:
        if refused.notice.kind == ABSENCE:
            self.grant_claims(tx, refused.notice.channel_id)

    def grant_claims(self, tx: Tx, thread_id: int) -> None:
        """Where Black cannot answer, the game's own result stands."""
        for pairing in tournaments.claimable_in(tx, thread_id):
            self.record(tx, pairing, "-+")

    async def _claim_lapsed(self, pairing_id: int) -> None:
        def job(tx: Tx) -> None:
            self._core.scheduler.set(tx, _CLAIM_DEADLINE, pairing_id, None)
            if (pairing := PAIRINGS.get(tx, pairing_id)) and pairing.claimable:
                self._pause(tx, pairing, pairing.black)
                self.rule(tx, pairing, "--", tell=False)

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

    def _tell_absence(self, tx: Tx, pairing: Pairing) -> None:
        self._core.outbox.post(tx, board_notice(ABSENCE, row_of(tx, pairing.tournament_id), pairing))

    def _reopen_match(self, tx: Tx, pairing: Pairing, result: Result | None) -> None:
        """Before a knockout's result changes: the replays that followed from the old one are dropped.

        Who went on cannot change once the next round is paired, and a finished final needs a winner.
        """
        row = row_of(tx, pairing.tournament_id)
        if row.format != "knockout" or pairing.result in (None, result):
            return
        pairings = tournaments.pairings(tx, row.id)
        match = [it for it in pairings if (it.round, it.board) == (pairing.round, pairing.board)]
        was, would_be = (knockout.winner(bout_of(it)) for it in (match[-1], pairing._replace(result=result)))
        has_moved_on = pairings[-1].round > pairing.round
        if (has_moved_on and would_be != was) or (row.state != "running" and would_be is None):
            raise BracketHasMovedOn
        for replay in match[pairing.leg :]:
            if replay.result is None:
                self.rule(tx, replay, "*")
            PAIRINGS.delete(tx, replay.id)
            tallies.recount(tx, row, (replay.white, replay.black))

    def _impose(self, tx: Tx, game: Game, result: Result, *, tell: bool) -> None:
        winner = _WINNERS.get(result)
        has_result = result in PLAYED or winner is not None
        reason = DECIDED if result in PLAYED else "forfeit" if has_result else _UNPLAYED[result]
        if game.row.state != "over":
            ended = game.finished(Ending(winner, reason), self._core.time)
            ended = ended if has_result else ended.changed(result=VOID)
            if tell:
                self._games.advance(tx, game, ended, "ended", unasked=True)
            else:
                self._games.save(tx, game, ended)
        elif not has_result and game.row.walkout:  # it was never rated, and stays a no-show for moderators
            self._games.save(tx, game, game.changed(result=VOID, reason=reason))
        elif result != "*":
            correct(
                self._core,
                tx,
                game.row.id,
                RESULTS[winner] if has_result else VOID,
                forfeit=reason == "forfeit",
            )


def _result_of(game: GameRow) -> Result:
    if game.reason == "forfeit":
        return "+-" if game.result == "1-0" else "-+"
    return next((it for it in PLAYED if it == game.result), "--")
