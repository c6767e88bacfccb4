"""A game as an animated GIF, in which each frame holds only the tiles that changed."""

from collections.abc import Iterator
from itertools import groupby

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
    changed = {place: lines_of(tile) for place, tile in enumerate(tiles) if not shown or tile != shown[place]}
    changed = changed or {0: _UNCHANGED}  # skipped plies can lead back to the same picture
    rows, columns = {place // COLUMNS for place in changed}, {place % COLUMNS for place in changed}
    down, across = range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)
    width, strips = len(across) * SIZE, []
    for has_changed, run in groupby(down, rows.__contains__):
        if has_changed:
            patch = [[changed.get(row * COLUMNS + column, _UNCHANGED) for column in across] for row in run]
            strips.append(gif.compressed(b"".join(map(side_by_side, patch))))
        else:
            strips += [gif.transparent(width * SIZE) for _ in run]
    return gif.frame(
        (across.start * SIZE, down.start * SIZE), (width, len(down) * SIZE), strips, milliseconds
    )
