"""The one palette of every board, so that a picture is assembled without any colour work.

The first 64 entries paint the tiles. Three more blocks of 64 repeat them under ever more of the arrow.
"""

from functools import cache

from PIL import Image

Rgb = tuple[int, int, int]

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
LIGHT, DARK = (240, 217, 181), (181, 136, 99)
LIGHT_MOVED, DARK_MOVED = (205, 210, 106), (170, 162, 58)
PANEL = (146, 146, 146)
RED = (231, 0, 0)
BLOCK = 64
_ARROW, _ARROW_OPACITY = (21, 110, 40), 0.75


def mix(below: Rgb, above: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(below, above, strict=True))
    return red, green, blue


@cache
def palette() -> bytes:
    shares = (_ARROW_OPACITY * level / 3 for level in range(4))
    return bytes(part for share in shares for color in _colors() for part in mix(color, _ARROW, share))


def indexed(image: Image.Image) -> Image.Image:
    """The nearest tile colour of each RGB pixel, as an index in an "L" image."""
    nearest = image.quantize(palette=_reference(), dither=Image.Dither.NONE)
    return Image.frombytes("L", image.size, nearest.tobytes())


@cache
def _reference() -> Image.Image:
    """Kept, because Pillow builds its table of nearest colours inside it."""
    image = Image.new("P", (1, 1))
    image.putpalette(palette()[: BLOCK * 3])
    return image


def _colors() -> list[Rgb]:
    # A smoothed edge lies between two colours. More steps would look no better and compress worse.
    ramps = [(WHITE, BLACK, 7), (RED, BLACK, 4), (LIGHT, RED, 16), (DARK, RED, 12)]
    ramps += [(ground, BLACK, 6) for ground in (LIGHT, DARK, LIGHT_MOVED, DARK_MOVED)]
    return [BLACK, *(mix(start, end, step / steps) for start, end, steps in ramps for step in range(steps))]
