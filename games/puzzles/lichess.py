"""Reading the Lichess puzzle database, one line at a time."""

import csv
import io
import re
import sys
from collections.abc import Iterator
from typing import IO, NamedTuple

from games.core.encoding import encoding_of
from games.core.refusal import Refusal
from games.puzzles.picking import RATINGS
from games.puzzles.replaying import Replayed, replay
from storage.puzzles import Puzzle

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_COLUMNS = ("puzzleid", "fen", "moves", "rating", "ratingdeviation", "popularity", "nbplays", "themes")
_NEEDED = set(_COLUMNS[:4])
_ZSTD_MAGIC = re.compile(rb"\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18")  # a frame, or a skippable one
_LONGEST_LINE = 10_000
_RATING = re.compile(r"([0-9]?[,.\s]?[0-9]{3}|[0-9]{1,2})(?:[.,]0{1,2})?")  # also as spreadsheets save it


class DamagedArchive(Refusal):
    line: int


class BadRow(NamedTuple):
    line: int
    problem: str  # "columns", "cut", "fen", "moves" or "rating"


class Row(NamedTuple):
    line: int
    puzzle: Puzzle  # not yet replayed

    def judged(self, replayed: Replayed) -> Puzzle | BadRow:
        moves, problem = replayed
        if problem:
            return BadRow(self.line, problem)
        return self.puzzle if moves == self.puzzle.moves else self.puzzle._replace(moves=moves)


def read_puzzles(file: io.BufferedReader, *, bundled: bool = False) -> Iterator[Puzzle | BadRow]:
    """The bundled puzzles' ratings are estimates, and their moves are checked by the tests instead."""
    for row in read_rows(file, bundled=bundled):
        if isinstance(row, BadRow):
            yield row
        else:
            yield row.puzzle if bundled else row.judged(replay(row.puzzle.fen, row.puzzle.moves))


def read_rows(file: io.BufferedReader, *, bundled: bool = False) -> Iterator[Row | BadRow]:
    """All but the slow part, which is to replay each row."""
    delimiter, columns, width = "", list(_COLUMNS), 0
    for number, line in _lines(file, "utf-8" if bundled else None):
        if not line.strip(',;\t"\r\n\ufeff '):
            continue
        guess = delimiter or max(",;\t|", key=line.count)
        try:
            # A reader for each line, so that one stray quote cannot swallow the rest of the file.
            cells = [
                cell.strip() for cell in next(csv.reader([line], delimiter=guess, skipinitialspace=True))
            ]
        except csv.Error:
            cells = []
        if len(cells) < width and not line.endswith("\n"):  # a rating of 1810 may have become 18
            yield BadRow(number, "cut")
            continue
        width = len(cells)
        names = [re.sub(r"[\W_]", "", cell).lower() for cell in cells] if "fen" in line.lower() else []
        if _NEEDED.issubset(names):
            delimiter, columns = guess, names
            continue
        found = _puzzle(dict(zip(columns, cells, strict=False)), estimated=bundled)
        yield Row(number, found) if isinstance(found, Puzzle) else BadRow(number, found)


def _lines(file: io.BufferedReader, known_encoding: str | None) -> Iterator[tuple[int, str]]:
    """Finding an encoding loads 26 MiB of models, which the bot's own file must not cost it."""
    number = 0
    try:
        stream = zstd.ZstdFile(file) if _ZSTD_MAGIC.match(file.peek(4)) else file
        if not (encoding := known_encoding or encoding_of(stream.peek())):
            return
        text = io.TextIOWrapper(stream, encoding=encoding, errors="replace")
        while line := text.readline(_LONGEST_LINE):
            number += 1
            if len(line) == _LONGEST_LINE:
                _skip_rest(text, line)
                line = "too long\n"
            yield number, line
        text.detach()
    except (EOFError, zstd.ZstdError) as error:
        raise DamagedArchive(number) from error


def _skip_rest(text: IO[str], part: str) -> None:
    while part and not part.endswith("\n"):
        part = text.readline(_LONGEST_LINE)


def _puzzle(row: dict[str, str], estimated: bool) -> Puzzle | str:
    """The puzzle, or the name of what is wrong with it."""
    if not all(map(row.get, _NEEDED)):
        return "columns"
    digits = _RATING.fullmatch(row["rating"])
    if not digits or (rating := int("".join(filter(str.isdigit, digits[1])))) not in RATINGS:
        return "rating"
    fen, moves = " ".join(row["fen"].split()), " ".join(row["moves"].lower().split())
    return Puzzle(0, row["puzzleid"], fen, moves, rating, " ".join(row.get("themes", "").split()), estimated)
