"""Bridge duels, and each person's record in them."""

from typing import Literal, NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table

Ending = Literal["crossed", "out-of-rounds", "resigned", "timed-out"]


class DuelRow(NamedTuple):
    bridge_id: int
    paths: str  # what each seat built, split by a space
    computer: str | None  # its grade
    ending: Ending | None
    winner: int | None
    called: int | None

    def __repr__(self) -> str:
        return f"DuelRow(bridge_id={self.bridge_id})"


class DuelPlayer(NamedTuple):
    bridge_id: int
    seat: int
    user_id: int | None  # None for the computer
    has_built: bool
    draft: str
    guesses: str


class DuelRecord(NamedTuple):
    against_computer: bool
    wins: int
    draws: int
    losses: int


DUELS = Table("bridge_duels", DuelRow, key=("bridge_id",))
DUEL_PLAYERS = Table("duel_players", DuelPlayer, key=("bridge_id", "seat"))


def players(tx: Tx, bridge_id: int) -> list[DuelPlayer]:
    return DUEL_PLAYERS.all(tx, "bridge_id = ?", bridge_id)


def have_played(tx: Tx, one: int, other: int) -> bool:
    rival = "SELECT bridge_id FROM duel_players WHERE user_id = ? AND guesses != ''"
    return (
        DUEL_PLAYERS.first(tx, f"user_id = ? AND guesses != '' AND bridge_id IN ({rival})", one, other)
        is not None
    )


def duel_records(tx: Tx, guild_id: int, user_id: int) -> tuple[DuelRecord, ...]:
    """Against people and against the computer, where there is one."""
    rows = tx.execute(
        "SELECT computer IS NOT NULL, sum(winner IS seat), sum(winner IS NULL), sum(winner IS 1 - seat)"
        " FROM duel_players JOIN bridge_duels USING (bridge_id) JOIN bridges ON id = bridge_id"
        " WHERE user_id = ? AND +guild_id = ? AND ending IS NOT NULL GROUP BY 1 ORDER BY 1",
        (user_id, guild_id),
    )
    return tuple(DuelRecord(bool(computer), *score) for computer, *score in rows)
