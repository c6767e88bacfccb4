"""What a solved or failed puzzle does to its solver's rating and streak."""

from games.core import streaks
from games.ratings.glicko import Rating
from storage.db.connection import Tx
from storage.puzzles import Puzzle
from storage.solvers import SOLVERS, AttemptRow, Solver

_MEASURED_DEVIATION, _ESTIMATED_DEVIATION = 80, 200


def load_solver(tx: Tx, user_id: int, wall: float) -> Solver:
    return SOLVERS.get(tx, user_id) or Solver(user_id, *Rating(), wall)


def solver_rating(solver: Solver, wall: float) -> Rating:
    return Rating(solver.rating, solver.deviation, solver.volatility).after_idle(wall - solver.rated_at)


def count(tx: Tx, attempt: AttemptRow, puzzle: Puzzle, wall: float, *, solved: bool) -> AttemptRow:
    """An attempt counts once: at its first failure, or when it is solved without one."""
    if attempt.failed:
        return attempt
    solver = load_solver(tx, attempt.user_id, wall)
    solver = solver._replace(solved=solver.solved + solved, failed=solver.failed + (not solved))
    # Servers in other time zones can give a person the days out of order.
    if attempt.day is not None and attempt.day >= (solver.streak_day or 0):
        streak = streaks.extended(solver.streak, solver.streak_day, attempt.day, success=solved)
        solver = solver._replace(streak=streak, streak_day=attempt.day)
    if attempt.rated:
        opponent = Rating(puzzle.rating, _ESTIMATED_DEVIATION if puzzle.estimated else _MEASURED_DEVIATION)
        new = solver_rating(solver, wall).after([(opponent, float(solved))])
        attempt = attempt._replace(rating_change=round(new.rating) - round(solver.rating))
        solver = solver._replace(**new._asdict(), rated_at=wall)
    SOLVERS.put(tx, solver)
    return attempt._replace(failed=not solved)
