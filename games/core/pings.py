"""A challenge pings its opponent once. Another from the same person is quiet for a while."""

from typing import NamedTuple

from games.core.play_time import DAY
from storage import pings
from storage.db.connection import Tx
from storage.pings import PINGS, Ping

_AFTER_A_PING_SECONDS = DAY
_AFTER_A_NO_SECONDS = 7 * DAY


class Invitation(NamedTuple):
    challenger: int
    invited: int | None  # None invites anyone
    guild_id: int


def is_repeated(tx: Tx, invitation: Invitation, wall: float) -> bool:
    """Ask once for each new challenge: one that is not repeated is noted."""
    pings.drop_past(tx, wall)
    if PINGS.get(tx, *invitation):
        return True
    _keep_quiet(tx, invitation, wall + _AFTER_A_PING_SECONDS)
    return False


def note_declined(tx: Tx, invitation: Invitation, wall: float) -> None:
    _keep_quiet(tx, invitation, wall + _AFTER_A_NO_SECONDS)


def note_accepted(tx: Tx, invitation: Invitation) -> None:
    challenger, invited, guild_id = invitation
    PINGS.delete(tx, challenger, invited, guild_id)
    PINGS.delete(tx, invited, challenger, guild_id)


def _keep_quiet(tx: Tx, invitation: Invitation, until: float) -> None:
    challenger, invited, guild_id = invitation
    if invited:
        PINGS.put(tx, Ping(challenger, invited, guild_id, until))
