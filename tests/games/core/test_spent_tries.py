"""Erasing one's data gives no second try."""

import pytest

from games.bridge.clues.daily import DailyBridgeWasTried
from games.core import spent_tries
from games.core.caller import Place
from games.core.play_time import DAY
from games.puzzles.racing import PuzzleRaceHasStarted
from tests.games.table import ANN, BOB, CAT, GUILD, HERE, by


async def solve_daily(table, person):
    """What it earns: puzzles solved, the streak, and whether the rating rose."""
    attempt = (await table.services.puzzles.daily(by(person))).attempt
    while attempt.row.live:
        attempt = (await table.services.puzzles.move(by(person), attempt.remaining[0])).attempt
    return attempt.solver.solved, attempt.solver.streak, attempt.rating.rating > 1500


async def reveal_and_forget(table, person):
    await table.services.puzzles.daily(by(person))
    await table.services.puzzles.solution(by(person))
    await table.services.privacy.forget(person)


async def test_a_daily_puzzle_that_was_seen_earns_nothing_and_the_next_one_does(table):
    await table.services.servers.change(GUILD, daily_channel_id=HERE.channel_id)
    await table.wait(1)
    await reveal_and_forget(table, ANN)
    await table.restart()
    assert await solve_daily(table, ANN) == (0, 0, False)
    assert await solve_daily(table, BOB) == (1, 1, True)
    assert table.sql("SELECT user_id FROM puzzle_post_entries WHERE solved_at") == [(BOB,)]
    await table.wait(DAY)
    assert await solve_daily(table, ANN) == (1, 1, True)
    await table.wait(2 * DAY)
    assert table.sql("SELECT * FROM spent_tries") == []


async def test_someone_who_had_not_opened_it_leaves_no_trace(table):
    await table.services.privacy.forget(ANN)
    assert table.sql("SELECT * FROM spent_tries") == []
    assert await solve_daily(table, ANN) == (1, 1, True)


async def test_a_regular_in_the_same_lot_loses_nothing(table, monkeypatch):
    monkeypatch.setattr(spent_tries, "_LOTS", 1)
    await solve_daily(table, BOB)
    await table.wait(4 * DAY)
    await reveal_and_forget(table, ANN)
    assert await solve_daily(table, BOB) == (2, 1, True)


async def test_a_server_gives_one_daily_bridge_a_day(table):
    daily = table.services.bridges.daily
    await daily(by(ANN))
    await table.services.privacy.forget(ANN)
    with pytest.raises(DailyBridgeWasTried):
        await daily(by(ANN))
    await daily(by(BOB))
    await daily(by(ANN, Place(GUILD + 1, 20)))
    await table.wait(DAY)
    assert (await daily(by(ANN))).bridge.row.state == "live"


async def test_a_race_cannot_be_run_twice(table):
    racing = table.services.puzzles.racing
    race_id = (await racing.race(by(ANN))).race.row.id
    await racing.join(by(BOB), race_id)
    await racing.begin(by(ANN), race_id)
    await table.services.privacy.forget(BOB)
    with pytest.raises(PuzzleRaceHasStarted):
        await racing.play(by(BOB), race_id)
    assert (await racing.play(by(CAT), race_id)).run.row.open
