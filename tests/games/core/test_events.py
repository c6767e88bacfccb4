"""One feature hears what another did, inside the same transaction."""

import pytest

from games.bridge.store import BridgeEnded
from games.chess.game import GameEnded
from games.core.caller import Ref
from games.core.events import ChannelClosed, PersonLeaving, ServerAbsent
from games.core.play_time import DAY
from storage.threads import Thread
from tests.games.table import ANN, BOB, FOOLS_MATE, GUILD, HERE, THREAD, by


async def _agree_a_draw(table, game):
    for player in (ANN, BOB):
        await table.services.offers.draw(by(player))


ENDINGS = {
    "checkmate": lambda table, game: table.play(game, "g4 Qh4"),
    "resignation": lambda table, game: table.services.offers.resign(by(ANN), Ref(game.row.id)),
    "agreement": _agree_a_draw,
    "time": lambda table, game: table.wait(DAY),
    "forgotten": lambda table, game: table.services.privacy.forget(ANN),
}


@pytest.mark.parametrize("ending", ENDINGS)
async def test_every_ending_is_heard_once_with_its_ratings(table, ending):
    game, heard = await table.duel("f3 e5", clock="3+0", rated=True), table.hear(GameEnded)
    await ENDINGS[ending](table, game)
    await table.settle()
    await table.wait(DAY)
    ((ended,),) = heard
    assert (ended.row.id, ended.row.reason) == (game.row.id, ending.replace("forgotten", "resignation"))
    assert {it.user_id for it in ended.rating_changes} == {ANN, BOB}


async def test_a_finished_game_that_is_saved_again_is_not_heard_again(table):
    heard = table.hear(GameEnded)
    game = await table.duel(FOOLS_MATE)
    await table.services.records.restyle(by(ANN), Ref(game.row.id), "symbols", None)
    assert ((await table.game(game)).row.style, len(heard)) == ("symbols", 1)


async def test_a_handler_that_raises_undoes_the_move_the_rating_and_the_letter(table):
    game = await table.duel("f3 e5 g4", rated=True)
    table.services.events.on(GameEnded, lambda tx, event: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        await table.services.playing.move(by(BOB), "Qh4")
    assert (await table.game(game)).row == game.row
    assert table.sql("SELECT * FROM ratings") == table.sql("SELECT * FROM letters") == []


async def test_a_leaving_person_is_heard_while_their_data_is_still_there(table):
    await table.duel(FOOLS_MATE, rated=True)
    seen = []
    query = "SELECT count(*) FROM ratings WHERE user_id = ?"
    table.services.events.on(PersonLeaving, lambda tx, it: seen.extend(tx.execute(query, it).fetchall()))
    await table.services.privacy.forget(ANN)
    assert (seen, table.sql(query, ANN)) == ([(1,)], [(0,)])


async def test_a_deleted_channel_closes_its_threads_first(table):
    await table.services.places.note_thread(Thread(THREAD.channel_id, HERE.channel_id, GUILD))
    await table.restart()
    heard = table.hear(ChannelClosed)
    await table.services.places.close(HERE.channel_id)
    closed = ChannelClosed(HERE.channel_id, parent_is_open=True)
    assert heard == [ChannelClosed(THREAD.channel_id), closed]


async def test_leaving_a_server_is_heard_also_when_it_happened_while_the_bot_was_off(table):
    heard, servers = table.hear(ServerAbsent), table.services.servers
    await servers.reconcile([1, 2, 3])
    await servers.left(1)
    assert heard == [ServerAbsent(1)]
    await servers.reconcile([3])
    assert set(heard) == {ServerAbsent(1), ServerAbsent(2)}


async def test_a_bridge_is_heard_to_end(table):
    heard, bridges = table.hear(BridgeEnded), table.services.bridges
    started = await bridges.start(by(ANN), "3")
    for letter in started.bridge.row.path:
        assert not heard
        await bridges.move(by(ANN), letter)
    assert [it.bridge.crossed for it in heard] == [True]
