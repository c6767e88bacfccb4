"""How far each person has come in each lesson."""

from typing import NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table


class Progress(NamedTuple):
    id: int
    user_id: int
    lesson: str
    opened_at: float
    task: int = 0
    moves: str = ""
    solved: bool = False  # this task
    version: int = 0
    finished_at: float | None = None  # the first time


PROGRESS = Table("lesson_progress", Progress)


def of(tx: Tx, user_id: int) -> list[Progress]:
    """The last to be opened comes first."""
    return PROGRESS.all(tx, "user_id = ? ORDER BY opened_at DESC, id DESC", user_id)
