"""Deciding and voiding games, and withdrawing challenges."""

import chess

from games.caller import Caller
from games.chess.corrections import DECIDED, VOID, VOIDED, correct
from games.chess.game import RESULTS, Challenge, Dismissed, GameUpdate
from games.chess.pings import invited_to
from games.chess.rules.endings import Ending
from games.chess.store import GameStore
from games.chess.terms import terms_of
from games.core import Core
from games.moderation.events import Disqualified
from games.moderation.log import Log, moderated_server, require_witness
from games.refusal import Refusal
from games.uptime import HOUR
from storage import mod_log
from storage.chess_games import GAMES, GameRow
from storage.connection import Tx
from storage.mod_log import ACTS, Act

_DEADLINE = "void"  # its subject is an act
_GAMES_PER_STEP = 10
_CONFIRM_SECONDS = HOUR
_WINNERS = {result: side for side, result in RESULTS.items()}


class NoSuchDuel(Refusal):
    pass


class StillAChallenge(Refusal):
    pass


class AlreadyThatResult(Refusal):
    id: int


class NothingToVoid(Refusal):
    pass


class VoidingHasLapsed(Refusal):
    pass


class Rulings:
    def __init__(self, core: Core, store: GameStore, log: Log) -> None:
        self._core, self._store, self._log = core, store, log
        core.scheduler.handle(_DEADLINE, self._void_some, places=1, needs_proof=False)
        core.events.on(Dismissed, self._log_dismissal)

    async def games(self, caller: Caller, count: int) -> list[GameRow]:
        guild_id = moderated_server(caller)
        rows = await self._store.read(lambda tx: mod_log.duels(tx, guild_id, count))
        return [row for row in rows if row.state != "unreadable"]

    async def decide(
        self, caller: Caller, game_id: int, winner: chess.Color | None, reason: str | None = None
    ) -> Act:
        """A game that is stalled, or one that is over."""
        act = self._log.begin(caller, "decide", reason)
        return await self._store.write(lambda tx: self._rule(tx, act, game_id, RESULTS[winner]))

    async def void(self, caller: Caller, game_id: int, reason: str | None = None) -> Act:
        """A challenge is withdrawn."""
        act = self._log.begin(caller, "void", reason)
        return await self._store.write(lambda tx: self._rule(tx, act, game_id, VOID))

    async def ask_void_all(self, caller: Caller, user_id: int, reason: str | None = None) -> Act:
        """A draft, for `void_all`."""
        act = self._log.begin(caller, "void-all", reason, user_id)

        def job(tx: Tx) -> Act:
            mod_log.drop_drafts(tx, act.guild_id, caller.user_id)
            return ACTS.add(tx, _counted(tx, act)._replace(draft=True))

        return await self._store.write(job)

    async def void_all(self, caller: Caller, draft_id: int) -> Act:
        """All of a person's games against people in this server, a few in each transaction."""
        guild_id, time = moderated_server(caller), self._core.time

        def job(tx: Tx) -> Act:
            draft = ACTS.get(tx, draft_id)
            if not draft or (draft.draft, draft.guild_id, draft.moderator_id) != (
                True,
                guild_id,
                caller.user_id,
            ):
                raise VoidingHasLapsed
            if time.wall() > draft.made_at + _CONFIRM_SECONDS:
                raise VoidingHasLapsed
            ACTS.delete(tx, draft_id)
            act = self._log.record(tx, _counted(tx, draft)._replace(id=0, made_at=time.wall(), draft=False))
            mod_log.queue_voidings(tx, act)
            self._core.scheduler.set(tx, _DEADLINE, act.id, time.now())
            return act

        return await self._store.write(job)

    def withdraw(self, tx: Tx, row: GameRow) -> None:
        for game in self._store.readable(tx, [row]):
            self._store.discard(tx, game)
            self._store.tell(tx, Challenge(game, "withdrawn"), unasked=True)

    def _log_dismissal(self, tx: Tx, dismissed: Dismissed) -> None:
        self._log.record(tx, _as_withdrawal(self._log.act_by(dismissed.caller, "withdraw"), dismissed.row))

    def _rule(self, tx: Tx, act: Act, game_id: int, result: str) -> Act:
        row = GAMES.get(tx, game_id)
        if not row or row.guild_id != act.guild_id or not terms_of(row).between_people:
            raise NoSuchDuel
        if row.state == "pending":
            if result != VOID:
                raise StillAChallenge
            self.withdraw(tx, row)
            return self._log.record(tx, _as_withdrawal(act, row))
        old_result = row.result if row.state == "over" else None
        if result == old_result:
            raise AlreadyThatResult(game_id)
        if own := act.moderator_id in (row.white_id, row.black_id):
            side = act.moderator_id == row.white_id
            if result != RESULTS[not side] and old_result != RESULTS[side]:
                require_witness(tx, act.guild_id)
        if not old_result:
            self._end(tx, row, result)
        else:
            correct(self._core, tx, game_id, result)
            if game := self._store.find(tx, game_id):
                self._store.tell(tx, GameUpdate(game, "ended"), unasked=True)
        act = act._replace(player_id=row.white_id, opponent_id=row.black_id, game_id=game_id, own=own)
        return self._log.record(tx, act._replace(old_result=old_result, result=result))

    def _end(self, tx: Tx, row: GameRow, result: str) -> None:
        game = self._store.load(tx, row)
        ending = Ending(_WINNERS.get(result), VOIDED if result == VOID else DECIDED)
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


def _counted(tx: Tx, act: Act) -> Act:
    assert act.player_id
    assert act.moderator_id
    games, own, won = mod_log.voidable(tx, act.guild_id, act.player_id, act.moderator_id)
    if not games:
        raise NothingToVoid
    if own > won:
        require_witness(tx, act.guild_id)
    return act._replace(games=games, own=own > 0)


def _as_withdrawal(act: Act, row: GameRow) -> Act:
    invited = invited_to(row)
    own = act.moderator_id in (row.starter_id, invited)
    return act._replace(kind="withdraw", player_id=row.starter_id, opponent_id=invited, own=own)
