"""People's names in pictures. Pillow's own font is Latin only, so a Korean one is used if installed."""

from contextlib import suppress
from functools import cache

from PIL import ImageFont

from bot.pictures.tiles import font
from games.tournaments.trf import in_latin

_Font = ImageFont.FreeTypeFont | ImageFont.ImageFont

_KOREAN_FONTS = ("NotoSansCJK-Regular.ttc", "NanumGothic.ttf", "AppleSDGothicNeo.ttc", "malgun.ttf")
_NO_GLYPH = "\U0010fffd"


@cache
def name_font(size: int) -> _Font:
    for file in _KOREAN_FONTS:
        with suppress(OSError):
            return ImageFont.truetype(file, size)
    return font(size)


def fitted(name: str, size: int, width: int) -> str:
    """Within that width. What the font lacks is spelled in Latin letters, or left out."""
    letters = (it if _can_draw(it, size) else in_latin(it) for it in name)
    text = " ".join("".join(letters).split())
    while name_font(size).getlength(text) > width:
        text = text.removesuffix("..")[:-1] + ".."
    return text


def _can_draw(letter: str, size: int) -> bool:
    return letter == " " or _shape(letter, size) != _shape(_NO_GLYPH, size)


@cache
def _shape(letter: str, size: int) -> int:
    return hash(bytes(name_font(size).getmask(letter)))
