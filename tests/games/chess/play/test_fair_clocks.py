import pytest

from games.chess.store import TimeIsUp
from games.core.play_time import HOUR
from tests.games.table import ANN, by


def sent(table, seconds_ago):
    return by(ANN)._replace(sent_at=table.services.time.now() - seconds_ago)


async def test_a_player_is_charged_until_discord_received_the_move(table):
    await table.duel("e4 e5", clock="1+0")
    await table.wait(10)
    assert (await table.do(table.services.playing.move(sent(table, 2.5), "Nf3"))).row.white_left == 52.5


async def test_a_move_sent_in_time_stands_although_it_arrives_late(table):
    await table.duel("e4 e5", clock="1+0")
    await table.wait(59)
    table.wall += 2
    with pytest.raises(TimeIsUp):
        await table.services.playing.move(sent(table, 0.5), "Nf3")
    assert (await table.do(table.services.playing.move(sent(table, 1.5), "Nf3"))).row.white_left == 0.5


@pytest.mark.parametrize(("clock", "quiet"), [("1+30", 45), ("10+30", 540), ("60+30", 3480)])
async def test_each_player_is_warned_once_when_time_is_low(table, clock, quiet):
    def warned():
        return [it.game.turn for it in table.news() if it.event == "reminder"]

    game = await table.duel("e4 e5", clock=clock)
    await table.wait(quiet - 1)
    assert warned() == []
    await table.wait(1)
    await table.play(game, "Nf3")
    await table.wait(quiet)
    await table.play(game, "Nc6")
    await table.restart()
    await table.wait(40)
    assert warned() == [True, False]


async def test_under_a_daily_clock_each_first_move_has_its_reminder(table):
    def reminded():
        return [it.game.turn for it in table.news() if it.event == "reminder"]

    game = await table.duel("", clock="1d")
    await table.wait(18 * HOUR - 1)
    assert reminded() == []
    await table.wait(1)
    await table.play(game, "e4")
    await table.wait(18 * HOUR)
    assert reminded() == [True, False]
