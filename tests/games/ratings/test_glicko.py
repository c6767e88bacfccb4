import pytest

from games.core.play_time import DAY
from games.ratings.glicko import Rating


def test_the_worked_example_in_glickmans_paper():
    results = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    new = Rating(1500, 200, 0.06).after(results)
    assert new.rating == pytest.approx(1464.06, abs=0.01)
    assert new.deviation == pytest.approx(151.52, abs=0.01)
    assert new.volatility == pytest.approx(0.05999, abs=0.00001)


def test_an_upset_raises_volatility():
    assert Rating(1200, 40).after([(Rating(2400, 40), 1)]).volatility > 0.06


def test_a_draw_between_equals_only_adds_certainty():
    new = Rating().after([(Rating(), 0.5)])
    assert new.rating == 1500
    assert new.deviation < 350


def test_an_idle_rating_becomes_provisional_but_no_less_certain_than_a_new_one():
    settled = Rating(1800, 60)
    assert not settled.after_idle(30 * DAY).provisional
    assert settled.after_idle(730 * DAY).provisional
    assert settled.after_idle(10**6 * DAY) == Rating(1800, 350)
