"""An interaction that showed "did not respond" is dropped, and a host's wrong clock drops no other."""

import pytest

from games.core.play_time import DAY, HOUR, MINUTE
from tests.bot.club import ANN, is_error

SKEWS = [0, *(sign * it for it in (2.5, 10, 5 * MINUTE, 9 * HOUR, 3 * DAY) for sign in (1, -1))]


async def undo_aged(club, seconds):
    club.tuning.interaction_age = seconds
    reply = await club.attempt(ANN, "chess undo")
    club.tuning.interaction_age = 0
    return reply


@pytest.mark.parametrize("skew", SKEWS)
async def test_under_any_clock_fresh_ones_run_and_expired_ones_do_not(club, skew):
    club.tuning.skew = skew
    assert not is_error(await club.do(ANN, "chess start"))
    await club.play("e4 e5 Nf3")
    for age in (3.2, MINUTE, HOUR):
        await undo_aged(club, age)
    assert club.game("plies") == 3
    await undo_aged(club, 2.2)
    assert (await undo_aged(club, 0)).callback == 4  # answered at once, with no deferral
    assert club.game("plies") == 1


@pytest.mark.parametrize("skew", SKEWS)
async def test_the_first_interaction_of_a_run_may_be_an_expired_one(club, skew):
    await club.do(ANN, "chess start")
    await club.play("e4 e5")
    club.tuning.skew = skew
    await club.restart()
    for age in (20, 19, 0):
        await undo_aged(club, age)
    assert club.game("plies") == 1


@pytest.mark.parametrize("jump", [-DAY, -10, 10, DAY])
async def test_a_clock_that_jumps_drops_nothing(club, jump):
    """As when the host was suspended: its monotonic clock is then wrong too."""
    await club.do(ANN, "chess start")
    club.tuning.skew = jump
    await club.play("e4 e5 Nf3")
    await undo_aged(club, 5)
    assert club.game("plies") == 3
