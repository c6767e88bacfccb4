"""The palette of a board, so that a picture is assembled without any colour work.

Tiles are painted once, in the default theme, and kept as indices. Another theme is only another palette.
"""

from functools import cache, lru_cache

from PIL import Image

from bot.pictures.schemes import DEFAULT, SCHEMES, Rgb, Scheme, scheme_of

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
LIGHT, DARK, LIGHT_MOVED, DARK_MOVED = SCHEMES[DEFAULT][:4]
RED = SCHEMES[DEFAULT].check
PANEL = (146, 146, 146)


def mix(below: Rgb, above: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(below, above, strict=True))
    return red, green, blue


@lru_cache(maxsize=2 * len(SCHEMES))
def palette(theme: str = DEFAULT) -> bytes:
    """256 colours: the block that paints the tiles, then the same under ever more of the green arrow."""
    scheme = scheme_of(theme)
    colors, green = tile_colors(scheme), scheme.arrows["green"]
    tints = [mix(color, green, scheme.arrow_opacity * level / 3) for level in (1, 2, 3) for color in colors]
    return bytes(part for color in colors + tints for part in color)


def indices(image: Image.Image) -> Image.Image:
    """The index of the nearest tile colour to each RGB pixel."""
    return image.quantize(palette=_reference(), dither=Image.Dither.NONE)


@cache
def _reference() -> Image.Image:
    """Kept, because Pillow builds its table of nearest colours inside it."""
    image = Image.new("P", (1, 1))
    image.putpalette([part for color in tile_colors(SCHEMES[DEFAULT]) for part in color])
    return image


def tile_colors(scheme: Scheme) -> list[Rgb]:
    # A smoothed edge lies between two colours. More steps would look no better and compress worse.
    light, dark, light_moved, dark_moved, check = scheme[:5]
    colors = [BLACK, *_ramp(WHITE, BLACK, 7), *_ramp(check, BLACK, 4)]
    colors += _ramp(light, check, 16) + _ramp(dark, check, 12)
    for ground in (light, dark, light_moved, dark_moved):
        colors += _ramp(ground, BLACK, 6, scheme.blackness)
    return colors


def _ramp(start: Rgb, end: Rgb, steps: int, pace: float = 1) -> list[Rgb]:
    return [mix(start, end, step / steps * pace) for step in range(steps)]
