"""What is due when, and the heartbeat that reveals downtime."""

from typing import NamedTuple

from storage.absences import unless_absent
from storage.db.connection import Tx
from storage.db.table import Table


class Deadline(NamedTuple):
    kind: str
    subject: int
    due: float
    failures: int = 0


class Heartbeat(NamedTuple):
    beat_at: float
    downtime: float
    id: int = 1


DEADLINES = Table("deadlines", Deadline, key=("kind", "subject"))
HEARTBEAT = Table("heartbeat", Heartbeat)


def bring_forward(tx: Tx, kind: str, subject: int, due: float) -> None:
    """Add the deadline, unless an earlier one stands."""
    earlier = "ON CONFLICT (kind, subject) DO UPDATE SET due = ?3, failures = 0 WHERE due > ?3"
    tx.execute(f"INSERT INTO deadlines VALUES (?1, ?2, ?3, 0) {earlier}", (kind, subject, due))


def due_by(tx: Tx, kind: str, time: float, count: int) -> list[Deadline]:
    where = f"kind = ? AND due <= ? AND {unless_absent(kind)} ORDER BY due LIMIT ?"
    return DEADLINES.all(tx, where, kind, time, count)
