"""Who counts as having come, and what one missed game costs."""

import pytest

from games.core.play_time import DAY, HOUR, MINUTE
from games.tournaments.tournament import Reminder
from tests.games.table import by
from tests.games.tournaments.conftest import BOSS

GRACE = 300


async def concerns(hall, player):
    return [it.state for it in await hall.services.tournaments.attendance.look_in(player)]


async def test_black_who_was_seen_takes_the_point_unasked_even_after_a_restart(hall):
    await hall.open(2, format="double-round-robin")
    (game,) = await hall.boards()
    await hall.services.inbox.seat(by(2, game.place), game.row.id)
    await hall.restart()
    await hall.wait(GRACE)
    assert (await hall.results(), await hall.statuses()) == (["-+"], ["paused", "active"])


async def test_white_who_came_and_did_not_move_forfeits_but_is_not_paused(hall):
    await hall.open(2, format="double-round-robin")
    for player in (1, 2):
        await hall.services.tournaments.attendance.note(player)
    await hall.wait(GRACE)
    assert (await hall.results(), await hall.statuses()) == (["-+"], ["active", "active"])


async def test_being_seen_counts_for_one_game_only(hall):
    await hall.open(2, format="double-round-robin")
    await hall.services.tournaments.attendance.note(1)
    await hall.finish_round()
    await hall.wait(60)
    await hall.wait(GRACE)
    assert (await hall.pairings())[-1].claimable


async def test_looking_in_takes_a_waiting_point_and_lists_a_pause(hall):
    await hall.open(2, format="double-round-robin", pause="manual")
    assert await concerns(hall, BOSS.user_id) == []
    await hall.wait(GRACE)
    assert (await concerns(hall, 1), await hall.results()) == (["paused"], [None])
    assert (await concerns(hall, 2), await hall.results()) == (["claimed"], ["-+"])
    assert (await concerns(hall, 2), await concerns(hall, BOSS.user_id)) == (["waiting"], ["decide"])


@pytest.mark.parametrize("format_", ["swiss", "round-robin", "double-round-robin"])
async def test_under_a_daily_clock_one_missed_game_costs_one_game(hall, format_):
    await hall.open(4, format=format_, clock="1d", pause="2m")  # round by round
    first, second = await hall.boards()
    await hall.finish(second)
    await hall.wait(DAY)
    await hall.wait(18 * HOUR)
    assert [it.black.user_id for it in hall.told(Reminder)] == [first.row.black_id]
    await hall.wait(6 * HOUR)
    for _ in range(15):
        await hall.wait(MINUTE)
    assert await hall.results() == ["--", "1-0", None, None]
    assert await hall.statuses() == ["active"] * 4


async def test_a_daily_swiss_pauses_whoever_misses_two_running(hall):
    await hall.open(6, clock="1d", rounds=4)
    for expected in ("active", "paused"):
        for game in await hall.boards():
            if 6 not in (game.row.white_id, game.row.black_id):
                await hall.finish(game)
            elif game.row.black_id == 6:
                await hall.play(game, "e4")
            else:
                await hall.services.tournaments.attendance.note(game.row.black_id)
        await hall.wait(DAY)
        await hall.wait(MINUTE)
        assert await hall.statuses() == [*["active"] * 5, expected]


async def test_cancelling_during_a_claim_leaves_the_game_with_no_winner(hall):
    await hall.open(2)
    (game,) = await hall.boards()
    await hall.wait(GRACE)
    await hall.organising.cancel(BOSS, hall.id)
    assert (await hall.results(), (await hall.game(game)).row.result) == (["*"], "*")
