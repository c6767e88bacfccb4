import pytest

from games.chess.setup import Setup
from games.core.play_time import DAY, HOUR
from games.core.refusal import OutOfRange
from games.vacation.service import FlagIsAboutToFall, TooFewVacationDays, VacationIsLonger
from tests.games.table import ANN, BOB, CAT, THERE, by


async def take(table, user_id, days):
    allowance = await table.services.vacations.take(user_id, days)
    await table.settle()
    return allowance


async def ends_after(table, game, seconds):
    """Why the game ended, which it must at that moment and no earlier."""
    await table.wait(seconds - 1)
    assert (await table.game(game)).row.state == "live"
    await table.wait(2)
    return (await table.game(game)).row.reason


@pytest.mark.parametrize(("moves", "reason"), [("e4 e5", "time"), ("", "aborted")])
async def test_the_clock_goes_on_where_it_stood_whatever_the_downtime(table, moves, reason):
    game = await table.duel(moves, clock="1d")
    await table.wait(20 * HOUR)
    await take(table, ANN, 5)
    await table.wait(2 * DAY)
    await table.restart(down=30 * DAY)
    assert (await table.services.vacations.allowance(ANN)).days_left == 16
    assert await ends_after(table, game, 3 * DAY + 4 * HOUR) == reason


async def test_a_turn_that_begins_meanwhile_waits_and_other_clocks_run(table):
    daily, fast = await table.duel("e4 e5 d4", clock="1d"), await table.duel("e4 e5", at=THERE, clock="12h")
    assert (await take(table, ANN, 3))[3:] == (1, 1)
    assert await ends_after(table, fast, 12 * HOUR) == "time"
    await table.play(daily, "d5")
    await table.play(daily, "c4")  # she may move, and her opponent's clock is not stopped
    assert (await table.game(daily)).flag_falls == table.services.time.now() + DAY
    await table.play(daily, "c5")
    assert await ends_after(table, daily, 3 * DAY + 12 * HOUR - 1) == "time"


async def test_games_that_begin_meanwhile_wait_too(table):
    await take(table, ANN, 3)
    challenge = await table.services.starting.start(
        by(CAT, THERE), Setup(anyone=True, color="black", clock="1d")
    )
    accepted = await table.do(table.services.starting.accept(by(ANN, THERE), challenge.game.row.id))
    seated = await table.seat(clock="1d")
    assert accepted.deadline == seated.deadline == table.services.time.now() + 4 * DAY


async def test_ending_early_gives_back_days_but_no_thinking_time(table):
    game, vacations = await table.duel("e4 e5", clock="1d"), table.services.vacations
    await table.wait(20 * HOUR)
    await take(table, ANN, 10)
    await table.wait(DAY + 1)
    assert (await vacations.end(ANN))[:2] == (await vacations.end(ANN))[:2] == (None, 19)
    await take(table, ANN, 1)
    assert (await vacations.end(ANN)).days_left == 18
    assert await ends_after(table, game, 4 * HOUR) == "time"


async def test_it_cannot_begin_as_the_flag_is_about_to_fall(table):
    game = await table.duel("e4 e5", clock="1d")
    await table.wait(22 * HOUR + 1)
    with pytest.raises(FlagIsAboutToFall):
        await take(table, ANN, 3)
    assert (await take(table, BOB, 3)).current  # it is not his flag
    await table.play(game, "d4")
    assert (await take(table, ANN, 3)).days_left == 18


async def test_a_lost_game_is_put_off_by_21_days_at_most(table):
    game = await table.duel("e4 e5", clock="1d", rated=True)
    await take(table, ANN, 10)
    await table.wait(DAY + HOUR)
    with pytest.raises(VacationIsLonger):
        await take(table, ANN, 9)
    assert (await take(table, ANN, 14)).days_left == 6
    await table.wait(14 * DAY)
    for days, refusal in (7, TooFewVacationDays), (0, OutOfRange), (22, OutOfRange):
        with pytest.raises(refusal):
            await take(table, ANN, days)
    await take(table, ANN, 6)
    assert await ends_after(table, game, 7 * DAY - HOUR) == "time"
    assert (await table.game(game)).row.result == "0-1"


async def test_days_come_back_a_year_after_they_were_taken(table):
    await take(table, ANN, 21)
    await table.wait(365 * DAY - 1)
    with pytest.raises(TooFewVacationDays):
        await take(table, ANN, 1)
    await table.wait(1)
    await take(table, ANN, 21)
    assert len((await table.services.privacy.export(ANN))["vacations"]) == 1
