"""A PNG joined from rows of tiles that were compressed apart: a move leaves most rows as they were."""

import struct
import zlib
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO

from PIL import Image

from bot.pictures.layout import COLUMNS
from bot.pictures.palette import palette
from bot.pictures.schemes import DEFAULT
from bot.pictures.tiles import SIZE, Tile, lines_of, side_by_side

_WIDTH = COLUMNS * SIZE
_FILTERS = (b"\0",) * SIZE  # each line of pixels starts with its filter: none
_ROW_BYTES = (1 + _WIDTH) * SIZE
_SIGNATURE, _ZLIB_HEADER, _LAST_BLOCK = b"\x89PNG\r\n\x1a\n", b"\x78\x01", b"\x03\x00"
_BITS, _INDEXED, _ADLER_MODULUS = 8, 3, 65521


def encoded(image: Image.Image, effort: int) -> bytes:
    """The plain way, for a picture that is not only tiles."""
    file = BytesIO()
    image.save(file, "PNG", compress_level=effort)
    return file.getvalue()


def joined_png(tiles: Sequence[Tile], theme: str = DEFAULT) -> bytes:
    rows = [_row(tuple(tiles[start : start + COLUMNS])) for start in range(0, len(tiles), COLUMNS)]
    checksum = 1
    for _, row_checksum in rows:
        checksum = _adler_of_both(checksum, row_checksum)
    pixels = b"".join([_ZLIB_HEADER, *(block for block, _ in rows), _LAST_BLOCK, checksum.to_bytes(4)])
    header = struct.pack(">IIBBxxx", _WIDTH, len(rows) * SIZE, _BITS, _INDEXED)
    chunks = {b"IHDR": header, b"PLTE": palette(theme), b"IDAT": pixels, b"IEND": b""}
    return _SIGNATURE + b"".join(_chunk(name, data) for name, data in chunks.items())


@lru_cache(maxsize=1024)  # about 3 kB each
def _row(tiles: tuple[Tile, ...]) -> tuple[bytes, int]:
    """Deflate blocks that refer to nothing before them, and the Adler-32 of what they hold."""
    raw = side_by_side([_FILTERS, *map(lines_of, tiles)])
    deflate = zlib.compressobj(wbits=-zlib.MAX_WBITS, strategy=zlib.Z_RLE)  # runs only: quickest
    return deflate.compress(raw) + deflate.flush(zlib.Z_SYNC_FLUSH), zlib.adler32(raw)


def _adler_of_both(before: int, row: int) -> int:
    """zlib's adler32_combine, which Python 3.11 does not expose."""
    (high, low), (row_high, row_low) = divmod(before, 1 << 16), divmod(row, 1 << 16)
    high += row_high + (low - 1) * _ROW_BYTES
    low += row_low - 1
    return high % _ADLER_MODULUS << 16 | low % _ADLER_MODULUS


def _chunk(name: bytes, data: bytes) -> bytes:
    return len(data).to_bytes(4) + name + data + zlib.crc32(name + data).to_bytes(4)
