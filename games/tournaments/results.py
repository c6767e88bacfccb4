"""How a pairing gets its result: from its game, or by a ruling."""

from contextlib import suppress

import chess

from games.chess.game import RESULTS, Game, GameEnded
from games.chess.play.corrections import DECIDED, VOID, ResultChanged, correct
from games.chess.rules.endings import Ending
from games.chess.store import GameStore
from games.core.core import Core
from games.core.refusal import Refusal
from games.moderation.events import Disqualified
from games.tournaments import knockout, tallies
from games.tournaments.sheet import PLAYED, forfeit
from games.tournaments.store import ABSENCE, REMINDER, TournamentStore, board_notice, row_of
from games.tournaments.tournament import bout_of
from storage import tournaments
from storage.chess_games import GAMES, GameRow
from storage.db.connection import Tx
from storage.tournaments import PAIRINGS, Pairing, Result

CLAIM_DEADLINE = "tournament-claim"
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

    def rule(self, tx: Tx, pairing: Pairing, result: Result, *, tell: bool = True) -> None:
        """Set or correct a result, and make the game agree. With `*` the game is called off."""
        self._reopen_match(tx, pairing, result)
        self.record(tx, pairing, result)
        if game := self._games.find(tx, pairing.game_id or 0):
            self._impose(tx, game, result, tell=tell)

    def replay(self, tx: Tx, pairing: Pairing) -> None:
        """Its game is voided, and the director seats a new one."""
        self._reopen_match(tx, pairing, None)
        self._clear(tx, pairing)
        if game := self._games.find(tx, pairing.game_id or 0):
            if game.row.state == "over" and not game.row.walkout:
                correct(self._core, tx, game.row.id, VOID)
            else:
                self._impose(tx, game, "*", tell=True)

    def record(self, tx: Tx, pairing: Pairing, result: Result, plies: int | None = None) -> None:
        self._set(tx, pairing, pairing._replace(result=result, plies=plies))
        if pairing.claimable:
            self._core.outbox.post(tx, board_notice(ABSENCE, row_of(tx, pairing.tournament_id), pairing))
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
            for kind in (CLAIM_DEADLINE, REMINDER):
                self._core.scheduler.set(tx, kind, was.id, None)

    def _clear(self, tx: Tx, pairing: Pairing) -> None:
        blank = pairing._replace(game_id=None, result=None, plies=None, white_came=False, black_came=False)
        self._set(tx, pairing, blank)
        row = row_of(tx, pairing.tournament_id)
        self._store.changed(tx, row.id, due=row.due if row.format == "arena" else None, ranked=False)

    def _game_ended(self, tx: Tx, ended: GameEnded) -> None:
        game = ended.game
        pairing = tournaments.pairing_of(tx, game.row.id)
        if pairing and not pairing.result and game.row.walkout != "no-show":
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
            self._clear(tx, pairing)
        else:
            self.record(tx, pairing, result, None if game.reason == DECIDED else game.plies)

    def _reopen_match(self, tx: Tx, pairing: Pairing, result: Result | None) -> None:
        """Before a knockout's result changes: the replays that followed from the old one are dropped.

        Who went on cannot change once the next round is paired, and a finished final needs a winner.
        """
        row = row_of(tx, pairing.tournament_id)
        if row.format != "knockout" or pairing.result in (None, result):
            return
        match = tournaments.on_board(tx, row.id, pairing.round, pairing.board)
        was, would_be = (knockout.winner(bout_of(it)) for it in (match[-1], pairing._replace(result=result)))
        has_moved_on = tournaments.latest_round(tx, row.id) > pairing.round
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
