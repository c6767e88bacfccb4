"""Choosing the next puzzle."""

import random
from collections.abc import Callable, Iterable
from functools import partial

from games.core.refusal import Refusal
from storage import puzzle_races, puzzles
from storage.db.connection import Tx
from storage.puzzles import ANY_THEME, BAND_WIDTH, DAILY_PUZZLES, PUZZLES, DailyPuzzle, Puzzle

MY_GAMES, MY_MISSES = "my-games", "my-misses"
RATINGS = range(4000)
# The Lichess themes that have a name in every language. Any other that was imported can be typed.
THEMES = (
    *("mate", "mateIn1", "mateIn2", "mateIn3", "fork", "pin", "skewer", "hangingPiece", "sacrifice"),
    *("promotion", "backRankMate", "smotheredMate", "discoveredAttack", "doubleCheck", "deflection"),
    *("attraction", "trappedPiece", "defensiveMove", "quietMove", "zugzwang", "advantage", "crushing"),
    *("opening", "middlegame", "endgame", "pawnEndgame", "rookEndgame"),
)
_DAILY_RATING = 1400


class UnknownTheme(Refusal):
    theme: str


class NoOwnPuzzles(Refusal):
    pass


class NoMissedPuzzles(Refusal):
    pass


def pick(tx: Tx, user_id: int, theme: str, rating: float, rng: random.Random) -> Puzzle:
    """The nearest to `rating` that the person has not tried; a repeat only when none remains."""
    if theme == MY_GAMES:
        if own := puzzles.next_own(tx, user_id):
            return own
        raise NoOwnPuzzles
    if theme == MY_MISSES:
        if missed := next_miss(tx, user_id):
            return missed
        raise NoMissedPuzzles
    luck = rng.random()
    found = _nearest(rating, lambda band: puzzles.unseen_by(tx, user_id, theme, band, luck))
    found = found or _nearest(rating, lambda band: puzzles.any_in(tx, theme, band, luck))
    if not found:
        raise UnknownTheme(theme[:40])
    return found


def next_miss(tx: Tx, user_id: int) -> Puzzle | None:
    """One that the person missed in a rush or race, and has not played to its end since."""
    runs = puzzle_races.runs_to_replay(tx, user_id)
    return PUZZLES.get(tx, int(runs[0].to_replay.split()[0])) if runs else None


def of_the_day(tx: Tx, day: int, rng: random.Random) -> Puzzle:
    chosen = DAILY_PUZZLES.get(tx, day)
    if chosen and (puzzle := PUZZLES.get(tx, chosen.puzzle_id)):
        return puzzle
    luck = rng.random()
    puzzle = _nearest(_DAILY_RATING, lambda band: puzzles.never_daily(tx, band, luck))
    puzzle = puzzle or _nearest(_DAILY_RATING, lambda band: puzzles.any_in(tx, ANY_THEME, band, luck))
    assert puzzle, "the bundled puzzles are loaded first"
    DAILY_PUZZLES.put(tx, DailyPuzzle(day, puzzle.id))
    return puzzle


def ladder(tx: Tx, ratings: Iterable[int], today: int, rng: random.Random) -> list[Puzzle]:
    """A different puzzle near each rating, and none that is some server's daily one."""
    days = range(today - 2, today + 2)
    taken, found = {it.puzzle_id for day in days if (it := DAILY_PUZZLES.get(tx, day))}, []
    for rating in ratings:
        if puzzle := _nearest(rating, partial(puzzles.other_than, tx, taken, luck=rng.random())):
            taken.add(puzzle.id)
            found.append(puzzle)
    return found


def _nearest(rating: float, pick_in: Callable[[int], Puzzle | None]) -> Puzzle | None:
    bands = sorted(
        range(len(RATINGS) // BAND_WIDTH), key=lambda band: abs((band + 0.5) * BAND_WIDTH - rating)
    )
    return next(filter(None, map(pick_in, bands)), None)
