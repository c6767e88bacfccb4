"""The threads that people have played in, and the channels that hold them."""

from typing import NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table


class Thread(NamedTuple):
    id: int
    parent_id: int
    guild_id: int


class MemberThread(NamedTuple):
    """One that was made on a member's behalf, and may still be open."""

    id: int
    guild_id: int
    user_id: int


THREADS = Table("threads", Thread)
MEMBER_THREADS = Table("member_threads", MemberThread)


def under(tx: Tx, channel_id: int) -> list[Thread]:
    return THREADS.all(tx, "parent_id = ?", channel_id)


def made_for(tx: Tx, guild_id: int, user_id: int) -> list[MemberThread]:
    """The oldest first."""
    return MEMBER_THREADS.all(tx, "user_id = ? AND guild_id = ? ORDER BY id", user_id, guild_id)
