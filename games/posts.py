"""Keeping the id of each game's newest message, so that it can be edited or tidied after a restart."""

from collections.abc import Mapping
from typing import Literal

from storage.bridges import BRIDGES
from storage.chess_games import GAMES
from storage.connection import Tx
from storage.database import Database

GameKey = tuple[Literal["chess", "bridge"], int]


async def save_message_ids(database: Database, message_ids: Mapping[GameKey, int]) -> None:
    def job(tx: Tx) -> None:
        for (kind, game_id), message_id in message_ids.items():
            (GAMES if kind == "chess" else BRIDGES).set(tx, game_id, message_id=message_id)

    await database.write(job)
