"""Who is banned from a server's rated games and events, and who has blocked whom."""

from hashlib import sha256
from typing import NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table


class _Ban(NamedTuple):
    guild_id: int
    fingerprint: str
    user_id: int | None  # None once they have erased their data


class _Block(NamedTuple):
    user_id: int
    fingerprint: str
    blocked_id: int | None  # likewise


_BANS = Table("bans", _Ban, key=("guild_id", "fingerprint"))
_BLOCKS = Table("blocks", _Block, key=("user_id", "fingerprint"))


def is_banned(tx: Tx, guild_id: int, user_id: int) -> bool:
    return _BANS.get(tx, guild_id, _fingerprint(guild_id, user_id)) is not None


def ban(tx: Tx, guild_id: int, user_id: int) -> None:
    _BANS.put(tx, _Ban(guild_id, _fingerprint(guild_id, user_id), user_id))


def unban(tx: Tx, guild_id: int, user_id: int) -> None:
    _BANS.delete(tx, guild_id, _fingerprint(guild_id, user_id))


def banned_in(tx: Tx, guild_id: int) -> list[int | None]:
    return [it.user_id for it in _BANS.all(tx, "guild_id = ? ORDER BY user_id DESC", guild_id)]


def has_blocked(tx: Tx, user_id: int, other_id: int) -> bool:
    return _BLOCKS.get(tx, user_id, _fingerprint(user_id, other_id)) is not None


def block(tx: Tx, user_id: int, other_id: int) -> None:
    _BLOCKS.put(tx, _Block(user_id, _fingerprint(user_id, other_id), other_id))


def unblock(tx: Tx, user_id: int, other_id: int) -> None:
    _BLOCKS.delete(tx, user_id, _fingerprint(user_id, other_id))


def blocked_by(tx: Tx, user_id: int) -> list[int | None]:
    return [it.blocked_id for it in _BLOCKS.all(tx, "user_id = ? ORDER BY blocked_id DESC", user_id)]


def _fingerprint(owner_id: int, user_id: int) -> str:
    """Recognises a person who comes back, so that erasing one's data lifts no ban and no block."""
    return sha256(f"{owner_id}:{user_id}".encode()).hexdigest()[:24]
