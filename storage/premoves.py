"""Replies that a player has stored for the opponent's next move."""

from typing import NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table


class Premove(NamedTuple):
    game_id: int
    user_id: int
    moves: str
    version: int  # of the game before the first of `moves`
    written: str  # the same moves in SAN


PREMOVES = Table("premoves", Premove, key=("game_id", "user_id", "moves"))


def of(tx: Tx, game_id: int, user_id: int) -> list[Premove]:
    return PREMOVES.all(tx, "game_id = ? AND user_id = ?", game_id, user_id)


def clear(tx: Tx, game_id: int, user_id: int | None = None) -> None:
    tx.execute(
        "DELETE FROM premoves WHERE game_id = ? AND user_id = coalesce(?, user_id)", (game_id, user_id)
    )
