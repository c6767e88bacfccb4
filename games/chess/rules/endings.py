"""When the position itself ends a game."""

from typing import NamedTuple

import chess
from chess import variant

from games.chess.rules.king_capture import KingCaptureBoard


class Ending(NamedTuple):
    winner: chess.Color | None
    reason: str


_VARIANT_WINS: dict[type[chess.Board], str] = {
    KingCaptureBoard: "king-captured",
    variant.AtomicBoard: "king-exploded",
    variant.AntichessBoard: "no-pieces",
    variant.HordeBoard: "horde-captured",
    variant.KingOfTheHillBoard: "hill",
    variant.RacingKingsBoard: "race",
    variant.ThreeCheckBoard: "third-check",
}


def ending(board: chess.Board) -> Ending | None:
    """Every ending but repetition, which needs the game's history: see `Line`."""
    if board.is_variant_end():
        if board.is_variant_draw():
            return Ending(None, "race-tied")
        return Ending(board.turn != board.is_variant_loss(), _VARIANT_WINS[type(board)])
    if not any(board.generate_legal_moves()):
        if isinstance(board, variant.AntichessBoard):
            return Ending(board.turn, "no-moves")
        return Ending(not board.turn, "checkmate") if board.is_check() else Ending(None, "stalemate")
    if board.is_insufficient_material():
        return Ending(None, "dead-material")
    if board.is_fifty_moves():
        return Ending(None, "fifty-moves")
    return None


def can_win(board: chess.Board, color: chess.Color) -> bool:
    """Whether `color` has the material to win, with any help from the other side."""
    return not board.has_insufficient_material(color)
