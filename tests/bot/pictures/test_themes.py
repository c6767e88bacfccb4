import re
from importlib.resources import files

import chess
import pytest
from PIL import ImageChops

from bot.i18n.words import LANGUAGES, words
from bot.pictures import png
from bot.pictures.board import MAX_BYTES, board_png
from bot.pictures.replay import replay_gif
from bot.pictures.schemes import SCHEMES
from bot.pictures.themes import THEMES, themes_png
from bot.pictures.tiles import lines_of
from tests.bot.pictures.games import random_game
from tests.bot.pictures.reading import decoded
from tests.bot.pictures.sight import distance
from tests.bot.pictures.test_replay import frames

CARD_WIDTH, CARD_HEIGHT = 212, 250


def card_of(image, theme):
    row, column = divmod(THEMES.index(theme), 4)
    left, top = 10 + column * CARD_WIDTH, 10 + row * CARD_HEIGHT
    return image.crop((left, top, left + CARD_WIDTH, top + CARD_HEIGHT))


def test_sixteen_themes_share_no_squares_or_tints():
    assert len(THEMES) == 16
    for part in ("light", "dark", "light_moved", "dark_moved"):
        assert len({getattr(scheme, part) for scheme in SCHEMES.values()}) == 16


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_theme_has_a_name_that_no_other_word_takes(language):
    assert len({words(language).word(theme) for theme in THEMES} - set(THEMES)) == 16
    text = "\n".join(file.read_text("utf-8") for file in (files("bot.i18n") / "locales" / language).iterdir())
    defined = re.findall(r"^word-(\S+) =", text, re.MULTILINE)
    assert [defined.count(theme) for theme in THEMES] == [1] * 16


def test_the_default_keeps_the_released_colours():
    image = decoded(
        board_png(chess.Board.empty(), last_move=chess.Move.from_uci("c4d4"), arrow=chess.Move(8, 15))
    )
    assert [image.getpixel((x, y)) for y in (160, 288, 416) for x in (160, 224)] == [
        *((240, 217, 181), (181, 136, 99)),
        *((205, 210, 106), (170, 162, 58)),
        *((76, 137, 75), (61, 116, 55)),
    ]


def test_an_unknown_theme_is_the_default():
    line = random_game("standard", 4)[-1]
    assert board_png(line.board, theme="withdrawn") == board_png(line.board)
    assert board_png(line.board, theme="", arrow=line.last.move) == board_png(
        line.board, arrow=line.last.move
    )
    assert replay_gif(line, theme="withdrawn") == replay_gif(line)
    assert themes_png("withdrawn") == themes_png(THEMES[0])


@pytest.mark.parametrize("theme", THEMES)
def test_a_replay_ends_on_the_board_in_its_theme(theme):
    line = random_game("crazyhouse", 3)[-1]
    *_, last = frames(replay_gif(line, theme=theme))
    still = decoded(board_png(line.board, last_move=line.last.move, theme=theme))
    assert last.convert("RGB").tobytes() == still.tobytes()
    assert still.getpixel((32, 4 * 64 + 32)) == SCHEMES[theme].dark


def test_another_theme_caches_no_more_tiles_or_rows():
    board_png(chess.Board())
    before = lines_of.cache_info().misses, png._row.cache_info().misses
    assert len({board_png(chess.Board(), theme=theme) for theme in THEMES}) == 16
    assert (lines_of.cache_info().misses, png._row.cache_info().misses) == before


def test_the_preview_shows_each_theme_in_order():
    image = decoded(themes_png())
    for theme, scheme in SCHEMES.items():
        card = card_of(image, theme)
        shown = [card.getpixel(point) for point in ((18, 56), (18, 120), (146, 184), (146, 120))]
        assert max(map(distance, shown, scheme[:4])) < 3, theme
    assert len({card_of(image, theme).crop((0, 0, 80, 46)).tobytes() for theme in THEMES}) == 16


@pytest.mark.parametrize("selected", [THEMES[0], THEMES[6], THEMES[-1]])
def test_the_preview_marks_only_the_selected_theme(selected):
    assert len(themes_png(selected)) < MAX_BYTES
    change = ImageChops.difference(decoded(themes_png()), decoded(themes_png(selected))).convert("L")
    assert [theme for theme in THEMES if card_of(change, theme).getextrema()[1] > 100] == [selected]
