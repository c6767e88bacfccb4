"""Chess that is won by taking the king."""

from collections.abc import Iterator
from typing import ClassVar

import chess
from chess import BB_ALL, Bitboard, Move


class KingCaptureBoard(chess.Board):
    """Check may be ignored, but the king itself never steps onto an attacked square.

    There is no castling and no en passant, whatever a FEN claims.
    """

    aliases: ClassVar[list[str]] = ["King capture"]
    uci_variant = "kingcapture"
    starting_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1"

    def clean_castling_rights(self) -> Bitboard:
        return chess.BB_EMPTY

    def generate_pseudo_legal_ep(
        self, from_mask: Bitboard = BB_ALL, to_mask: Bitboard = BB_ALL
    ) -> Iterator[Move]:
        return iter(())

    def generate_legal_moves(
        self, from_mask: Bitboard = BB_ALL, to_mask: Bitboard = BB_ALL
    ) -> Iterator[Move]:
        if not self.is_variant_end():
            for move in self.generate_pseudo_legal_moves(from_mask, to_mask):
                if not self.is_into_check(move):
                    yield move

    def is_into_check(self, move: Move) -> bool:
        king = self.kings & chess.BB_SQUARES[move.from_square]
        # The king is lifted first, or it would shield the square behind it.
        return bool(king and self.attackers_mask(not self.turn, move.to_square, self.occupied ^ king))

    def is_variant_end(self) -> bool:
        return self.kings.bit_count() < 2

    def is_variant_loss(self) -> bool:
        return not self.kings & self.occupied_co[self.turn]

    def is_insufficient_material(self) -> bool:
        return self.occupied == self.kings

    def has_insufficient_material(self, color: chess.Color) -> bool:
        # A bare king has to answer every check, so only a true mate beats it.
        if not self.occupied_co[not color] & ~self.kings:
            return super().has_insufficient_material(color)
        return not self.occupied_co[color] & ~self.kings

    def status(self) -> chess.Status:
        status = super().status() & ~chess.STATUS_INVALID_CASTLING_RIGHTS
        if any(chess.BB_KING_ATTACKS[king] & self.kings for king in chess.scan_forward(self.kings)):
            return status
        return status & ~chess.STATUS_OPPOSITE_CHECK & ~chess.STATUS_IMPOSSIBLE_CHECK
