"""Lichess's names for openings, from the OCN catalogue (Club d'Escacs Figueres, CC BY 4.0)."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import chess
from chess.polyglot import zobrist_hash

from games.chess.rules.line import Line
from games.chess.rules.placement import position_of, trusted_board
from games.chess.rules.stepping import play

BOOK_PLIES = 36  # no name lies deeper

_REMEMBERED = 8192
_START = chess.Board()
_MASKS = dict(zip(chess.SQUARE_NAMES, chess.BB_SQUARES, strict=True))
_CASTLING_ROOKS = {
    f"e{rank}{king}{rank}": _MASKS[f"{origin}{rank}"] | _MASKS[f"{target}{rank}"]
    for rank in "18"
    for king, origin, target in ("ghf", "cad")
}
_OCCUPANCY = str.maketrans(
    {"/": "", **dict.fromkeys("pnbrqkPNBRQK", "1"), **{str(gap): "0" * gap for gap in range(1, 9)}}
)


class Opening(NamedTuple):
    eco: str
    name: str

    @property
    def family(self) -> str:
        return self.name.partition(":")[0].partition(",")[0]


class _Book(NamedTuple):
    names: dict[int, str]  # by Zobrist hash: the ECO code, then the name
    outlines: frozenset[chess.Bitboard]  # the occupied squares, which rule a position out far sooner
    reachable: bytes  # by `_files` of the pawns that have never moved: whether any name can still come


# By the hash of a game's first moves. Each move looks up its own position, and else takes the last answer.
_answers: dict[int, str] = {}


def opening_of(line: Line) -> Opening | None:
    """The last named position of a standard game, in whatever order its moves came."""
    if line.rules != "standard" or line.start_fen != chess.STARTING_FEN or not line.moves:
        return None
    moves = line.moves[:BOOK_PLIES]
    if (found := _answers.get(hash(moves))) is None:
        earlier = _answers.get(hash(moves[:-1])) if len(line.moves) <= BOOK_PLIES else None
        found = _replayed(_in_book(moves)) if earlier is None else _name(line.board) or earlier
        if len(_answers) >= _REMEMBERED:
            _answers.clear()
        _answers[hash(moves)] = found
    return _opening(found)


def opening_after(moves: Sequence[str]) -> Opening | None:
    """As `opening_of`, from the usual start. Raises ValueError for a move that is not legal."""
    board = chess.Board()
    for move in moves[:BOOK_PLIES]:
        board.push_uci(move)
    return _opening(_last_name(board))


def opening_tags(line: Line) -> dict[str, str]:
    return {"ECO": it.eco, "Opening": it.name} if (it := opening_of(line)) else {}


@cache
def _opening(entry: str) -> Opening | None:
    return Opening(entry[:3], entry[3:]) if entry else None


def _in_book(moves: tuple[str, ...]) -> tuple[str, ...]:
    """Up to the last position that may have a name. Only the occupied squares are followed."""
    (_, outlines, reachable), last = _book(), 0
    occupied, pawns, kings, unmoved = _START.occupied, _START.pawns, _START.kings, _START.pawns
    for ply, move in enumerate(moves, 1):
        origin, target = _MASKS[move[:2]], _MASKS[move[2:4]]
        if origin & pawns:
            if not reachable[_files(unmoved := unmoved & ~origin & pawns)]:
                break
            if move[0] != move[2] and not target & occupied:
                taken = _MASKS[move[2] + move[1]]  # en passant
                occupied, pawns = occupied ^ taken, pawns ^ taken
            pawns = pawns ^ origin if move[4:] else pawns ^ origin | target
        elif origin & kings:
            occupied ^= _CASTLING_ROOKS.get(move, 0)
            kings, pawns = kings ^ origin | target, pawns & ~target
        elif target & pawns:
            pawns ^= target
        occupied = occupied ^ origin | target
        if occupied in outlines:
            last = ply
    return moves[:last]


@lru_cache(maxsize=2048)  # many games leave the book in the same way
def _replayed(moves: tuple[str, ...]) -> str:
    board, outlines, candidates = position_of(_START), _book().outlines, []
    for move in moves:
        play(board, chess.Move.from_uci(move))
        if board.occupied in outlines:
            candidates.append(position_of(board))
    return next(filter(None, map(_name, reversed(candidates))), "")


def _last_name(board: chess.Board) -> str:
    while board.move_stack:
        if name := _name(board):
            return name
        board.pop()
    return ""


def _name(board: chess.Board) -> str:
    book = _book()
    return book.names.get(zobrist_hash(board), "") if board.occupied in book.outlines else ""


@cache
def _book() -> _Book:
    exact = {
        row["ocn1"]: row["lichess_eco"] + row["lichess_name"]
        for row in _rows("ocn-1.lichess-xref.tsv")
        if row["match_kind"] == "exact"
    }
    names, outlines, homes = {}, set(), set()
    for row in _rows("ocn-1.positions.tsv"):
        if name := exact.get(row["ocn1"]):
            names[int(row["zobrist"])] = name
            ranks = row["epd"].split()[0]
            outlines.add(chess.flip_horizontal(int(ranks.translate(_OCCUPANCY), 2)))
            homes.add(tuple(ranks.split("/")[1::5]))
    reachable = bytearray(1 << 16)
    for seventh, second in homes:
        board = trusted_board(f"8/{seventh}/8/8/8/8/{second}/8 w - - 0 1")
        black, white = (board.pawns & it for it in board.occupied_co)
        _mark(reachable, _files(white & chess.BB_RANK_2 | black & chess.BB_RANK_7))
    return _Book(names, frozenset(outlines), bytes(reachable))


def _files(unmoved: chess.Bitboard) -> int:
    """A bit for each square of the second and the seventh rank."""
    return (unmoved >> 8 | unmoved >> 40) & 0xFFFF


def _mark(reachable: bytearray, files: int) -> None:
    """And all that have more pawns at home, since those can still move."""
    if not reachable[files]:
        reachable[files] = True
        for bit in range(16):
            _mark(reachable, files | 1 << bit)


def _rows(name: str) -> Iterator[dict[str, str]]:
    with (files("ocn") / "data" / name).open(encoding="utf-8") as file:
        columns = next(file).rstrip("\n").split("\t")
        for row in file:
            yield dict(zip(columns, row.rstrip("\n").split("\t"), strict=True))
