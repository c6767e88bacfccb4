import pytest
from PIL import ImageChops, ImageColor

from bot.pictures import charts
from bot.pictures.charts import evaluation_png, rating_png
from tests.bot.pictures.reading import decoded

NOW, DAY = 1_800_000_000, 86_400


def x_at(share):
    return round(charts._LEFT + share * (charts._RIGHT - charts._LEFT))


def heights(image, x, color):
    """Where a column of the plot has the colour, from 0 at the bottom to 100 at the top."""
    span = charts._BOTTOM - charts._TOP
    return [
        100 * up / span
        for up in range(span)
        if image.getpixel((x, charts._BOTTOM - up)) == ImageColor.getrgb(color)
    ]


@pytest.fixture
def labels(monkeypatch):
    """The text that is drawn, and where across the picture."""
    drawn = {}
    monkeypatch.setattr(
        charts._Plot, "_text", lambda self, point, text, *_: drawn.update({text: round(point[0])})
    )
    return drawn


def test_the_white_area_is_whites_chances():
    image = decoded(evaluation_png([80, 80, 20, 20], {}, first_ply=0, dots={}))
    assert max(heights(image, x_at(1 / 6), charts._WHITE_SIDE)) == pytest.approx(80, abs=2)
    assert max(heights(image, x_at(5 / 6), charts._WHITE_SIDE)) == pytest.approx(20, abs=2)


@pytest.mark.parametrize("mark", ["?!", "?", "??"])
def test_a_mark_stands_at_its_ply_and_is_written_out(mark, labels):
    plain, marked = (
        decoded(evaluation_png([50] * 5, marks, first_ply=0, dots={})) for marks in ({}, {3: mark})
    )
    left, _, right, _ = ImageChops.difference(plain, marked).getbbox()
    assert (left + right) / 2 == pytest.approx(x_at(3 / 4), abs=2)
    assert labels[mark] == x_at(3 / 4)


@pytest.mark.parametrize(
    ("first_ply", "moves"),
    [(0, {"1": 0.25, "2": 0.75}), (60, {"31": 0.25, "32": 0.75}), (61, {"31": 0, "32": 0.5, "33": 1})],
)
def test_move_numbers_follow_the_first_ply(first_ply, moves, labels):
    evaluation_png([50] * 5, {}, first_ply=first_ply, dots={})
    assert {text: x for text, x in labels.items() if "%" not in text} == {
        move: x_at(share) for move, share in moves.items()
    }


@pytest.mark.parametrize("points", [1, 2, 2001])
def test_a_game_of_any_length_has_few_labels(points, labels):
    image = decoded(evaluation_png([30] * points, {}, first_ply=0, dots={}))
    assert max(heights(image, x_at(0.5), charts._WHITE_SIDE)) == pytest.approx(30, abs=2)
    assert 4 <= len(labels) <= 12


def test_a_rating_is_drawn_to_scale(labels):
    image = decoded(rating_png([(NOW, 1450), (NOW + 10 * DAY, 1550), (NOW + 40 * DAY, 1550)]))
    assert list(labels) == ["1400", "1450", "1500", "1550", "1600", "2027-01-15", "2027-02-24", "2027-02-04"]
    assert heights(image, x_at(1 / 8), charts._LINE)[0] == pytest.approx(50, abs=2)
    assert heights(image, x_at(3 / 4), charts._LINE)[0] == pytest.approx(75, abs=2)


@pytest.mark.parametrize(
    "history",
    [[(NOW, 1500)], [(NOW, 1500), (NOW, 1662.3)], [(NOW + n * 3600, 400 + n * 0.5) for n in range(5000)]],
    ids=["one", "at one moment", "thousands"],
)
def test_any_history_is_visible(history, labels):
    assert heights(decoded(rating_png(history)), x_at(0.5), charts._LINE)
    assert 3 <= len(labels) <= 11


def test_a_long_history_is_thinned_and_keeps_its_ends_peak_and_trough():
    history = [(NOW + n * DAY, 1500 + n % 3 + 200 * (n == 333) - 200 * (n == 778)) for n in range(1001)]
    kept = charts._thinned(history)
    assert len(kept) <= 202
    assert kept == sorted(kept)
    assert {history[n] for n in (0, 333, 778, 1000)} <= set(kept)
