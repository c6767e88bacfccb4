"""Bridges, the parties on them, and each person's record."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypedDict

from storage.db.connection import Tx
from storage.db.table import Table

PartyMode = Literal["classic", "traitor"]
ModeName = Literal["solo", "party", "daily", "clues", "duel", PartyMode]


class BridgeRow(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    mode: ModeName
    state: Literal["lobby", "live", "over", "unreadable"]
    starter_id: int
    language: str
    path: str
    position: int = 0  # safe steps taken
    fallen: bool = False
    attempts: int = 1
    version: int = 0
    length_open: bool = False
    folded: bool = False
    day: int | None = None
    expires: float | None = None
    message_id: int | None = None
    known: int = 0  # steps that have been tried, in any attempt
    touched: float = 0  # play time
    turned_to: int | None = None  # of a daily: the bridge that its owner last played in that channel
    becomes: PartyMode = "classic"  # of a party's lobby

    def __repr__(self) -> str:
        return f"BridgeRow(id={self.id})"  # the path is a secret, also from logs


class BridgeColumns(TypedDict, total=False):
    """The fields of `BridgeRow` that a use case changes, so that a wrong name or type is caught."""

    mode: ModeName
    state: Literal["lobby", "live", "over", "unreadable"]
    path: str
    position: int
    fallen: bool
    attempts: int
    version: int
    length_open: bool
    folded: bool
    day: int | None
    expires: float | None
    known: int
    touched: float
    becomes: PartyMode


class Member(NamedTuple):
    bridge_id: int
    user_id: int
    place: int
    is_out: bool = False


class Walker(NamedTuple):
    bridge_id: int
    user_id: int
    steps: int  # that they were the first to try


class BridgeRecord(NamedTuple):
    guild_id: int
    user_id: int
    crossed: int = 0
    streak: int = 0
    streak_day: int | None = None  # of the latest daily result
    daily_attempts: int | None = None  # of the latest daily crossing


BRIDGES = Table("bridges", BridgeRow)
MEMBERS = Table("party_members", Member, key=("bridge_id", "user_id"))
WALKERS = Table("bridge_walkers", Walker, key=("bridge_id", "user_id"))
RECORDS = Table("bridge_records", BridgeRecord, key=("guild_id", "user_id"))


def live_in(tx: Tx, channel_id: int) -> BridgeRow | None:
    return BRIDGES.first(tx, "channel_id = ? AND state IN ('lobby', 'live') AND mode != 'daily'", channel_id)


def latest_in(tx: Tx, channel_id: int) -> BridgeRow | None:
    return BRIDGES.first(
        tx, "channel_id = ? AND mode != 'daily' AND state = 'over' ORDER BY id DESC", channel_id
    )


def latest_daily(tx: Tx, guild_id: int, user_id: int) -> BridgeRow | None:
    return BRIDGES.first(
        tx, "guild_id = ? AND starter_id = ? AND mode = 'daily' ORDER BY day DESC", guild_id, user_id
    )


def walkers(tx: Tx, bridge_id: int) -> list[Walker]:
    return WALKERS.all(tx, "bridge_id = ?", bridge_id)


def parties_of(tx: Tx, user_id: int) -> list[BridgeRow]:
    return BRIDGES.all(
        tx,
        "id IN (SELECT bridge_id FROM party_members WHERE user_id = ?) AND state IN ('lobby', 'live')",
        user_id,
    )


def members(tx: Tx, bridge_id: int) -> list[Member]:
    return MEMBERS.all(tx, "bridge_id = ? ORDER BY place", bridge_id)


def set_members(tx: Tx, bridge_id: int, party: Iterable[Member]) -> None:
    tx.execute("DELETE FROM party_members WHERE bridge_id = ?", (bridge_id,))
    for member in party:
        MEMBERS.add(tx, member)


def record(tx: Tx, guild_id: int, user_id: int) -> BridgeRecord:
    return RECORDS.get(tx, guild_id, user_id) or BridgeRecord(guild_id, user_id)
