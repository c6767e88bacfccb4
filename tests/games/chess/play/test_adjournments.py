import pytest

from games.chess.game import Offered
from games.core.play_time import DAY
from tests.games.moderation.club_history import as_format_1, standing
from tests.games.table import ANN, BOB, HERE, THERE, by


async def put_away(table, **setup):
    game = await table.duel("e4 e5", **setup)
    for player in (ANN, BOB):
        await table.do(table.services.offers.end(by(player)))
    return game


async def test_after_a_week_either_player_resumes_a_rated_game_alone(table):
    game = await put_away(table, rated=True, clock="3+0")
    await table.wait(7 * DAY - 1)
    assert isinstance(await table.services.offers.resume(by(BOB), None), Offered)
    await table.wait(1)
    assert table.news()[-1].game.row.stranded
    assert (await table.do(table.services.offers.resume(by(BOB), None))).row.state == "live"
    await table.wait(2 * DAY)
    assert (await table.game(game)).row.reason == "time"
    assert table.sql("SELECT * FROM deadlines") == []


@pytest.mark.parametrize(("askers", "result"), [((), "*"), ((BOB,), "0-1"), ((ANN,), "1-0")])
async def test_two_weeks_later_it_ends_for_whoever_asked_to_go_on(table, askers, result):
    game = await put_away(table, rated=True)
    for asker in askers:
        await table.do(table.services.offers.resume(by(asker), None))
    await table.wait(7 * DAY)
    await table.restart(down=30 * DAY)
    await table.wait(14 * DAY - 1)
    assert (await table.game(game)).row.state == "away"
    await table.wait(1)
    assert (table.news()[-1].game.row.result, bool(standing(table))) == (result, bool(askers))


async def test_a_rated_game_that_lost_its_channel_or_cannot_be_reached_ends_too(table):
    lost, unreachable = await table.duel("e4 e5", rated=True), await table.duel("e4 e5", at=THERE, rated=True)
    await table.services.places.close(HERE.channel_id)
    table.forbidden.add(THERE.channel_id)
    table.failing.add(THERE.channel_id)
    await table.play(unreachable, "Nf3")  # its board is refused
    await table.wait(14 * DAY)
    assert [(await table.game(it)).row.reason for it in (lost, unreachable)] == ["abandoned"] * 2


async def test_an_unrated_game_waits_for_ever(table):
    game = await put_away(table)
    await table.wait(400 * DAY)
    assert (await table.game(game)).row.state == "away"
    assert not (await table.game(game)).row.stranded


async def test_a_game_put_away_under_format_1_gets_its_week(table):
    await put_away(table, rated=True)
    as_format_1(table)
    await table.restart()
    assert table.sql("SELECT kind, due FROM deadlines") == [("chess-adjourned", table.wall + 7 * DAY)]
