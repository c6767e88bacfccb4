"""What people are called in each server."""

from typing import NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table


class Name(NamedTuple):
    user_id: int
    guild_id: int
    name: str


NAMES = Table("names", Name, key=("user_id", "guild_id"))


def rewrite(tx: Tx) -> None:
    """SQLite zeroes a deleted row, but not the copy that it can leave in a page when it moves rows about."""
    tx.execute("CREATE TEMP TABLE kept_names AS SELECT * FROM names")
    tx.execute("DELETE FROM names")
    tx.execute("INSERT INTO names SELECT * FROM kept_names")
    tx.execute("DROP TABLE kept_names")
