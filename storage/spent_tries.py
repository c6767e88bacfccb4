"""Tries at a contest that were used by people who have since erased their data."""

from typing import NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table


class SpentTry(NamedTuple):
    id: int
    contest: str
    lot: int


SPENT_TRIES = Table("spent_tries", SpentTry)


def exists(tx: Tx, contest: str, lot: int) -> bool:
    return SPENT_TRIES.first(tx, "contest = ? AND lot = ?", contest, lot) is not None
