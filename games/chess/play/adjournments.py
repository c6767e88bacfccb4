"""No rated game, and no live clock, stands still for ever: whoever is losing would never go on."""

import chess

from games.chess.game import Game, GameSaved, GameUpdate
from games.chess.rules.endings import Ending, can_win
from games.chess.store import GameStore
from games.core.core import Core
from games.core.play_time import DAY
from storage.chess_games import GameRow
from storage.db.connection import Tx
from storage.deadlines import DEADLINES
from storage.offers import OFFERS

AGREED_DAYS = 7  # while resuming takes both players
STRANDED_DAYS = 14  # while either may resume alone; then the game ends
_DEADLINE = "chess-adjourned"
_ABANDONED = "abandoned"


class Adjournments:
    def __init__(self, core: Core, store: GameStore) -> None:
        self._core, self._store = core, store
        core.scheduler.handle(_DEADLINE, self._on_deadline, places=8)
        core.events.on(GameSaved, self._follow)

    def _follow(self, tx: Tx, saved: GameSaved) -> None:
        was, row = saved
        if (days := _days_allowed(row)) != (was and _days_allowed(was)):
            self._core.scheduler.set(tx, _DEADLINE, row.id, days and self._core.time.now() + days * DAY)

    async def _on_deadline(self, game_id: int) -> None:
        store, scheduler = self._store, self._core.scheduler

        def job(tx: Tx) -> None:
            deadline = DEADLINES.get(tx, _DEADLINE, game_id)
            if not deadline or deadline.due > self._core.time.now():  # the game has moved on meanwhile
                return
            scheduler.set(tx, _DEADLINE, game_id, None)
            if not (game := store.find(tx, game_id)) or not _days_allowed(game.row):
                return
            if game.row.stranded:
                store.advance(tx, game, self._abandoned(tx, game), "ended", unasked=True)
            else:
                freed = store.save(tx, game, game.changed(stranded=True))
                store.tell(tx, GameUpdate(freed, "put-away"), unasked=True)

        await store.write(job)

    def _abandoned(self, tx: Tx, game: Game) -> Game:
        """Won by a player who alone has asked to resume it. Otherwise it has no result."""
        offers = (OFFERS.get(tx, game.row.id, side) for side in chess.COLORS)
        askers = [bool(it.side) for it in offers if it and it.kind == "resume"]
        time = self._core.time
        if len(askers) != 1 or not game.row.begun:
            return game.finished(Ending(None, _ABANDONED), time).changed(result="*")
        if not can_win(game.line.board, askers[0]):
            return game.finished(Ending(None, "time-draw"), time)
        return game.finished(Ending(askers[0], _ABANDONED), time)


def _days_allowed(row: GameRow) -> int | None:
    if row.state == "live":
        return STRANDED_DAYS if row.stranded and row.clock else None
    if row.state == "away" and row.rated:
        return STRANDED_DAYS if row.stranded else AGREED_DAYS
    return None
