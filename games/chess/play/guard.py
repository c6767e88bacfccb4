"""The guard of a game against the computer: it holds a blunder back, and says why."""

import asyncio
import logging
from typing import NamedTuple

import chess

from games.chess import access
from games.chess.game import Game, GameUpdate, Voted
from games.chess.motifs.reasons import Reason
from games.chess.play.blunders import blunder
from games.chess.play.playing import Playing
from games.chess.store import GameStore
from games.chess.terms import NoGuardHere
from games.core.caller import Caller, Ref
from games.core.core import Core
from games.core.limits import LimitReached
from games.core.work_queue import Priority, TooBusy
from games.core.workers import WorkerFailed
from storage.db.connection import Tx

_log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 15


class Warned(NamedTuple):
    """The move has not been played."""

    game: Game
    move: chess.Move
    reason: Reason


class _Unchecked(Exception):
    """Leaves the transaction, in which nothing may search."""

    def __init__(self, game: Game, move: chess.Move) -> None:
        self.game, self.move = game, move


class Guard:
    def __init__(self, core: Core, store: GameStore, playing: Playing) -> None:
        self._core, self._store, self._playing = core, store, playing

    async def move(self, caller: Caller, text: str, ref: Ref | None = None) -> GameUpdate | Voted | Warned:
        """As `Playing.move`, and at no further cost in a game without a guard."""
        try:
            return await self._playing.move(caller, text, ref, _stop_if_guarded)
        except _Unchecked as unchecked:
            game, move = unchecked.game, unchecked.move
        checked = Ref(game.row.id, game.row.version)
        if not (reason := await self._objection(caller, game, move)):
            return await self._playing.move(caller, game.line.board.uci(move), checked)
        helped = await self._store.act(
            caller, checked, lambda tx, it: self._store.save(tx, it, it.changed(assisted=True))
        )
        return Warned(helped, move, reason)

    async def switch(self, caller: Caller, game_id: int, *, on: bool) -> GameUpdate:
        def action(tx: Tx, game: Game) -> GameUpdate:
            access.side_of(caller, game)
            if not game.terms.guard:
                raise NoGuardHere
            saved = self._store.save(tx, game, game.changed(guarded=on))
            return self._store.tell(tx, GameUpdate(saved, "shown"))

        return await self._store.act(caller, Ref(game_id), action)

    async def _objection(self, caller: Caller, game: Game, move: chess.Move) -> Reason | None:
        """A guard that cannot answer must not keep its player from moving."""
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                reason = await self._core.workers.run(
                    blunder, game.line.board, move, person=caller.user_id, priority=Priority.HINT
                )
            if reason:
                self._core.limits.spend(caller.user_id, "hint")
        except (TooBusy, WorkerFailed, TimeoutError, LimitReached) as error:
            _log.warning("A move in chess game %d goes unguarded: %r", game.row.id, error)
            return None
        return reason


def _stop_if_guarded(game: Game, move: chess.Move) -> None:
    if game.row.guarded:
        raise _Unchecked(game, move)
