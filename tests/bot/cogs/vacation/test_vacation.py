from games.core.play_time import DAY, HOUR
from tests.bot.club import ANN, BOB, MOD, is_error, labels


async def test_the_opponent_sees_it_on_the_board_until_it_is_ended(club):
    assert "**21** of 21" in (await club.do(ANN, "vacation")).content
    board = await club.duel("e4 e5", clock="1d")
    answer = await club.do(ANN, "vacation", days=5)
    assert answer.ephemeral
    assert "ann is on vacation" in board.content
    assert f"<t:{round(club.wall + 6 * DAY)}:R>" in board.content
    await club.restart()
    shown = await club.do(ANN, "vacation")
    assert labels(shown) == ["End vacation"]
    assert "**20** of 21" in (await club.tap(ANN, shown, "End")).content
    assert "vacation" not in club.newest.content
    await club.wait(23 * HOUR)
    assert is_error(await club.do(ANN, "vacation", days=5), "game #1")


async def test_going_away_takes_the_points_that_wait(club):
    lobby = await club.do(MOD, "tournament create", name="League", format="round-robin", clock="1d")
    for player in (ANN, BOB):
        await club.tap(player, lobby, "Join")
    await club.do(MOD, "tournament start")
    await club.wait(DAY)
    await club.do(BOB, "vacation", days=5)
    assert club.sql("SELECT result FROM tournament_pairings") == [("-+",)]
