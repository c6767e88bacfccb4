"""The threads that people have played in, and the channels that hold them."""

from typing import NamedTuple

from storage.connection import Tx
from storage.table import Table


class Thread(NamedTuple):
    id: int
    parent_id: int
    guild_id: int


THREADS = Table("threads", Thread)


def under(tx: Tx, channel_id: int) -> list[Thread]:
    return THREADS.all(tx, "parent_id = ?", channel_id)
