"""Reading the Lichess puzzle database, one line at a time."""

import codecs
import csv
import io
import re
import sys
from collections.abc import Iterator
from typing import IO, NamedTuple

import chess

from games.puzzles.picking import RATINGS
from games.refusal import Refusal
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


def read_puzzles(file: io.BufferedReader, *, bundled: bool = False) -> Iterator[Puzzle | BadRow]:
    """The bundled puzzles' ratings are estimates, and their moves are checked by the tests instead."""
    delimiter, columns, width = "", list(_COLUMNS), 0
    for number, line in _lines(file):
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
        found = _puzzle(dict(zip(columns, cells, strict=False)), bundled)
        yield found if isinstance(found, Puzzle) else BadRow(number, found)


def _lines(file: io.BufferedReader) -> Iterator[tuple[int, str]]:
    number = 0
    try:
        stream = zstd.ZstdFile(file) if _ZSTD_MAGIC.match(file.peek(4)) else file
        is_utf16 = stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = io.TextIOWrapper(stream, encoding="utf-16" if is_utf16 else "utf-8-sig", errors="replace")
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


def _puzzle(row: dict[str, str], bundled: bool) -> Puzzle | str:
    """The puzzle, or the name of what is wrong with it."""
    if not all(row.get(column) for column in _NEEDED):
        return "columns"
    digits = _RATING.fullmatch(row["rating"])
    if not digits or (rating := int(re.sub(r"\D", "", digits[1]))) not in RATINGS:
        return "rating"
    fen, moves = " ".join(row["fen"].split()), row["moves"].lower().split()
    if not bundled:
        if not (board := _position(fen)):
            return "fen"
        if not (moves := _solution(board, moves)):
            return "moves"
    themes = " ".join(row.get("themes", "").split())
    return Puzzle(0, row["puzzleid"], fen, " ".join(moves), rating, themes, estimated=bundled)


def _position(fen: str) -> chess.Board | None:
    try:
        board = chess.Board(fen)
    except ValueError:
        return None
    return board if " " in fen and board.is_valid() else None  # the library would guess whose turn it is


def _solution(board: chess.Board, moves: list[str]) -> list[str]:
    """With castling spelled one way. Empty unless the line is legal and ends on the solver's move."""
    try:
        played = [board.push_uci(move) for move in moves]
    except ValueError:
        return []
    return [move.uci() for move in played] if all(played) and len(played) % 2 == 0 else []
