"""A turn's clock starts when its player could first see the move, in any view, and then runs on."""

from collections.abc import Collection

from games.chess.game import Game
from games.chess.notices import BOARD
from games.chess.store import GameStore
from games.core.caller import Caller, Ref
from games.core.core import Core
from games.core.outbox import Delivered, Refused
from storage.chess_games import is_stranded
from storage.db.connection import Tx


class ClockStart:
    def __init__(self, core: Core, store: GameStore) -> None:
        self._store = store
        core.events.on(Delivered, self._board_delivered)
        core.events.on(Refused, self._board_refused)

    def awaited_by(self, caller: Caller) -> set[Ref]:
        """What to call `seen` with, once the caller's request has been answered."""
        return self._store.presence.looked_up(caller)

    async def seen(self, positions: Collection[Ref], at: float) -> None:
        """The player on move was shown these privately, at that play time."""

        def job(tx: Tx) -> None:
            for position in positions:
                if game := self._at(tx, position):
                    self._store.save(tx, game, game.running(at))

        await self._store.write(job)

    def _board_delivered(self, tx: Tx, delivered: Delivered) -> None:
        notice = delivered.notice
        if notice.kind != BOARD or not (notice.facts.get("waits") or is_stranded(tx, notice.subject)):
            return  # this is asked after every move, so the game is not loaded
        game = self._at(tx, Ref(notice.subject, notice.facts.get("version")))
        if game and game.row.channel_id == notice.channel_id:
            shown = game.changed(message_id=delivered.message_id)  # which spares the row a later write
            self._store.save(tx, game, shown.running(delivered.at).reachable())

    def _board_refused(self, tx: Tx, refused: Refused) -> None:
        """Only a turn that has not begun waits, or a player could sit out a lost game."""
        notice = refused.notice
        game = self._store.find(tx, notice.subject) if notice.kind == BOARD else None
        if not game or (game.row.state, game.row.channel_id) != ("live", notice.channel_id):
            return
        if game.is_held or (game.terms.between_people and game.deadline is None):
            self._store.save(tx, game, game.changed(stranded=True))

    def _at(self, tx: Tx, position: Ref) -> Game | None:
        """The game, if it is live and has not moved on."""
        game = self._store.find(tx, position.id)
        return game if game and (game.row.state, game.row.version) == ("live", position.version) else None
