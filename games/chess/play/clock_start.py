"""A turn's clock starts when its player could first see the move, in any view, and then runs on."""

from collections.abc import Collection

from games.chess.notices import BOARD
from games.chess.store import GameStore
from games.core.caller import Caller, Ref
from games.core.core import Core
from games.core.outbox import Refused, Seen
from storage.db.connection import Tx


class ClockStart:
    def __init__(self, core: Core, store: GameStore) -> None:
        self._store = store
        core.outbox.start_timer_with(BOARD, self._start)
        core.events.on(Refused, self._board_refused)

    def awaited_by(self, caller: Caller) -> set[Ref]:
        """What to call `seen` with, once the caller's request has been answered."""
        return self._store.presence.looked_up(caller)

    async def seen(self, positions: Collection[Ref], at: float) -> None:
        """The player on move was shown these privately, at that play time."""

        def job(tx: Tx) -> None:
            for position in positions:
                self._start(tx, Seen(*position, at))

        await self._store.write(job)

    def _start(self, tx: Tx, seen: Seen) -> None:
        game = self._store.find(tx, seen.subject)
        if not game or (game.row.state, game.row.version) != ("live", seen.version):
            return
        if seen.channel_id in (None, game.row.channel_id):
            self._store.save(tx, game, game.running(seen.at).reachable())

    def _board_refused(self, tx: Tx, refused: Refused) -> None:
        """Only a turn that has not begun waits, or a player could sit out a lost game."""
        notice = refused.notice
        game = self._store.find(tx, notice.subject) if notice.kind == BOARD else None
        if not game or (game.row.state, game.row.channel_id) != ("live", notice.channel_id):
            return
        if game.is_held or (game.terms.between_people and game.deadline is None):
            self._store.save(tx, game, game.changed(stranded=True))
