"""The bytes of a GIF whose frames are joined from strips that were compressed apart.

Most of a frame is transparent. Pillow would spend as long on those pixels as on any others, so strips
that recur are compressed once and kept.
"""

import struct
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

TRANSPARENT = 255  # no tile has this index
TRAILER = b";"

_PIXEL_BITS, _BLOCK_BYTES = 8, 255
_CLEAR, _END, _SHORTEST = 256, 257, 9  # LZW's two special codes, and the width of a code after a clear
# After a clear, how many codes have each width. The last of them is the next clear.
_CODES_OF_WIDTH = {9: 255, 10: 512, 11: 1024, 12: 2049}
_CYCLE_BITS = sum(width * codes for width, codes in _CODES_OF_WIDTH.items())
_WITH_PALETTE, _KEEP_PREVIOUS_AND_SHOW_THROUGH = 0xF7, 0x05
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"


class Strip(NamedTuple):
    """LZW codes, the first in the lowest bits. They end in a clear, so any other strip can follow."""

    codes: int
    bits: int


def header(size: tuple[int, int], palette: bytes) -> bytes:
    return struct.pack("<6sHHBxx", b"GIF89a", *size, _WITH_PALETTE) + palette + _LOOP_FOR_EVER


def frame(
    corner: tuple[int, int], size: tuple[int, int], strips: Iterable[Strip], milliseconds: int
) -> bytes:
    """The strips, one after another in reading order, fill `size`."""
    codes, bits = _CLEAR, _SHORTEST
    for strip in (*strips, Strip(_END, _SHORTEST)):
        codes |= strip.codes << bits
        bits += strip.bits
    data = codes.to_bytes((bits + 7) // 8, "little")
    blocks = [data[start : start + _BLOCK_BYTES] for start in range(0, len(data), _BLOCK_BYTES)]
    return (
        struct.pack("<3sBHBx", b"!\xf9\x04", _KEEP_PREVIOUS_AND_SHOW_THROUGH, milliseconds // 10, TRANSPARENT)
        + struct.pack("<cHHHHxB", b",", *corner, *size, _PIXEL_BITS)
        + b"".join(len(block).to_bytes() + block for block in (*blocks, b""))
    )


def compressed(pixels: bytes) -> Strip:
    image = Image.frombuffer("L", (len(pixels), 1), pixels)
    blocks, data, start = image.tobytes("gif", "L", _PIXEL_BITS), bytearray(), 0
    while start < len(blocks):  # each block begins with its length
        end = start + 1 + blocks[start]
        data += blocks[start + 1 : end]
        start = end
    # Pillow writes a clear, the pixels and an end. Drop the first, and turn the last into a clear.
    codes = int.from_bytes(data, "little") >> _SHORTEST
    last = codes.bit_length() - _END.bit_length()
    return Strip(codes ^ (_END ^ _CLEAR) << last, last + _width_at(last))


@lru_cache(maxsize=16)  # under 1 kB each
def transparent(pixels: int) -> Strip:
    return compressed(bytes([TRANSPARENT]) * pixels) if pixels else Strip(0, 0)


def _width_at(bit: int) -> int:
    """How wide a reader takes the code to be that begins this many bits after a clear."""
    bit %= _CYCLE_BITS
    for width, codes in _CODES_OF_WIDTH.items():
        bit -= width * codes
        if bit < 0:
            break
    return width
