"""The index of positions that unfinished games between people have reached lately."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table


class LivePosition(NamedTuple):
    game_id: int
    ply: int
    position: int  # a digest
    common: bool  # many games could have it: a named opening, or the first moves from a set-up
    guild_id: int
    reached_at: float
    pieces: bytes


LIVE_POSITIONS = Table("guarded_positions", LivePosition, key=("game_id", "ply"))

_EXISTS = """
    SELECT 1 FROM guarded_positions AS it CROSS JOIN chess_games AS game ON game.id = it.game_id
    WHERE position = :position AND reached_at <= :reached_by AND active_at > :active_after AND {} LIMIT 1
"""
_ANYWHERE = _EXISTS.format("common = 0 AND state IN ('live', 'away')")
_IN_SIGHT = _EXISTS.format("common = 1 AND it.guild_id = :guild_id AND state = 'live'")


def keep_only(tx: Tx, game_id: int, plies: range) -> set[int]:
    """Returns those of the plies that are there."""
    tx.execute(
        "DELETE FROM guarded_positions WHERE game_id = ? AND (ply < ? OR ply >= ?)",
        (game_id, plies.start, plies.stop),
    )
    return {ply for (ply,) in tx.execute("SELECT ply FROM guarded_positions WHERE game_id = ?", (game_id,))}


def among(tx: Tx, positions: Iterable[int]) -> set[int]:
    """Those that some game has. One look-up each, however many games that is."""
    found = tx.execute(
        "SELECT asked.value FROM json_each(?) AS asked"
        " WHERE EXISTS (SELECT 1 FROM guarded_positions WHERE position = asked.value)",
        (json.dumps(list(positions)),),
    )
    return {position for (position,) in found}


def of_game(tx: Tx, game_id: int) -> list[LivePosition]:
    return LIVE_POSITIONS.all(tx, "game_id = ?", game_id)


def is_held(tx: Tx, position: int, guild_id: int | None, reached_by: float, active_after: float) -> bool:
    """By a game anywhere; or, if it is a common position, by a live game of that server."""
    values = {
        "position": position,
        "guild_id": guild_id,
        "reached_by": reached_by,
        "active_after": active_after,
    }
    return any(tx.execute(query, values).fetchone() for query in (_ANYWHERE, _IN_SIGHT))
