"""A game as an animated GIF, in which each frame holds only the tiles that changed."""

from collections.abc import Iterator
from functools import lru_cache

from bot.pictures import gif
from bot.pictures.layout import COLUMNS, tiles_of
from bot.pictures.palette import palette
from bot.pictures.themes import THEMES
from bot.pictures.tiles import SIZE, Tile, lines_of, side_by_side
from games.chess.rules.line import Line

_UPLOAD_LIMIT = 10 * 1024 * 1024
_REST_MS, _SLOWEST_MS, _FASTEST_MS, _WHOLE_GAME_MS = 6000, 900, 300, 90_000
_UNCHANGED = (bytes([gif.TRANSPARENT]) * SIZE,) * SIZE


def replay_gif(
    line: Line, *, flip: bool = False, max_bytes: int = _UPLOAD_LIMIT, theme: str = THEMES[0]
) -> bytes:
    """A frame a ply, with a long rest on the last. A game too long for `max_bytes` skips plies evenly."""
    stride = 1
    while True:
        file = bytearray()
        for chunk in _chunks(line, flip, stride, theme):
            file += chunk
            if len(file) > max_bytes:
                break
        else:
            return bytes(file)
        if stride > len(line.moves):
            raise ValueError(f"not even the final position fits in {max_bytes} bytes")
        stride *= 2


def _chunks(line: Line, flip: bool, stride: int, theme: str) -> Iterator[bytes]:
    final = tiles_of(line.board, flip, line.last.move if line.last else None)
    yield gif.header((COLUMNS * SIZE, len(final) // COLUMNS * SIZE), palette(theme))

    pace = min(_SLOWEST_MS, max(_FASTEST_MS, _WHOLE_GAME_MS * stride // (len(line.moves) + 1)))
    shown: list[Tile] = []
    last_move = None
    for ply, (board, move) in enumerate(line.steps()):
        if (len(line.moves) - ply) % stride == 0:
            tiles = tiles_of(board, flip, last_move)
            yield _frame(shown, tiles, pace)
            shown = tiles
        last_move = move
    yield _frame(shown, final, _REST_MS)
    yield gif.TRAILER


def _frame(shown: list[Tile], tiles: list[Tile], milliseconds: int) -> bytes:
    changed: dict[int, dict[int, Tile]] = {}  # by row, then by column
    for place, tile in enumerate(tiles):
        if not shown or tile != shown[place]:
            changed.setdefault(place // COLUMNS, {})[place % COLUMNS] = tile
    changed = changed or {0: {0: tiles[0]}}  # skipped plies can lead back to the same picture
    top, bottom = min(changed), max(changed) + 1
    left, right = min(map(min, changed.values())), max(map(max, changed.values())) + 1
    width, strips = right - left, []
    for row in map(changed.get, range(top, bottom)):
        if row:
            start, end = min(row), max(row) + 1
            middle = _strip(tuple(map(row.get, range(start, end))), width)
            strips += [gif.transparent((start - left) * SIZE), middle, gif.transparent((right - end) * SIZE)]
        else:
            strips.append(gif.transparent(width * SIZE * SIZE))
    return gif.frame((left * SIZE, top * SIZE), (width * SIZE, (bottom - top) * SIZE), strips, milliseconds)


@lru_cache(maxsize=256)  # about 1 kB each
def _strip(tiles: tuple[Tile | None, ...], width: int) -> gif.Strip:
    """From the tiles' first pixel to their last, which is the same wherever in a row of `width` they are."""
    spare = width - len(tiles)
    pixels = side_by_side([lines_of(tile) if tile else _UNCHANGED for tile in tiles] + [_UNCHANGED] * spare)
    return gif.compressed(pixels[: len(pixels) - spare * SIZE])
