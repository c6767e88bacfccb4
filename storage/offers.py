"""What one player has proposed to the other."""

from typing import Literal, NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table

OfferKind = Literal["draw", "undo", "end", "resume", "rematch"]


class Offer(NamedTuple):
    game_id: int
    side: bool
    kind: OfferKind
    version: int
    made_at: float
    standing: bool = True


OFFERS = Table("offers", Offer, key=("game_id", "side"))


def lapse_after_move(tx: Tx, game_id: int, mover: bool) -> None:
    """A player's own move keeps their offer standing, unless it asked for an undo."""
    tx.execute(
        "UPDATE offers SET standing = 0 WHERE game_id = ? AND standing AND (side != ? OR kind = 'undo')",
        (game_id, mover),
    )


def clear(tx: Tx, game_id: int) -> None:
    tx.execute("DELETE FROM offers WHERE game_id = ?", (game_id,))
