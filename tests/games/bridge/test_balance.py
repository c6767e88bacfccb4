"""Seeded simulations through the real rules. The benchmarks of the same names run them at length."""

import random
from collections import Counter

import pytest

from games.bridge.traitor.balance import SIZES
from tests.benchmarks.bridge import duel, seat_chances
from tests.benchmarks.traitor import rates


def test_no_seat_of_a_classic_party_is_better_and_somebody_wins():
    chances, won = seat_chances(4, 2500, random.Random(1))
    assert max(chances) - min(chances) <= 3
    assert won >= 80


def test_planning_beats_one_panel_at_a_time():
    rng = random.Random(1)
    won = Counter(duel(("hard", "easy"), rng) for _ in range(100))
    assert won[0] >= 75
    assert won[1] <= 15


@pytest.mark.parametrize("size", SIZES)
def test_neither_side_of_a_traitor_party_wins_more_than_65_per_cent(size):
    assert 35 <= rates(size, "track", "half", 150)["won"] <= 65
