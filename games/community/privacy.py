"""Handing over and erasing one person's data."""

from typing import Any

from games.bridge.service import Bridges
from games.chess.game import Challenge, GameUpdate
from games.chess.store import GameStore
from games.core import Core
from storage import chess_games, personal_data
from storage.connection import Tx


class Privacy:
    def __init__(self, core: Core, store: GameStore, bridges: Bridges) -> None:
        self._core, self._store, self._bridges = core, store, bridges

    async def export(self, user_id: int) -> dict[str, list[dict[str, Any]]]:
        self._core.limits.spend(user_id, "export")
        return await self._core.database.read(lambda tx: personal_data.collect(tx, user_id))

    async def forget(self, user_id: int) -> None:
        """Resign, leave and erase in one transaction, then tell the opponents."""

        def job(tx: Tx) -> list[object]:
            news: list[object] = list(self._bridges.withdraw(tx, user_id))
            resigned = []
            for game in self._store.readable(tx, chess_games.unfinished_of(tx, user_id)):
                if game.row.state == "pending":
                    self._store.discard(tx, game)
                    news.append(Challenge(game, "withdrawn"))
                    continue
                side = game.row.white_id == user_id
                self._store.save(tx, game, game.resigned(side, self._core.time))
                if game.row.mode == "duel":
                    resigned.append(game.row.id)
            personal_data.erase_person(tx, user_id)
            rows = [row for game_id in resigned if (row := chess_games.GAMES.get(tx, game_id))]
            return news + [GameUpdate(self._store.load(tx, row), "ended") for row in rows]

        for news in await self._core.database.write(job):
            self._core.scheduler.announce(news)
