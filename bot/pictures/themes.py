"""The board themes, and one picture of them all. A theme's name is the message `word-<id>`."""

from functools import lru_cache

from PIL import Image, ImageDraw

from bot.pictures.palette import BLACK, DARK, DARK_MOVED, LIGHT, LIGHT_MOVED, WHITE, palette
from bot.pictures.png import encoded
from bot.pictures.schemes import SCHEMES
from bot.pictures.tiles import SIZE, Tile, assembled, font

THEMES: tuple[str, ...] = tuple(SCHEMES)

_SAMPLE = (
    *(Tile(LIGHT), Tile(DARK, "k"), Tile(LIGHT)),
    *(Tile(DARK), Tile(LIGHT), Tile(DARK_MOVED, "P", framed=True)),
    *(Tile(LIGHT, "K"), Tile(DARK), Tile(LIGHT_MOVED, framed=True)),
)
_SAMPLE_SIDE, _ACROSS = 3, 4
_MARGIN, _HEADING = 10, 48
_CARD_WIDTH, _CARD_HEIGHT = _SAMPLE_SIDE * SIZE + 2 * _MARGIN, _HEADING + _SAMPLE_SIDE * SIZE + _MARGIN
_GROUND = "#2b2d31"


@lru_cache(maxsize=len(THEMES) + 1)  # under 30 kB each
def themes_png(selected: str | None = None) -> bytes:
    """A piece of board in each theme, numbered from 1. The selected one is on a white card, with a tick."""
    size = (_ACROSS * _CARD_WIDTH, len(THEMES) // _ACROSS * _CARD_HEIGHT)
    sheet = Image.new("RGB", (size[0] + 2 * _MARGIN, size[1] + 2 * _MARGIN), _GROUND)
    if selected is not None and selected not in THEMES:
        selected = THEMES[0]  # which is what its boards are drawn in
    for place, theme in enumerate(THEMES):
        row, column = divmod(place, _ACROSS)
        corner = (_MARGIN + column * _CARD_WIDTH, _MARGIN + row * _CARD_HEIGHT)
        sheet.paste(_card(theme, place + 1, theme == selected), corner)
    return encoded(sheet.quantize(), effort=9)


def _card(theme: str, number: int, selected: bool) -> Image.Image:
    card = Image.new("RGB", (_CARD_WIDTH, _CARD_HEIGHT), WHITE if selected else _GROUND)
    sample = assembled(_SAMPLE, _SAMPLE_SIDE)
    sample.putpalette(palette(theme))
    card.paste(sample, (_MARGIN, _HEADING))
    draw, ink = ImageDraw.Draw(card), BLACK if selected else WHITE
    draw.text((_MARGIN, _HEADING - 8), str(number), ink, font(40), "ls", stroke_width=0.8)
    if selected:
        right = _CARD_WIDTH - _MARGIN
        draw.line([(right - 42, 24), (right - 30, 36), (right - 6, 10)], ink, 7, "curve")
    return card
