"""A challenge pings its opponent once. Another from the same person is quiet for a while."""

from games.uptime import DAY
from storage import pings
from storage.chess_games import GameRow
from storage.connection import Tx
from storage.pings import PINGS, Ping

_AFTER_A_PING_SECONDS = DAY
_AFTER_A_NO_SECONDS = 7 * DAY


def invited_to(row: GameRow) -> int | None:
    return row.black_id if row.white_id == row.starter_id else row.white_id


def is_repeated(tx: Tx, row: GameRow, wall: float) -> bool:
    """Ask once for each new challenge: one that is not repeated is noted."""
    if not (invited := invited_to(row)):
        return False
    pings.drop_past(tx, wall)
    if PINGS.get(tx, row.starter_id, invited, row.guild_id):
        return True
    PINGS.put(tx, Ping(row.starter_id, invited, row.guild_id, wall + _AFTER_A_PING_SECONDS))
    return False


def note_declined(tx: Tx, row: GameRow, wall: float) -> None:
    if invited := invited_to(row):
        PINGS.put(tx, Ping(row.starter_id, invited, row.guild_id, wall + _AFTER_A_NO_SECONDS))


def note_accepted(tx: Tx, row: GameRow) -> None:
    PINGS.delete(tx, row.white_id, row.black_id, row.guild_id)
    PINGS.delete(tx, row.black_id, row.white_id, row.guild_id)
