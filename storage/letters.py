"""What the bot owes a channel, until it has arrived."""

from typing import NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table


class Letter(NamedTuple):
    kind: str
    subject: int
    guild_id: int
    channel_id: int
    facts: str  # JSON, and nothing personal
    number: int  # Unix nanoseconds when it was written: unique, and the order of delivery
    held: bool = False  # an interaction's answer is expected to deliver it
    doubted: bool = False  # it may have arrived without the bot learning so
    failures: int = 0
    expires: float | None = None  # play time at which it is given up, once it has failed
    not_before: float = 0  # play time until which it lets the others pass

    @property
    def written_at(self) -> float:
        return self.number / 1e9


LETTERS = Table("letters", Letter, key=("kind", "subject"))


def waiting_in(tx: Tx, channel_id: int) -> list[Letter]:
    return LETTERS.all(tx, "channel_id = ? ORDER BY number", channel_id)


def next_in(tx: Tx, channel_id: int, now: float) -> Letter | None:
    """The oldest that may be sent; else the one that may be sent soonest."""
    return LETTERS.first(
        tx, "channel_id = ? AND NOT held ORDER BY max(not_before, ?), number", channel_id, now
    )


def held_before(tx: Tx, number: int) -> list[Letter]:
    return LETTERS.all(tx, "held AND number < ?", number)


def everything(tx: Tx) -> list[Letter]:
    return LETTERS.all(tx, "true")


def remove(tx: Tx, letter: Letter) -> None:
    """Unless a newer one has taken its place."""
    query = "DELETE FROM letters WHERE kind = ? AND subject = ? AND number = ?"
    tx.execute(query, (letter.kind, letter.subject, letter.number))


def remove_saying(tx: Tx, kind: str, subject: int, facts: str) -> None:
    tx.execute("DELETE FROM letters WHERE kind = ? AND subject = ? AND facts = ?", (kind, subject, facts))
