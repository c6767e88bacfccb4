import random

import pytest

from games.chess.play.corrections import VOID, ResultChanged
from games.core.play_time import DAY
from games.ratings import rerating
from tests.games.moderation.club_history import WINNERS, as_format_1, corrected, played, standing
from tests.games.table import ANN, BOB, CAT, DAN, GUILD, Table


def season(rng, games, people=6):
    """(white, black, result, seconds before it). Low numbers win most, so that some reach the limit."""
    pairs = [rng.sample(range(1, people + 1), 2) for _ in range(games)]
    usual = {True: "1-0", False: "0-1"}
    return [
        [
            *it,
            usual[it[0] < it[1]] if rng.random() < 0.7 else rng.choice([*WINNERS]),
            rng.choice([0, 5 * DAY]),
        ]
        for it in pairs
    ]


async def play_out(table, games):
    ids = []
    for white, black, result, pause in games:
        table.wall += pause
        ids.append(None if result == VOID else await played(table, white, black, result))
    return ids


async def as_if(folder, games):
    """The ratings of a server in which the games ended so in the first place."""
    async with Table(folder / "other.db") as other:
        await play_out(other, games)
        return standing(other)


@pytest.mark.parametrize("seed", range(4))
async def test_ratings_come_out_as_if_the_games_had_ended_so(table, tmp_path, seed):
    """Whatever comes between the steps: more corrections, new games and restarts."""
    rng = random.Random(seed)
    games = season(rng, 70)
    ids = await play_out(table, games[:50])
    for later in games[50:]:
        which = rng.randrange(len(ids))
        if games[which][2] != VOID:
            games[which][2] = rng.choice([VOID, *WINNERS])
            await corrected(table, ids[which], games[which][2])
        await table.write(lambda tx: rerating._work(table.core, tx, GUILD, rng.randrange(8)))
        ids += await play_out(table, [later])
    await corrected(table, ids[-1], VOID)
    games[-1][2] = VOID
    assert table.sql("SELECT 1 FROM rating_changes WHERE stale")
    await table.restart()
    await table.wait(len(games) * 5 * DAY)  # play time has gone back to the last heartbeat
    assert standing(table) == await as_if(tmp_path, games)
    assert table.sql("SELECT * FROM deadlines WHERE kind = 'rerate'") == []


async def test_a_voided_game_can_be_given_its_result_back(table):
    heard, first = table.hear(ResultChanged), await played(table, ANN, BOB, "1/2-1/2")
    await table.wait(DAY)
    await played(table, ANN, CAT)
    before = standing(table)
    for result in (VOID, VOID, "1/2-1/2"):
        await corrected(table, first, result)
        await table.settle()
        assert (BOB in standing(table)) == (result != VOID)
    assert standing(table) == before
    assert [(it.old_result, it.row.result) for it in heard] == [("1/2-1/2", VOID), (VOID, "1/2-1/2")]


async def test_a_result_corrected_to_a_forfeit_is_not_rated(table):
    await corrected(table, await played(table, ANN, BOB), "1-0", forfeit=True)
    assert standing(table) == {}


async def test_a_step_is_bounded(table):
    first = await played(table, ANN, BOB, "1/2-1/2")
    await played(table, ANN, BOB, "1/2-1/2", times=60)
    await corrected(table, first, "1-0")
    await table.write(lambda tx: rerating._work(table.core, tx, GUILD, 20))
    assert table.sql("SELECT DISTINCT game_id FROM rating_changes WHERE stale") == [(first + 21,)]


async def test_games_of_format_1_are_recomputed_too(table, tmp_path, monkeypatch):
    games = [[*it[:3], DAY] for it in season(random.Random(9), 50)]
    with monkeypatch.context() as patch:
        patch.setattr("games.ratings.rating.PAIR_LIMIT", 10_000)  # format 1 had none
        ids = await play_out(table, games)
        games[20][2], games[30][2] = VOID, "1/2-1/2"
        expected = await as_if(tmp_path, games)
    as_format_1(table)
    await table.restart()
    for which in (30, 20):
        await corrected(table, ids[which], games[which][2])
    await table.settle()
    assert standing(table) == expected


async def test_gains_from_format_1_count_towards_the_limit(table):
    await played(table, ANN, BOB, times=3)
    as_format_1(table)
    await table.restart()
    await played(table, ANN, BOB)
    assert standing(table)[ANN][0] == 1750


@pytest.mark.parametrize("format_1", [False, True])
@pytest.mark.parametrize(("which", "result"), [(1, VOID), (2, VOID), (2, "1-0")])
async def test_a_forgotten_opponent_counts_as_they_were_rated_then(
    table, tmp_path, monkeypatch, format_1, which, result
):
    if format_1:
        monkeypatch.setattr("games.ratings.rating.PAIR_LIMIT", 10_000)
    games = [[CAT, DAN, "0-1", 1], [ANN, BOB, "1-0", 1], [ANN, CAT, "0-1", 1], [ANN, DAN, "0-1", 1]]
    ids = await play_out(table, games)
    await table.wait(1)
    await table.services.privacy.forget(CAT)
    if format_1:
        as_format_1(table)
        await table.restart()
    games[which][2] = result
    await corrected(table, ids[which], result)
    await table.settle()
    expected = await as_if(tmp_path, games)
    del expected[CAT]
    assert standing(table).keys() == expected.keys()
    for user_id, found in standing(table).items():
        assert found == pytest.approx(expected[user_id], abs=2 if format_1 else 0)


async def test_what_does_not_depend_on_the_game_is_left_alone(table):
    await played(table, CAT, DAN, times=2)
    await played(table, CAT, 5)
    game_id = await played(table, ANN, BOB)
    await table.services.privacy.forget(DAN)
    as_format_1(table)
    await table.restart()
    before = standing(table)
    await corrected(table, game_id, VOID)
    await table.settle()
    assert standing(table) == {it: before[it] for it in (CAT, 5)}
