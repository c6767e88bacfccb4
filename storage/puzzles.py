"""The puzzle collection, and picking from it by index."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table

ANY_THEME = ""
BAND_WIDTH = 100


class Puzzle(NamedTuple):
    id: int
    name: str  # its id at the source
    fen: str  # before the opponent's move
    moves: str  # UCI, spaced; the opponent's comes first
    rating: int
    themes: str
    estimated: bool  # the rating is a guess, not the result of people's attempts
    owner_id: int | None = None


class DailyPuzzle(NamedTuple):
    day: int
    puzzle_id: int


PUZZLES = Table("puzzles", Puzzle)
DAILY_PUZZLES = Table("daily_puzzles", DailyPuzzle, key=("day",))


def add_new(tx: Tx, puzzles: Iterable[Puzzle]) -> int:
    """Store those whose name is new, and count them."""
    added, shelves = 0, []
    for puzzle in puzzles:
        cursor = tx.execute("INSERT OR IGNORE INTO puzzles VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", puzzle[1:])
        added += cursor.rowcount
        if cursor.rowcount and puzzle.owner_id is None:
            shelves += _shelves(puzzle, cursor.lastrowid)
    tx.executemany("INSERT INTO puzzle_shelves VALUES (?, ?, ?)", sorted(shelves))
    return added


def add_or_relabel(tx: Tx, puzzles: Iterable[Puzzle]) -> None:
    """A known puzzle keeps its id, and so its attempts, and takes the new rating and themes."""
    new = []
    for puzzle in puzzles:
        if not (old := PUZZLES.first(tx, "name = ?", puzzle.name)):
            new.append(puzzle)
        elif old.owner_id is None and (old.rating, old.themes) != (puzzle.rating, puzzle.themes):
            shelf = "theme = ? AND band = ? AND puzzle_id = ?"
            tx.executemany(f"DELETE FROM puzzle_shelves WHERE {shelf}", _shelves(old, old.id))
            tx.executemany("INSERT INTO puzzle_shelves VALUES (?, ?, ?)", _shelves(puzzle, old.id))
            PUZZLES.set(tx, old.id, rating=puzzle.rating, themes=puzzle.themes)
    add_new(tx, new)


def lines_named(tx: Tx, names: list[str]) -> list[tuple[str, str]]:
    """The position and moves of those that are stored."""
    query = "SELECT fen, moves FROM puzzles WHERE name IN (SELECT value FROM json_each(?))"
    return tx.execute(query, (json.dumps(names),)).fetchall()


def has_imported(tx: Tx) -> bool:
    return PUZZLES.first(tx, "NOT estimated AND owner_id IS NULL") is not None


def has_theme(tx: Tx, theme: str) -> bool:
    return bool(tx.execute("SELECT 1 FROM puzzle_shelves WHERE theme = ? LIMIT 1", (theme,)).fetchone())


def unseen_by(tx: Tx, user_id: int, theme: str, band: int, luck: float) -> Puzzle | None:
    tried = "SELECT 1 FROM puzzle_attempts WHERE user_id = :user AND puzzle_id = shelf.puzzle_id"
    return _pick(tx, tried, theme, band, luck, user_id)


def never_daily(tx: Tx, band: int, luck: float) -> Puzzle | None:
    used = "SELECT 1 FROM daily_puzzles WHERE puzzle_id = shelf.puzzle_id"
    return _pick(tx, used, ANY_THEME, band, luck)


def any_in(tx: Tx, theme: str, band: int, luck: float) -> Puzzle | None:
    return _pick(tx, "SELECT 1 WHERE false", theme, band, luck)


def other_than(tx: Tx, ids: Iterable[int], band: int, luck: float) -> Puzzle | None:
    taken = f"SELECT 1 WHERE shelf.puzzle_id IN ({', '.join(f'{it:d}' for it in ids)})"
    return _pick(tx, taken, ANY_THEME, band, luck)


def next_own(tx: Tx, user_id: int) -> Puzzle | None:
    """One from the person's own games: an untried one, else the one tried longest ago."""
    last_try = "SELECT max(id) FROM puzzle_attempts WHERE user_id = owner_id AND puzzle_id = puzzles.id"
    return PUZZLES.first(tx, f"owner_id = ? ORDER BY ({last_try}), id DESC", user_id)


def _shelves(puzzle: Puzzle, puzzle_id: int | None) -> list[tuple[str, int, int | None]]:
    band = puzzle.rating // BAND_WIDTH
    return [(theme, band, puzzle_id) for theme in {ANY_THEME, *puzzle.themes.split()}]


def _pick(tx: Tx, excluded: str, theme: str, band: int, luck: float, user_id: int = 0) -> Puzzle | None:
    """Walk one shelf from a random point (`luck`, 0 to 1), around its end."""
    shelf = "FROM puzzle_shelves AS shelf WHERE theme = :theme AND band = :band"
    values: dict[str, object] = {"theme": theme, "band": band, "user": user_id}
    ends = f"SELECT (SELECT min(puzzle_id) {shelf}), (SELECT max(puzzle_id) {shelf})"
    low, high = tx.execute(ends, values).fetchone()
    if low is None:
        return None
    values["start"] = low + int(luck * (high - low + 1))
    for side in (">=", "<"):
        query = f"SELECT puzzle_id {shelf} AND puzzle_id {side} :start AND NOT EXISTS ({excluded}) LIMIT 1"
        if found := tx.execute(query, values).fetchone():
            return PUZZLES.get(tx, found[0])
    return None
