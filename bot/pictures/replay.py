"""A game as an animated GIF, in which each frame holds only the tiles that changed."""

from collections.abc import Iterator
from functools import lru_cache

from PIL import GifImagePlugin, Image

from bot.pictures.layout import COLUMNS, tiles_of
from bot.pictures.palette import palette
from bot.pictures.themes import THEMES
from bot.pictures.tiles import SIZE, Tile, image_of
from games.chess.rules.line import Line

_UPLOAD_LIMIT = 10 * 1024 * 1024
_REST_MS, _SLOWEST_MS, _FASTEST_MS, _WHOLE_GAME_MS = 6000, 900, 300, 90_000
_TRANSPARENT = 255  # no tile has this index
_KEEP_PREVIOUS, _TRAILER = 1, b";"
_image_of = lru_cache(maxsize=256)(image_of)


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
    """Frame by frame: `Image.save` would hold them all, which is 500 MB for 2,000 plies."""
    final = tiles_of(line.board, flip, line.last.move if line.last else None)
    canvas = Image.new("P", (COLUMNS * SIZE, len(final) // COLUMNS * SIZE))
    canvas.putpalette(palette(theme))
    yield from GifImagePlugin.getheader(canvas, info={"loop": 0})[0]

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
    yield _TRAILER


def _frame(shown: list[Tile], tiles: list[Tile], milliseconds: int) -> bytes:
    places = [place for place, tile in enumerate(tiles) if not shown or tile != shown[place]]
    places = places or [0]  # skipped plies can lead back to the same picture
    xs, ys = [it % COLUMNS * SIZE for it in places], [it // COLUMNS * SIZE for it in places]
    left, top = min(xs), min(ys)
    image = Image.new("P", (max(xs) + SIZE - left, max(ys) + SIZE - top), _TRANSPARENT)
    for place, x, y in zip(places, xs, ys, strict=True):
        image.paste(_image_of(tiles[place]), (x - left, y - top))
    parts = GifImagePlugin.getdata(
        image, (left, top), duration=milliseconds, transparency=_TRANSPARENT, disposal=_KEEP_PREVIOUS
    )
    return b"".join(parts)
