"""A game whose place is unusable moves, or waits with its clock stopped for either player."""

import pytest

from games.chess.game import Offered
from games.chess.store import GameIsLive, GameNotFound
from games.core.caller import Place, Ref
from games.core.play_time import DAY, HOUR
from games.core.refusal import Refusal
from storage.threads import Thread
from tests.games.table import ANN, BOB, CAT, DAN, GUILD, HERE, THERE, THREAD, by


async def half_spent(table, at):
    """Ann is on move, with 90 seconds left."""
    if at.parent_id:
        await table.services.places.note_thread(Thread(at.channel_id, at.parent_id, GUILD))
    game = await table.duel("e4 e5", at=at, clock="3+0", rated=True)
    await table.wait(90)
    return game


async def close(table, place, **how):
    await table.services.places.close(place.channel_id, **how)
    await table.settle()


async def stranded(table):
    game = await half_spent(table, HERE)
    await close(table, HERE)
    return game


def time_left(table, game):
    return game.flag_falls - table.services.time.now()


@pytest.mark.parametrize("deleted", [True, False])
async def test_a_deleted_or_locked_threads_game_goes_on_in_the_parent_with_the_same_clocks(table, deleted):
    game = await half_spent(table, THREAD)
    await close(table, THREAD, deleted=deleted)
    game = await table.game(game)
    assert (game.place, time_left(table, game)) == (HERE, 90)
    assert [(it.notice.channel_id, it.news.event) for it in table.shown] == [(HERE.channel_id, "relocated")]


async def test_beside_a_busy_parent_it_gets_a_new_thread(table):
    await table.duel(white=CAT, black=DAN)
    game = await half_spent(table, THREAD)
    await close(table, THREAD)
    game = await table.game(game)
    assert game.place not in (HERE, THREAD)
    assert (game.row.parent_id, time_left(table, game)) == (HERE.channel_id, 90)


async def test_a_thread_goes_with_its_parent(table):
    game = await half_spent(table, THREAD)
    await close(table, HERE)
    await table.wait(6 * DAY)
    row = (await table.game(game)).row
    assert (row.state, row.stranded, row.white_left, table.shown) == ("away", True, 90, [])


@pytest.mark.parametrize("state", ["deleted", "locked"])
async def test_no_flag_falls_in_a_place_that_closed_unnoticed_and_the_turn_is_given_back(table, state):
    async def inspect(place):
        return state if place == THREAD else "open"

    table.services.places.inspect = inspect
    game = await half_spent(table, THREAD)
    await table.wait(90)
    game = await table.game(game)
    assert (game.place, time_left(table, game)) == (HERE, 180)


@pytest.mark.parametrize("deleted", [True, False])
async def test_a_result_that_a_thread_never_got_is_forwarded_to_its_parent(table, deleted):
    await half_spent(table, THREAD)
    table.failing.add(THREAD.channel_id)
    await table.wait(90)
    await close(table, THREAD, deleted=deleted)
    table.failing.clear()
    await table.wait(DAY)
    assert [(it.notice.channel_id, it.news.event) for it in table.shown] == [(HERE.channel_id, "ended")]


async def test_the_side_on_move_resumes_alone_with_the_time_it_had(table):
    game = await stranded(table)
    await table.restart(down=DAY)
    game = await table.do(table.services.offers.resume(by(ANN, THERE), game.row.id))
    assert (game.place, time_left(table, game)) == (THERE, 90)
    game = await table.play(game, "Nf3")
    assert time_left(table, game) == DAY + 180


async def test_the_absent_side_has_a_day_to_come_back_and_has_it_once(table):
    game = await stranded(table)
    game = await table.do(table.services.offers.resume(by(BOB, THERE), game.row.id))
    await table.wait(23 * HOUR)
    game = await table.play(game, "Nf3 Nc6")
    assert time_left(table, game) == 90


async def test_deleting_the_channel_does_not_save_a_lost_game(table):
    game = await stranded(table)
    await table.do(table.services.offers.resume(by(BOB, THERE), game.row.id))
    await table.wait(DAY + 90)
    game = await table.game(game)
    assert (game.row.result, len(game.rating_changes)) == ("0-1", 2)


@pytest.mark.parametrize(
    ("caller", "refusal"), [(by(CAT, THERE), GameNotFound), (by(ANN, Place(GUILD + 1, 99)), GameNotFound)]
)
async def test_only_its_players_resume_it_and_only_in_its_server(table, caller, refusal):
    game = await stranded(table)
    with pytest.raises(refusal):
        await table.services.offers.resume(caller, game.row.id)


async def test_an_onlooker_cannot_resume_it_where_it_was(table):
    game = await half_spent(table, HERE)
    await table.services.servers.left(GUILD)
    with pytest.raises(Refusal):
        await table.services.offers.resume(by(CAT), game.row.id)
    assert (await table.do(table.services.offers.resume(by(BOB), game.row.id))).row.state == "live"


async def test_it_is_not_resumed_on_top_of_another_game(table):
    game = await stranded(table)
    await table.duel(at=THERE, white=CAT, black=DAN)
    with pytest.raises(GameIsLive):
        await table.services.offers.resume(by(ANN, THERE), game.row.id)


async def test_a_game_put_away_by_agreement_still_needs_both_to_resume(table):
    game = await half_spent(table, THREAD)
    await close(table, THREAD)
    for player in (ANN, BOB):
        await table.services.offers.end(by(player))
    assert isinstance(await table.services.offers.resume(by(ANN), game.row.id), Offered)


async def test_a_game_that_moved_to_a_channel_closed_to_the_bot_can_be_taken_elsewhere(table):
    game = await half_spent(table, THREAD)
    table.forbidden.add(HERE.channel_id)
    await close(table, THREAD)
    await table.wait(10 * DAY)
    game = await table.do(table.services.offers.resume(by(ANN, THERE), game.row.id))
    assert (game.place, time_left(table, game)) == (THERE, 90)
    over = await table.do(table.services.offers.resign(by(ANN, THERE), Ref(game.row.id)))
    assert over.row.result == "0-1"


async def test_an_untimed_game_whose_board_arrives_after_all_is_stranded_no_longer(table):
    game = await table.duel("e4 e5", at=THREAD)
    table.forbidden.add(HERE.channel_id)
    await close(table, THREAD)
    assert (await table.game(game)).row.stranded
    table.forbidden.clear()
    await table.wait(HOUR)
    assert not (await table.game(game)).row.stranded
