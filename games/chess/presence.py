"""What a player's own request shows: that they have come to their game, and which position they were sent."""

import threading
from typing import NamedTuple

import chess
from lru import LRU

from games.chess.game import Game
from games.core.caller import Caller, Ref
from games.core.core import Core
from storage.chess_games import GameRow
from storage.db.connection import Tx


class PlayerCame(NamedTuple):
    """An event: a player did anything at all with a game that they would forfeit by staying away."""

    row: GameRow
    side: chess.Color


class Presence:
    """Notes are kept in memory at first, because the request may only read, or be refused and undone."""

    def __init__(self, core: Core) -> None:
        self._core = core
        self._lock = threading.Lock()  # the database's threads write the notes
        self._came: list[PlayerCame] = []
        self._looked_up: LRU[tuple[int, float | None], set[Ref]] = LRU(1024)

    def note(self, caller: Caller, game: Game) -> Game:
        row = game.row
        # After a no-show, the side that had no turn may still have to show that it came.
        is_awaited = (row.state == "live" or row.walkout == "no-show") and not row.begun
        if not (is_awaited or game.is_held) or (side := game.side_of(caller.user_id)) is None:
            return game
        with self._lock:
            if is_awaited and game.terms.no_show == "forfeit":
                self._came.append(PlayerCame(row, side))
            if game.is_held and side == game.turn:
                self._looked_up.setdefault(_request(caller), set()).add(Ref(row.id, row.version))
        return game

    def looked_up(self, caller: Caller) -> set[Ref]:
        """The positions in this request whose clocks wait for the caller to see them. Each is told once."""
        with self._lock:
            return self._looked_up.pop(_request(caller), set())

    async def flush(self) -> None:
        with self._lock:
            came, self._came = self._came, []

        def job(tx: Tx) -> None:
            for event in came:
                self._core.events.emit(tx, event)

        if came:
            await self._core.database.write(job)


def _request(caller: Caller) -> tuple[int, float | None]:
    return caller.user_id, caller.sent_at
