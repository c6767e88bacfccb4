"""Trying a change without keeping it."""

from collections.abc import Iterator
from contextlib import contextmanager

from storage.db.connection import Tx


@contextmanager
def rehearsal(tx: Tx) -> Iterator[None]:
    """Whatever is written inside is undone. What is raised undoes the whole job, as always."""
    tx.execute("SAVEPOINT rehearsal")
    yield
    tx.execute("ROLLBACK TO rehearsal")
    tx.execute("RELEASE rehearsal")
