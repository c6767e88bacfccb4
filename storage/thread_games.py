"""The chess games in a channel's threads."""

from storage.chess_games import GAMES, GameRow
from storage.db.connection import Tx


def seated_under(tx: Tx, channel_id: int, user_id: int) -> list[GameRow]:
    """The live ones in which this person has a side, newest first."""
    where = "parent_id = ? AND state = 'live' AND ? IN (white_id, black_id) ORDER BY id DESC"
    # Every move on an open board asks, and seldom finds any. Naming all the columns would double the cost.
    ids = tx.execute(f"SELECT id FROM chess_games WHERE {where}", (channel_id, user_id)).fetchall()
    return [row for (game_id,) in ids if (row := GAMES.get(tx, game_id))]
