"""How each person likes to play."""

from typing import Literal, NamedTuple, TypedDict

from storage.db.connection import Tx
from storage.db.table import Table

Challengers = Literal["everyone", "opponents", "nobody"]  # "opponents" are those played before


class Preferences(NamedTuple):
    user_id: int
    style: str | None = None  # None follows the server
    theme: str | None = None
    language: str | None = None  # None follows Discord
    confirm: bool = False
    challenges: Challengers = "everyone"
    dm_channel_id: int | None = None  # set while turn notices are on
    dm_language: str | None = None  # Discord's, when they were turned on


class PreferenceColumns(TypedDict, total=False):
    style: str | None
    theme: str | None
    language: str | None
    confirm: bool
    challenges: Challengers
    dm_channel_id: int | None
    dm_language: str | None


PREFERENCES = Table("preferences", Preferences, key=("user_id",))


def of(tx: Tx, user_id: int) -> Preferences:
    return PREFERENCES.get(tx, user_id) or Preferences(user_id)
