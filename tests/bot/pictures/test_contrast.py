"""Every colour here is read from a finished picture."""

from functools import cache
from itertools import combinations

import chess
import pytest

from bot.pictures.arrows import Arrow
from bot.pictures.board import board_png
from bot.pictures.themes import THEMES
from tests.bot.pictures.reading import decoded, square_of
from tests.bot.pictures.sight import EYES, contrast, distance

COLORS = ("green", "red", "blue", "yellow")
SAFE = ("safe-blue", "safe-grey")
VIEWS = [(theme, eye) for theme in THEMES for eye in EYES if eye == "typical" or theme in SAFE]
in_every_view = pytest.mark.parametrize(("theme", "eye"), VIEWS)


@cache
def seen(theme):
    """The colours of each thing, on a light square and on a dark one."""
    board = chess.Board("8/8/8/8/8/Pp6/pP6/8 w")
    board.set_piece_at(chess.C3, chess.Piece.from_symbol("p"))
    board.set_piece_at(chess.C2, chess.Piece.from_symbol("P"))
    arrows = [Arrow(chess.square(2, 4 + n), chess.square(7, 4 + n), color) for n, color in enumerate(COLORS)]
    image = decoded(board_png(board, last_move=chess.Move.from_uci("h1g1"), theme=theme, arrows=arrows))

    def at(names, point=(32, 32)):
        return [square_of(image, chess.parse_square(name)).getpixel(point) for name in names.split()]

    def darkest(name, box):
        colors = square_of(image, chess.parse_square(name)).crop(box).getcolors()
        return min((color for count, color in colors if count >= 5), key=sum)

    checks = [(chess.E4, "8/8/8/8/r3K3/8/8/8 w"), (chess.D4, "8/8/8/8/r2K4/8/8/8 w")]
    return {
        "square": at("e4 d4"),
        "moved": at("h1 g1"),
        "frame": at("h1 g1", (32, 0)),
        "white": at("c2 b2", (32, 48)),
        "outline": [darkest(name, (12, 4, 52, 60)) for name in ("c2", "b2")],
        "black": at("b3 c3", (32, 48)),
        "rank": [darkest(name, (0, 0, 16, 18)) for name in ("a8", "a7")],
        "file": [darkest(name, (48, 44, 64, 64)) for name in ("d1", "e1")],
        "check": [
            square_of(decoded(board_png(chess.Board(fen), theme=theme)), king).getpixel((20, 16))
            for king, fen in checks
        ],
        **dict(zip(COLORS, map(at, ("d5 e5", "e6 d6", "d7 e7", "e8 d8")), strict=True)),
    }


def least(measure, theme, thing, ground, eye="typical"):
    return min(measure(*pair, eye) for pair in zip(seen(theme)[thing], seen(theme)[ground], strict=True))


def test_the_measures_give_known_values():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((118, 118, 118), (255, 255, 255)) == pytest.approx(4.54, abs=0.01)
    assert distance((0, 0, 0), (255, 255, 255)) == pytest.approx(100)
    confused = {
        "protanopia": ((220, 60, 20), (60, 110, 20)),
        "deuteranopia": ((200, 70, 40), (90, 140, 40)),
        "tritanopia": ((60, 170, 220), (40, 180, 160)),
    }
    for eye, pair in confused.items():
        assert distance(*pair, eye) < distance(*pair) / 3


@in_every_view
def test_the_squares_differ(theme, eye):
    assert contrast(*seen(theme)["square"], eye) >= 1.8


@in_every_view
@pytest.mark.parametrize("ground", ["square", "moved"])
def test_both_sides_pieces_stand_out(theme, eye, ground):
    assert least(contrast, theme, "black", ground, eye) >= 4
    assert least(contrast, theme, "outline", ground, eye) >= 4  # which is what sets a white piece off
    assert least(contrast, theme, "white", "black", eye) >= 20


@in_every_view
@pytest.mark.parametrize("label", ["rank", "file"])
def test_coordinates_stand_out(theme, eye, label):
    assert least(contrast, theme, label, "square", eye) >= 3.5


@in_every_view
def test_the_last_move_is_like_neither_square(theme, eye):
    colors = seen(theme)
    assert min(distance(moved, plain, eye) for moved in colors["moved"] for plain in colors["square"]) >= 20
    assert least(contrast, theme, "frame", "moved", eye) >= 2.4


@in_every_view
@pytest.mark.parametrize("mark", ["check", *COLORS])
def test_check_and_arrows_stand_out(theme, eye, mark):
    assert least(distance, theme, mark, "square", eye) >= 30


@in_every_view
@pytest.mark.parametrize("color", COLORS)
def test_a_ring_stands_out_on_the_last_move(theme, eye, color):
    rings = [Arrow(square, square, color) for square in (chess.E4, chess.D4)]
    png = board_png(chess.Board.empty(), last_move=chess.Move(chess.E4, chess.D4), theme=theme, arrows=rings)
    for ring in rings:
        square = square_of(decoded(png), ring.head)
        assert distance(square.getpixel((32, 5)), square.getpixel((32, 32)), eye) >= 20


@in_every_view
def test_the_arrows_differ_from_each_other(theme, eye):
    for one, other in combinations(COLORS, 2):
        assert least(distance, theme, one, other, eye) >= 25, (one, other)


def test_high_contrast_meets_wcag_for_text():
    theme = "high-contrast"
    light, dark = seen(theme)["square"]
    assert contrast(light, dark) >= 4.5
    assert contrast(seen(theme)["white"][1], dark) >= 4.5
    for thing in ("black", "outline", "rank", "file"):
        assert least(contrast, theme, thing, "square") >= 4.5
    for mark in ("moved", "check", *COLORS):
        assert least(distance, theme, mark, "square") >= 45, mark
    assert max(THEMES, key=lambda each: contrast(*seen(each)["square"])) == theme
