"""When two positions are alike enough for an engine's answer in one to serve in the other."""

import struct
from collections.abc import Callable
from hashlib import blake2b
from typing import NamedTuple

import chess

_PACKED = struct.Struct("<7Q")
_MOST_MOVED = 4


class Placement(NamedTuple):
    """The pieces alone, so that an edited turn, castling right or rule set changes nothing."""

    pawns: chess.Bitboard
    knights: chess.Bitboard
    bishops: chess.Bitboard
    rooks: chess.Bitboard
    queens: chess.Bitboard
    kings: chess.Bitboard
    white: chess.Bitboard

    @classmethod
    def of(cls, board: chess.BaseBoard) -> "Placement":
        kinds = board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings
        return cls(*kinds, board.occupied_co[chess.WHITE])

    @classmethod
    def unpacked(cls, data: bytes) -> "Placement":
        return cls(*_PACKED.unpack(data))

    @property
    def packed(self) -> bytes:
        """It is stored, as is the digest."""
        return _PACKED.pack(*self)

    @property
    def digest(self) -> int:
        return int.from_bytes(blake2b(self.packed, digest_size=8).digest(), "big", signed=True)

    @property
    def bits(self) -> int:
        """A bit for each kind and colour of piece on each square."""
        halves = (kind & side for kind in self[:-1] for side in (self.white, ~self.white))
        return sum(half << 64 * place for place, half in enumerate(halves))

    def mirrors(self) -> set["Placement"]:
        """Itself, and the same with the colours or the wings swapped. Without pawns a board also turns."""
        black = sum(self[:-1]) ^ self.white
        found = {self, self._replace(white=black)._flipped(chess.flip_vertical)}
        turns = () if self.pawns else (chess.flip_vertical, chess.flip_diagonal)
        for flip in (chess.flip_horizontal, *turns):
            found |= {it._flipped(flip) for it in found}
        return found

    def _flipped(self, flip: Callable[[chess.Bitboard], chess.Bitboard]) -> "Placement":
        return Placement(*map(flip, self))


_START = Placement.of(chess.BaseBoard()).bits


class Likeness:
    """A position to compare others with, each given as its `bits`."""

    def __init__(self, placement: Placement) -> None:
        self._mirrors = {it.bits for it in placement.mirrors()}
        bits = placement.bits
        pieces, developed = bits.bit_count(), (_START & ~bits).bit_count()
        # Unrelated positions lie close together early in a game, and again when few pieces are left.
        most = max(1, pieces // 3)
        self._moved = min(_MOST_MOVED, most, max(2, developed // 4))
        self._changed = min(2 * self._moved, most)

    def is_same(self, bits: int) -> bool:
        return bits in self._mirrors

    def is_near(self, bits: int) -> bool:
        """A few pieces have moved, and a few more may have been added or taken away."""
        for own in self._mirrors:
            gone, new = (own & ~bits).bit_count(), (bits & ~own).bit_count()
            if min(gone, new) <= self._moved and max(gone, new) <= self._changed:
                return True
        return False
