import pytest

from games.core.play_time import DAY, MINUTE
from tests.games.moderation.club_history import played, standing
from tests.games.table import ANN, BOB, CAT, DAN, by


async def listed(table):
    board = await table.services.standings.leaderboard(by(ANN), "chess", 0)
    return [(it.user_id, None if it.provisional else it.place) for it in board.entries]


async def trade(table, one, other, rounds):
    for _ in range(rounds):
        await played(table, one, other, "1-0")
        await played(table, one, other, "0-1")


@pytest.mark.parametrize("pause", [MINUTE, 3 * DAY, 60 * DAY])
async def test_a_second_account_that_loses_25_times_buys_no_place(table, pause):
    for game in range(25):
        await table.wait(pause)
        await (played(table, ANN, BOB, "1-0") if game % 2 else played(table, BOB, ANN, "0-1"))
    await trade(table, CAT, DAN, 10)
    assert standing(table)[ANN][::2] == (1750, 3)
    assert await listed(table) == [(DAN, 1), (CAT, 2), (ANN, None), (BOB, None)]


async def test_winning_first_or_in_between_does_not_raise_the_limit(table):
    for _ in range(5):
        await played(table, ANN, BOB, "0-1", times=2)
        await played(table, ANN, BOB, "1-0", times=20)
        assert standing(table)[ANN][0] <= 1750


async def test_nor_does_erasing_the_second_account(table):
    for _ in range(4):
        await played(table, ANN, BOB, times=5)
        await table.services.privacy.forget(BOB)
    assert standing(table)[ANN][0] == 1750


async def test_every_game_counts_for_friends_who_trade_wins(table):
    await trade(table, ANN, BOB, 25)
    assert [games for _, _, games in standing(table).values()] == [50, 50]
    assert table.sql("SELECT DISTINCT share FROM rating_changes") == [(1,)]


async def test_at_the_limit_a_loss_still_counts_and_so_do_other_opponents(table):
    await played(table, ANN, BOB, times=5)
    await played(table, ANN, CAT)
    assert (higher := standing(table)[ANN][0]) > 1800
    await played(table, ANN, BOB, "0-1")
    assert standing(table)[ANN][0] < higher - 100


async def test_someone_who_stays_away_becomes_provisional_again(table):
    await trade(table, ANN, BOB, 10)
    await table.wait(2 * 365 * DAY)
    await trade(table, DAN, CAT, 10)
    assert await listed(table) == [(CAT, 1), (DAN, 2), (BOB, None), (ANN, None)]
