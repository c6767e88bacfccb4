"""Slips from a person's own games, and when each is next to be practised."""

from typing import NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table


class ExerciseRow(NamedTuple):
    id: int
    user_id: int
    game_id: int
    rules: str
    fen: str
    played: str  # UCI
    evaluations: str  # JSON: of the position, and of the one after `played`
    grade: int  # from 0, an inaccuracy, to 2, a blunder
    habit: str  # the kind of slip, such as "allows-fork"
    successes: int  # in a row, each when it was due
    due_at: float | None  # None once it is learnt
    shown_at: float = 0
    answers: str | None = None  # UCI. None until they are worked out; empty if it has no clear answer
    turned: bool = False  # it asks for the reply that punishes the slip
    dropped: bool = False


class Habit(NamedTuple):
    name: str
    slips: int
    learnt: int
    exercises: int  # of those slips, the ones that may be asked


class Workload(NamedTuple):
    total: int
    due: int
    learnt: int
    next_at: float | None


EXERCISES = Table("exercises", ExerciseRow)

_IS_ASKED = "answers IS NOT ''"
_ASKED = f"user_id = ? AND NOT dropped AND {_IS_ASKED}"


def from_game(tx: Tx, game_id: int) -> list[ExerciseRow]:
    return EXERCISES.all(tx, "game_id = ?", game_id)


def due(tx: Tx, user_id: int, now: float, count: int) -> list[ExerciseRow]:
    """Those that were skipped go last. Before them come repeats, and then the gravest and newest."""
    order = "CASE WHEN shown_at > due_at THEN shown_at END, shown_at = 0, grade DESC, game_id DESC, id"
    return EXERCISES.all(tx, f"{_ASKED} AND due_at <= ? ORDER BY {order} LIMIT ?", user_id, now, count)


def of_habit(tx: Tx, user_id: int, habit: str, count: int) -> list[ExerciseRow]:
    """Due or not, the longest unseen first."""
    order = "shown_at, grade DESC, game_id DESC, id"
    return EXERCISES.all(tx, f"{_ASKED} AND habit = ? ORDER BY {order} LIMIT ?", user_id, habit, count)


def last_shown(tx: Tx, user_id: int) -> ExerciseRow | None:
    return EXERCISES.first(tx, "user_id = ? AND shown_at > 0 ORDER BY shown_at DESC", user_id)


def workload(tx: Tx, user_id: int, now: float) -> Workload:
    query = (
        "SELECT count(*), count(CASE WHEN due_at <= ? THEN 1 END), count(*) - count(due_at), min(due_at)"
        f" FROM exercises WHERE {_ASKED}"
    )
    return Workload(*tx.execute(query, (now, user_id)).fetchone())


def habits(tx: Tx, user_id: int) -> list[Habit]:
    """The commonest first."""
    query = (
        f"SELECT habit, count(*), count(*) - count(due_at), sum({_IS_ASKED}) FROM exercises"
        " WHERE user_id = ? AND NOT dropped GROUP BY habit ORDER BY 2 DESC, sum(grade) DESC, habit"
    )
    return [Habit(*row) for row in tx.execute(query, (user_id,))]


def keep_newest(tx: Tx, user_id: int, count: int) -> None:
    older = "SELECT id FROM exercises WHERE user_id = ? ORDER BY game_id DESC, id LIMIT -1 OFFSET ?"
    tx.execute(f"DELETE FROM exercises WHERE id IN ({older})", (user_id, count))


def unharvested(tx: Tx, user_id: int, count: int) -> list[int]:
    """The person's newest games whose review has not yet given its exercises."""
    query = "SELECT game_id FROM unharvested WHERE user_id = ? ORDER BY 1 DESC LIMIT ?"
    return [game_id for (game_id,) in tx.execute(query, (user_id, count))]


def harvest_again(tx: Tx, user_id: int, game_id: int) -> None:
    tx.execute("INSERT OR IGNORE INTO unharvested VALUES (?, ?)", (user_id, game_id))


def strike_off(tx: Tx, game_id: int) -> bool:
    """Whether the game was still unharvested."""
    return tx.execute("DELETE FROM unharvested WHERE game_id = ?", (game_id,)).rowcount > 0
