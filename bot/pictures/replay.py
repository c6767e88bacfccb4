"""A game as an animated GIF, in which each frame holds only the tiles that changed."""

from collections.abc import Iterator

from PIL import GifImagePlugin, Image

from bot.pictures.layout import COLUMNS, tiles_of
from bot.pictures.palette import palette
from bot.pictures.themes import THEMES
from bot.pictures.tiles import SIZE, Tile, painted
from games.chess.rules.line import Line

_UPLOAD_LIMIT = 10 * 1024 * 1024
_REST_MS, _SLOWEST_MS, _FASTEST_MS, _WHOLE_GAME_MS = 6000, 900, 300, 90_000
_UNCHANGED = 255  # the transparent index: no tile has it
_KEEP_PREVIOUS_FRAME, _TRAILER = 1, b";"


def replay_gif(
    line: Line, *, flip: bool = False, max_bytes: int = _UPLOAD_LIMIT, theme: str = THEMES[0]
) -> bytes:
    """A frame a ply, with a long rest on the last. A game too long for `max_bytes` skips plies evenly."""
    stride = 1
    while True:
        gif = bytearray()
        for chunk in _chunks(line, flip, stride, theme):
            gif += chunk
            if len(gif) > max_bytes:
                break
        else:
            return bytes(gif)
        if stride > len(line.moves):
            raise ValueError(f"not even the final position fits in {max_bytes} bytes")
        stride *= 2


def _chunks(line: Line, flip: bool, stride: int, theme: str) -> Iterator[bytes]:
    final = tiles_of(line.board, flip, line.last.move if line.last else None)
    screen = Image.new("P", (COLUMNS * SIZE, len(final) // COLUMNS * SIZE))
    screen.putpalette(palette(theme))
    yield from GifImagePlugin.getheader(screen, info={"loop": 0})[0]

    pace = min(_SLOWEST_MS, max(_FASTEST_MS, _WHOLE_GAME_MS * stride // (len(line.moves) + 1)))
    shown: list[Tile] = []
    last_move = None
    for ply, (board, move) in enumerate(line.steps()):
        if (len(line.moves) - ply) % stride == 0:
            tiles = tiles_of(board, flip, last_move)
            yield from _frame(shown, tiles, pace)
            shown = tiles
        last_move = move
    yield from _frame(shown, final, _REST_MS)
    yield _TRAILER


def _frame(shown: list[Tile], tiles: list[Tile], milliseconds: int) -> list[bytes]:
    changed = [place for place, tile in enumerate(tiles) if not shown or tile != shown[place]]
    changed = changed or [0]  # skipped plies can lead back to the same picture, and a frame cannot be empty
    rows, columns = [place // COLUMNS for place in changed], [place % COLUMNS for place in changed]
    top, left = min(rows), min(columns)
    patch = Image.new("L", ((max(columns) - left + 1) * SIZE, (max(rows) - top + 1) * SIZE), _UNCHANGED)
    for place, row, column in zip(changed, rows, columns, strict=True):
        patch.paste(painted(tiles[place]), ((column - left) * SIZE, (row - top) * SIZE))
    return GifImagePlugin.getdata(
        patch,
        (left * SIZE, top * SIZE),
        duration=milliseconds,
        transparency=_UNCHANGED,
        disposal=_KEEP_PREVIOUS_FRAME,
    )
