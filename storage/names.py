"""What people are called in each server."""

from typing import NamedTuple

from storage.table import Table


class Name(NamedTuple):
    user_id: int
    guild_id: int
    name: str


NAMES = Table("names", Name, key=("user_id", "guild_id"))
