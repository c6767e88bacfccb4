"""Deciding and voiding games, and withdrawing challenges."""

import json

import chess

from games.chess.game import RESULTS, WINNERS, Challenge, Dismissed, GameUpdate
from games.chess.play.corrections import DECIDED, VOID, VOIDED, correct
from games.chess.play.pings import invited_to
from games.chess.rules.endings import Ending
from games.chess.store import GameStore
from games.chess.terms import terms_of
from games.core.caller import Caller, Role
from games.core.core import Core
from games.core.refusal import Refusal
from games.moderation.arbiter import Arbiter, Ruling
from games.moderation.cases import Case, Change
from games.moderation.events import Disqualified
from games.moderation.log import Log
from games.moderation.permissions import channels_where, moderated_server
from storage import boards, mod_log
from storage.chess_games import GAMES, GameRow
from storage.db.connection import Tx
from storage.mod_log import ACTS, Act

_DEADLINE = "void"  # its subject is an act
_GAMES_PER_STEP = 10


class NoSuchDuel(Refusal):
    pass


class StillAChallenge(Refusal):
    pass


class AlreadyThatResult(Refusal):
    id: int


class NothingToVoid(Refusal):
    pass


class Rulings:
    def __init__(self, core: Core, store: GameStore, log: Log, arbiter: Arbiter) -> None:
        self._core, self._store, self._log, self._arbiter = core, store, log, arbiter
        core.scheduler.handle(_DEADLINE, self._void_some, places=1, needs_proof=False)
        core.events.on(Dismissed, self._log_dismissal)
        arbiter.define("decide", self._one_game)
        arbiter.define("void", self._one_game)
        arbiter.define("void-all", self._all_games)

    async def games(self, caller: Caller, count: int) -> list[GameRow]:
        """Some of those that the caller may rule on."""
        guild_id = moderated_server(caller)
        rows = await self._store.read(lambda tx: mod_log.duels(tx, guild_id, count))
        moderated = await channels_where(caller, Role.MODERATOR, map(_governed_by, rows))
        return [row for row in rows if row.state != "unreadable" and _governed_by(row) in moderated]

    async def decide(
        self, caller: Caller, game_id: int, winner: chess.Color | None, reason: str | None = None
    ) -> Ruling:
        """A game that is stalled, or one that is over."""
        return await self._rule(caller, self._log.begin(caller, "decide", reason), game_id, RESULTS[winner])

    async def void(self, caller: Caller, game_id: int, reason: str | None = None) -> Ruling:
        """A challenge is withdrawn."""
        return await self._rule(caller, self._log.begin(caller, "void", reason), game_id, VOID)

    async def void_all(self, caller: Caller, user_id: int, reason: str | None = None) -> Ruling:
        """The person's games against people, wherever the caller moderates; a few in each transaction."""
        act = self._log.begin(caller, "void-all", reason, user_id)
        games = await self._store.read(lambda tx: boards.voidable(tx, act.guild_id, user_id))
        scope = await channels_where(caller, Role.MODERATOR, (it.governed_by for it in games))
        ruling = await self._arbiter.make(caller, act._replace(scope=json.dumps(sorted(scope))))
        return ruling._replace(partial=any(it.governed_by not in scope for it in games))

    def withdraw(self, tx: Tx, row: GameRow) -> None:
        for game in self._store.readable(tx, [row]):
            self._store.discard(tx, game)
            self._store.tell(tx, Challenge(game, "withdrawn"), unasked=True)

    def _log_dismissal(self, tx: Tx, dismissed: Dismissed) -> None:
        self._log.record(tx, _as_withdrawal(self._log.act_by(dismissed.caller, "withdraw"), dismissed.row))

    async def _rule(self, caller: Caller, act: Act, game_id: int, result: str) -> Ruling:
        act = act._replace(game_id=game_id, result=result)
        row = await self._store.read(lambda tx: _duel(tx, act))
        return await self._arbiter.make(caller, act._replace(channel_id=_governed_by(row)))

    def _one_game(self, tx: Tx, act: Act) -> Case:
        row, result = _duel(tx, act), act.result or VOID
        if row.state == "pending":
            if result != VOID:
                raise StillAChallenge
            return Case(_as_withdrawal(act, row), lambda tx, _: self.withdraw(tx, row))
        old_result = row.result if row.state == "over" else None
        if result == old_result:
            raise AlreadyThatResult(row.id)

        def apply(tx: Tx, _: Act) -> None:
            if not old_result:
                self._end(tx, row, result)
                return
            correct(self._core, tx, row.id, result)
            if game := self._store.find(tx, row.id):
                self._store.tell(tx, GameUpdate(game, "ended"), unasked=True)

        act = act._replace(
            channel_id=_governed_by(row),
            player_id=row.white_id,
            opponent_id=row.black_id,
            old_result=old_result,
        )
        return Case(act, apply, [Change(it, result) for it in boards.of_game(tx, row.id)])

    def _all_games(self, tx: Tx, act: Act) -> Case:
        scope = set(json.loads(act.scope))
        games = [
            it for it in boards.voidable(tx, act.guild_id, act.player_id or 0) if it.governed_by in scope
        ]
        if not games:
            raise NothingToVoid

        def apply(tx: Tx, stored: Act) -> None:
            mod_log.queue_voidings(tx, stored.id, (it.game_id for it in games))
            self._core.scheduler.set(tx, _DEADLINE, stored.id, self._core.time.now())

        return Case(
            act._replace(games=len(games)), apply, [Change(it, VOID) for it in games], asks_first=True
        )

    def _end(self, tx: Tx, row: GameRow, result: str) -> None:
        game = self._store.load(tx, row)
        ending = Ending(WINNERS.get(result), VOIDED if result == VOID else DECIDED)
        over = game.finished(ending, self._core.time).changed(result=result)
        self._store.advance(tx, game, over, "ended", unasked=True)

    async def _void_some(self, act_id: int) -> None:
        def job(tx: Tx) -> None:
            act, taken = ACTS.get(tx, act_id), mod_log.take_voidings(tx, act_id, _GAMES_PER_STEP)
            for row in filter(None, (GAMES.get(tx, it) for it in taken)):
                if act and act.player_id:
                    self._core.events.emit(tx, Disqualified(row, act.player_id))
                if row.state == "over":
                    correct(self._core, tx, row.id, VOID)
                elif self._store.readable(tx, [row]):
                    self._end(tx, row, VOID)
            self._core.scheduler.set(tx, _DEADLINE, act_id, self._core.time.now() if taken else None)

        await self._store.write(job)


def _duel(tx: Tx, act: Act) -> GameRow:
    row = GAMES.get(tx, act.game_id)
    if not row or row.guild_id != act.guild_id or not terms_of(row).between_people:
        raise NoSuchDuel
    return row


def _governed_by(row: GameRow) -> int:
    return row.parent_id or row.channel_id


def _as_withdrawal(act: Act, row: GameRow) -> Act:
    invited = invited_to(row)
    return act._replace(
        kind="withdraw",
        channel_id=_governed_by(row),
        game_id=None,
        result=None,
        player_id=row.starter_id,
        opponent_id=invited,
        own=act.moderator_id in (row.starter_id, invited),
    )
