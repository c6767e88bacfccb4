import random
from contextlib import closing

import pytest

from games.core.play_time import DAY
from games.ratings.glicko import IDLE_GROWTH, PROVISIONAL_DEVIATION, Rating
from storage import solvers, standings
from storage.db.connection import connect
from storage.db.schema import prepare

NOW = 1000 * DAY


@pytest.mark.parametrize("seed", range(3))
def test_every_page_and_own_place_agree_with_sorting_everyone(tmp_path, seed):
    rng, merits = random.Random(seed), {}
    prepare(tmp_path / "games.db")
    with closing(connect(tmp_path / "games.db")) as tx:
        for user in range(1, 46):
            rating, idle = Rating(rng.uniform(1500, 1506), rng.uniform(50, 130)), rng.uniform(-9, 700) * DAY
            solvers.SOLVERS.put(tx, solvers.Solver(user, *rating, NOW - idle, solved=9))
            solvers.list_on_server(tx, 1, user)
            merits[user] = rating.after_idle(idle).provisional, -round(rating.rating)
        places = {user: 1 + sum(it < merit for it in merits.values()) for user, merit in merits.items()}
        everyone = sorted((place, user) for user, place in places.items())
        apart = standings.Provisional(NOW, IDLE_GROWTH, PROVISIONAL_DEVIATION)
        for start in range(0, 50, 10):
            for user in (*rng.sample(sorted(merits), 5), 99):
                ranking = standings.Ranking(tx, "puzzles", 1, 0, user, apart)
                page, own = ranking.entries(range(start, start + 10)), ranking.own
                assert ranking.size == len(merits)
                assert [(it.place, it.user_id) for it in page] == everyone[start : start + 10]
                assert (own and own.place) == places.get(user)
    assert {provisional for provisional, _ in merits.values()} == {True, False}
