"""The browser board's sign-in links and sessions. Only a key's digest is stored."""

from typing import NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table


class WebKey(NamedTuple):
    digest: str
    is_link: bool
    user_id: int
    guild_id: int
    channel_id: int
    parent_id: int | None
    language: str
    asked_at: float
    expires: float


WEB_KEYS = Table("web_keys", WebKey, key=("digest", "channel_id"))

_NEWEST = "ORDER BY asked_at DESC, rowid DESC"


def valid(tx: Tx, digest: str, wall: float, *, is_link: bool) -> list[WebKey]:
    """The newest first."""
    return WEB_KEYS.all(tx, f"digest = ? AND is_link = ? AND expires > ? {_NEWEST}", digest, is_link, wall)


def delete(tx: Tx, digest: str) -> None:
    tx.execute("DELETE FROM web_keys WHERE digest = ?", (digest,))


def prune(tx: Tx, like: WebKey, keep: int, wall: float) -> None:
    """Delete all that have expired, and all but that person's newest of that kind."""
    tx.execute("DELETE FROM web_keys WHERE expires <= ?", (wall,))
    older = f"SELECT rowid FROM web_keys WHERE user_id = ? AND is_link = ? {_NEWEST} LIMIT -1 OFFSET ?"
    tx.execute(f"DELETE FROM web_keys WHERE rowid IN ({older})", (like.user_id, like.is_link, keep))
