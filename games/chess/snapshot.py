"""What a game's row notes about its log: where to resume replaying it, and how to tell that it is whole."""

import zlib
from collections.abc import Sequence
from typing import get_args

from games.chess.rules.line import Line
from storage.chess_games import GameRow, Mode, standing_uci
from storage.db.connection import Tx

_ANCHOR_SPACING = 8  # plies; writing a FEN costs about as much as replaying these
_MODES = get_args(Mode)


def with_snapshot(row: GameRow, line: Line) -> GameRow:
    """The row to store with these moves."""
    if len(line.moves) - row.anchor_ply > _ANCHOR_SPACING and line.last:
        anchor = line.last.before.fen()
        row = row._replace(anchor_fen=anchor, anchor_ply=len(line.moves) - 1)
    elif row.anchor_ply >= len(line.moves):  # undone
        row = row._replace(anchor_fen=None, anchor_ply=0)
    return row._replace(checksum=_checksum(row, line.moves))


def restore(tx: Tx, row: GameRow) -> Line:
    """Raises ValueError for a damaged game."""
    moves, log_length = standing_uci(tx, row.id)
    if (row.plies, row.version, row.checksum) != (len(moves), log_length, _checksum(row, moves)):
        raise ValueError("its row and its log disagree")
    if row.state == "unreadable" or row.mode not in _MODES:
        raise ValueError(f"it is {row.state}, in mode {row.mode}")
    return Line.from_anchor(row.rules, row.start_fen, moves, row.anchor_fen or row.start_fen, row.anchor_ply)


def _checksum(row: GameRow, moves: Sequence[str]) -> int:
    """Stored, so the formula is part of the database's format."""
    return zlib.crc32(
        f"{row.rules} {row.start_fen} {row.anchor_fen} {row.anchor_ply} {' '.join(moves)}".encode()
    )
