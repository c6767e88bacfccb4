"""What the players of a classic or a traitor party have chosen."""

from typing import Literal, NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table

Phase = Literal["claim", "vote", "accuse", "decided"]


class Picks(NamedTuple):
    bridge_id: int
    user_id: int
    picks: str


class TraitorGame(NamedTuple):
    bridge_id: int
    traitor: int  # a seat
    glimpses: str  # each seat's, split by spaces
    tosses: str  # the row for each step, should the team be evenly split
    accuracy: int  # of a glimpse, in per cent
    lives: int  # at the start
    phase: Phase = "claim"
    taken: str = ""  # the rows that the team stepped on
    accused: int | None = None
    votes: str = ""  # the rows that were voted for at the last step

    def __repr__(self) -> str:
        return f"TraitorGame(bridge_id={self.bridge_id})"


class TraitorPlayer(NamedTuple):
    bridge_id: int
    seat: int
    user_id: int
    claims: str = ""  # those that have been shown
    choice: str = ""  # in this phase


PICKS = Table("party_picks", Picks, key=("bridge_id", "user_id"))
TRAITOR_GAMES = Table("traitor_games", TraitorGame, key=("bridge_id",))
TRAITOR_PLAYERS = Table("traitor_players", TraitorPlayer, key=("bridge_id", "seat"))


def picks(tx: Tx, bridge_id: int) -> dict[int, str]:
    return {it.user_id: it.picks for it in PICKS.all(tx, "bridge_id = ?", bridge_id)}


def traitor_players(tx: Tx, bridge_id: int) -> list[TraitorPlayer]:
    return TRAITOR_PLAYERS.all(tx, "bridge_id = ? ORDER BY seat", bridge_id)
