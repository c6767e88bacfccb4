"""Who has erased their data, by a hash of their id. A backup made before that must not bring them back."""

from hashlib import sha256
from typing import NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table


class Erasure(NamedTuple):
    fingerprint: str
    erased_at: float


ERASURES = Table("erasures", Erasure, key=("fingerprint",))


def fingerprint(user_id: int) -> str:
    return sha256(f"erased:{user_id}".encode()).hexdigest()[:24]


def erased_at(tx: Tx, user_id: int) -> float | None:
    erasure = ERASURES.get(tx, fingerprint(user_id))
    return erasure.erased_at if erasure else None


def everyone(tx: Tx) -> dict[str, float]:
    return dict(ERASURES.all(tx, "true"))
