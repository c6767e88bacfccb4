"""Events that format 10 stored, which kept no running totals."""

import random
import sqlite3
from contextlib import closing

from games.tournaments.sheet import Bout
from storage.db.schema import migrations, prepare
from storage.tournaments import Entrant, Pairing, TournamentRow
from tests.games.table import GUILD, HERE, NOON
from tests.games.tournaments.conftest import BOSS, Hall
from tests.games.tournaments.events import RESULTS, field, tallied


def store(path, format_, sheet, *, state="running", clock="10+5", statuses=(), medals=()):
    prepare(path, migrations()[:10])
    terms = "Cup", format_, "standard", clock, False, None, None, None, None, False, NOON
    row = TournamentRow(1, GUILD, HERE.channel_id, BOSS.user_id, "en", *terms, state=state, started_at=NOON)
    statuses, medals = dict(statuses), dict(medals)
    entrants = [
        Entrant(n, 1, n, rating, statuses.get(n, "active"), n, medal=medals.get(n))
        for n, rating in enumerate(sheet.ratings, 1)
    ]
    pairings = [Pairing(n, 1, *it) for n, it in enumerate(sheet.bouts, 1)]
    boards = {"tournaments": [row], "tournament_entrants": entrants, "tournament_pairings": pairings}
    with closing(sqlite3.connect(path)) as tx, tx:
        for table, records in boards.items():
            width = len(tx.execute(f"SELECT * FROM {table}").description)
            tx.executemany(
                f"INSERT INTO {table} VALUES ({','.join('?' * width)})", [it[:width] for it in records]
            )


async def upgraded(path):
    async with Hall(path) as hall:
        hall.id = 1
        return await hall.now()


async def test_the_totals_are_those_that_play_would_have_kept(tmp_path):
    rng = random.Random(1)
    bouts = [
        Bout(
            1,
            n,
            *rng.sample(range(1, 6), 2),
            rng.choice((*RESULTS, "1-0", "*")),
            1,
            rng.choice((None, 19, 20)),
        )
        for n in range(1, 200)
    ]
    sheet = field(6)._replace(bouts=(*bouts, Bout(1, 200, 2, 0, "bye"), Bout(1, 201, 1, 2)))
    for format_ in ("arena", "swiss"):
        store(path := tmp_path / f"{format_}.db", format_, sheet)
        expected = tallied(sheet, is_arena=format_ == "arena")
        assert [it[-5:] for it in (await upgraded(path)).field] == [it[-5:] for it in expected]


async def test_two_silvers_become_two_bronzes(tmp_path):
    bouts = Bout(1, 1, 1, 4, "1-0"), Bout(1, 2, 2, 3, "1-0"), Bout(2, 1, 2, 1, "0-1")
    wrong = {"state": "over", "statuses": {1: "removed"}, "medals": {2: 1, 3: 2, 4: 2}}
    store(path := tmp_path / "games.db", "knockout", field(4)._replace(bouts=bouts), **wrong)
    assert [it.medal for it in (await upgraded(path)).field] == [None, 1, 3, 3]


async def test_a_daily_round_robin_calls_its_paused_players_again(tmp_path):
    sheet = field(2)._replace(bouts=(Bout(1, 1, 1, 2, "+-"),))
    store(path := tmp_path / "games.db", "double-round-robin", sheet, clock="1d", statuses={2: "paused"})
    assert [it.status for it in (await upgraded(path)).field] == ["active", "active"]
