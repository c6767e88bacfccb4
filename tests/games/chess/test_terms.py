"""What a game allows, and how one ends before both sides have moved."""

from dataclasses import fields

import chess
import pytest

from games.chess.game import Offered
from games.chess.play.offers import NoUndoHere
from games.chess.terms import Conditions, NotInThisGame, Terms, imported_side
from games.core.caller import Ref
from games.core.play_time import DAY, MINUTE
from storage.threads import Thread
from tests.games.table import ANN, BOB, FOOLS_MATE, GUILD, THREAD, by

STRICT = {"abort": False, "no_show": "forfeit"}
ACTS = {
    "undo": ("e4 e5", lambda services, game: services.offers.undo(by(BOB))),
    "draw": ("e4 e5", lambda services, game: services.offers.draw(by(BOB))),
    "abort": ("e4", lambda services, game: services.offers.abort(by(BOB))),
    "put_away": ("e4 e5", lambda services, game: services.offers.end(by(BOB))),
    "rematch": (FOOLS_MATE, lambda services, game: services.starting.rematch(by(BOB), game.row.id)),
}


def test_every_condition_is_a_term_and_is_tested_here():
    others = {"no_show", "grace_seconds", "finds_place", "own_side"}
    assert ACTS.keys() | others == Conditions.__annotations__.keys()
    assert Conditions.__annotations__.keys() <= {it.name for it in fields(Terms)}


@pytest.mark.parametrize("denied", ACTS)
async def test_a_denied_act_is_refused_also_after_a_restart(table, denied):
    moves, act = ACTS[denied]
    game = await table.play(await table.seat(conditions={denied: False}), moves)
    await table.restart()
    with pytest.raises(NotInThisGame) as refusal:
        await act(table.services, game)
    assert refusal.value.act == denied.replace("_", "-")
    assert (await table.game(game)).row == game.row


@pytest.mark.parametrize("allowed", ACTS)
async def test_denying_all_the_others_leaves_an_act_allowed(table, allowed):
    moves, act = ACTS[allowed]
    game = await table.play(await table.seat(conditions={it: False for it in ACTS if it != allowed}), moves)
    news = await act(table.services, game)
    assert isinstance(news, Offered) or news.game.row != game.row


@pytest.mark.parametrize(("said", "side"), [("white", chess.WHITE), ("black", chess.BLACK), (None, None)])
async def test_ones_own_side_is_kept_across_a_restart(table, said, side):
    game = await table.seat(conditions={"own_side": said})
    await table.restart()
    assert imported_side((await table.game(game)).row) is side


async def test_no_condition_gives_a_rated_game_an_undo(table):
    await table.play(await table.seat(conditions={"undo": True}, rated=True), "e4 e5")
    with pytest.raises((NotInThisGame, NoUndoHere)):
        await table.services.offers.undo(by(BOB))


async def walk_out(table, game, how):
    """Black does, after White's first move."""
    await table.play(game, "e4")
    if how == "no-show":
        await table.wait(15 * MINUTE)
    else:
        act = table.services.offers.abort if how == "abort" else table.services.offers.resign
        await act(by(BOB), Ref(game.row.id))
    await table.restart()
    return (await table.game(game)).row


@pytest.mark.parametrize("how", ["abort", "resignation", "no-show"])
async def test_the_three_walkouts_are_told_apart_and_have_no_result(table, how):
    row = await walk_out(table, await table.duel(clock="3+0", rated=True), how)
    assert (row.result, row.reason, row.walkout, row.walkout_side) == ("*", "aborted", how, chess.BLACK)
    assert table.sql("SELECT * FROM ratings") == []


@pytest.mark.parametrize("how", ["resignation", "no-show"])
async def test_where_nobody_may_abort_a_walkout_is_an_unrated_forfeit(table, how):
    row = await walk_out(table, await table.seat(conditions=STRICT, clock="3+0", rated=True), how)
    assert (row.result, row.reason, row.walkout, row.walkout_side) == ("1-0", "forfeit", how, chess.BLACK)
    assert (table.sql("SELECT * FROM ratings"), table.news()[-1].game.row.reason) == ([], "forfeit")


async def test_a_grace_of_its_own_replaces_the_wait_for_a_first_move(table):
    game = await table.seat(conditions=STRICT | {"grace_seconds": 60}, clock="3+0")
    await table.wait(59)
    assert (await table.game(game)).row.state == "live"
    await table.wait(5)
    assert (await table.game(game)).row.result == "0-1"


@pytest.mark.parametrize(("finds_place", "state"), [(True, "live"), (False, "away")])
async def test_a_game_that_loses_its_thread_moves_only_if_it_may(table, finds_place, state):
    await table.services.places.note_thread(Thread(THREAD.channel_id, THREAD.parent_id, GUILD))
    game = await table.seat(conditions={"finds_place": finds_place}, at=THREAD)
    await table.services.places.close(THREAD.channel_id)
    await table.settle()
    assert (await table.game(game)).row.state == state


async def test_white_forfeits_by_never_moving(table):
    game = await table.seat(conditions=STRICT, clock="3+0")
    await table.wait(15 * MINUTE)
    assert (await table.game(game)).row.result == "0-1"


async def test_a_game_that_waits_for_its_first_move_waits_for_ever(table):
    game = await table.seat(conditions={"no_show": "wait"}, clock="3+0")
    await table.wait(100 * DAY)
    assert (await table.play(game, "e4")).row.state == "live"


async def test_once_both_have_moved_a_resignation_is_a_rated_loss(table):
    game = await table.play(await table.seat(conditions=STRICT, rated=True), "e4 e5")
    over = await table.do(table.services.offers.resign(by(ANN), Ref(game.row.id)))
    assert (over.row.reason, over.row.walkout, len(over.rating_changes)) == ("resignation", None, 2)
