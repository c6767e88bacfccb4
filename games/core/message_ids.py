"""Keeping the id of each game's newest message, so that it can be edited or tidied after a restart."""

from collections.abc import Mapping
from typing import Any

from storage.bridges import BRIDGES
from storage.chess_games import GAMES
from storage.db.connection import Tx
from storage.db.database import Database
from storage.db.table import Table

GameKey = tuple[str, int]  # the kind and subject of its letters

_KEPT_IN: dict[str, Table[Any]] = {"chess": GAMES, "bridge": BRIDGES}  # other kinds can hear `Delivered`


async def save_message_ids(database: Database, message_ids: Mapping[GameKey, int]) -> None:
    def job(tx: Tx) -> None:
        for (kind, game_id), message_id in message_ids.items():
            if table := _KEPT_IN.get(kind):
                table.set(tx, game_id, message_id=message_id)

    await database.write(job)
