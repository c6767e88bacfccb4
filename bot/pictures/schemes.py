"""The colours of each theme."""

from typing import Literal, NamedTuple, get_args

Rgb = tuple[int, int, int]
ArrowColor = Literal["green", "red", "blue", "yellow"]


class Scheme(NamedTuple):
    light: Rgb
    dark: Rgb
    light_moved: Rgb
    dark_moved: Rgb
    check: Rgb
    arrows: dict[ArrowColor, Rgb]
    arrow_opacity: float
    blackness: float  # of the coordinates, the frame of the last move and the edges of pieces; at most 1.2


def _scheme(board: str, arrows: str, arrow_opacity: float = 0.75, blackness: float = 1) -> Scheme:
    light, dark, light_moved, dark_moved, check = map(_rgb, board.split())
    by_name = dict(zip(get_args(ArrowColor), map(_rgb, arrows.split()), strict=True))
    return Scheme(light, dark, light_moved, dark_moved, check, by_name, arrow_opacity, blackness)


def _rgb(digits: str) -> Rgb:
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


# The ids are stored, and the order numbers the preview. Each row: the light and the dark square, the
# same two after a move, and check; then the green, red, blue and yellow arrows.
SCHEMES = {
    "wood": _scheme("f0d9b5 b58863 cdd26a aaa23a e70000", "156e28 c4101c 1447c8 ffc400"),
    "walnut": _scheme("dcbf9a 96694a e6d35c b39a26 f00a0a", "0a7d32 d0061e 1450dc ffd000"),
    "sand": _scheme("f7efd8 c9ad78 b5dfc0 7fb58c e01010", "0f7030 c01420 1a4cc0 ffb000"),
    "olive": _scheme("eeeed2 769656 f6f669 baca2b e80c0c", "003c1e cc1020 1448d0 ffa800"),
    "forest": _scheme("cfdcc0 5a8563 f0d878 b9a03c f01414", "00b41e d00c1c 1244d8 ffc000"),
    "mint": _scheme("e3f6ec 6db5a0 f7e48c c2b84e e6102a", "08661a cc142c 1c40cc ffb400"),
    "ocean": _scheme("d5e4ee 5587b0 c4e38a 7fae5a f01818", "087a20 d4101c 1018c8 ffc000"),
    "ice": _scheme("f1f7fb 93b7d0 fbe9a0 d0bd68 e4142c", "0c7434 cc1830 1838c4 ffb000"),
    "slate": _scheme("dee3e6 8496a3 cfe08a 9cb04e e81010", "0c7428 c8101c 103cd0 ffbc00"),
    "lavender": _scheme("ebe3f5 9a7fbf c8e6b0 86b07a e80c20", "0a7028 cc0c1c 0638c0 ffbc00"),
    "rose": _scheme("fae4e8 cc8599 f5eb9a c9b25a d40000", "0c7030 b80010 1844c8 ffbc00"),
    "coral": _scheme("fdebd8 dd8a68 b4e2dc 62aea8 cc0014", "0a6c2c a8001e 1246c4 ffd000"),
    "night": _scheme("9aa4b8 66708a b9b878 8c8a48 ff2020", "10c840 e8101c 0830e0 ffd010"),
    "high-contrast": _scheme("ffffff 767676 ffff00 00a8e8 ff0000", "00c020 e00000 0010e0 ffb000", 1, 1.2),
    "safe-blue": _scheme("f2f2f2 7f9fc4 e9cd91 b5a35d b00020", "04402c d81e0a 1e00ec ffaa0c", 0.9, 1.1),
    "safe-grey": _scheme("ececec 949494 8ad4ff 2f8fe0 b80018", "084430 d81408 1c14f4 f4b808", 0.9, 1.1),
}
DEFAULT = next(iter(SCHEMES))


def scheme_of(theme: str) -> Scheme:
    """A stored id that is no longer known gets the default."""
    return SCHEMES.get(theme, SCHEMES[DEFAULT])
