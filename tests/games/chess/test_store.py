"""Whatever one save holds can be read again after a restart."""

from typing import get_type_hints

import pytest

from games.chess.review.service import NotOverYet
from games.chess.setup import Setup
from games.core.caller import Place
from games.ratings.glicko import Rating
from storage.bridges import BridgeColumns, BridgeRow
from storage.chess_games import GameColumns, GameRow
from storage.personal_data import FORGOTTEN
from tests.games.table import ANN, BOB, CAT, FOOLS_MATE, by


@pytest.mark.parametrize(
    ("steps", "standing"),
    [
        ("Nf3 Nc6", "e4 e5 Nf3 Nc6"),
        ("Nf3 Nc6 Bb5 a6 Ba4", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4"),
        ("undo c5", "e4 c5"),
        ("undo e5", "e4 e5"),
        ("undo undo d4", "d4"),
        ("undo undo d4 d5 c4", "d4 d5 c4"),
        ("Nf3 undo", "e4 e5"),
        ("Nf3 Nc6 undo undo undo d5", "e4 d5"),
    ],
)
async def test_several_moves_and_undos_in_one_save(table, steps, standing):
    old = new = await table.duel("e4 e5", clock="3+2")
    for step in steps.split():
        time = table.services.time
        new = (
            new.after_undo(1, time)
            if step == "undo"
            else new.after_move(new.line.board.parse_san(step), time)
        )
    await table.write(lambda tx: table.store.save(tx, old, new))
    await table.restart()
    game = await table.game(old)
    assert [board.san(move) for board, move in game.line.steps()] == standing.split()
    assert game.row.version == len(table.sql("SELECT * FROM chess_log"))
    moved = await table.play(game, "a3" if game.turn else "h6")
    await table.restart()
    assert (await table.game(old)).line.moves == moved.line.moves


@pytest.mark.parametrize(
    ("columns", "row", "set_elsewhere"),
    [
        (GameColumns, GameRow, "rules start_fen created_at anchor_fen anchor_ply checksum rematch_id"),
        (BridgeColumns, BridgeRow, "guild_id channel_id message_id turned_to"),
    ],
)
def test_the_keywords_of_changed_are_the_rows_fields(columns, row, set_elsewhere):
    fields = get_type_hints(row)
    for name in ("id", "starter_id", "language", *set_elsewhere.split()):
        del fields[name]
    assert get_type_hints(columns) == fields


async def test_a_rating_change_holds_all_that_is_needed_to_void_it(table):
    await table.duel(FOOLS_MATE, rated=True)
    query = "SELECT rating, deviation, volatility FROM ratings WHERE user_id = ?"
    (before,) = table.sql(query, ANN)
    game = await table.duel(FOOLS_MATE, rated=True)
    change = next(it for it in game.rating_changes if it.user_id == ANN)
    assert (change.old, change.old_deviation, change.old_volatility) == pytest.approx(before)
    assert [(change.new, change.new_deviation, change.new_volatility)] == table.sql(query, ANN)
    assert change.old_deviation < Rating().deviation


async def test_tags_do_not_make_a_game_imported(table):
    game = await table.duel("e4 e5")
    await table.write(lambda tx: table.store.save(tx, game, game.changed(tags='{"Round": "1"}')))
    with pytest.raises(NotOverYet):
        await table.services.reviews.review(by(ANN), game.row.id)


@pytest.mark.parametrize("leaving", [ANN, BOB])
async def test_outside_a_server_forgetting_one_player_leaves_the_other_their_game(table, leaving):
    game = await table.duel("e4 e5")
    table.sql("UPDATE chess_games SET guild_id = 0")
    for person in (leaving, CAT):
        await table.do(table.services.starting.start(by(person, Place(0, 100 + person)), Setup()))
    await table.services.privacy.forget(leaving)
    kept = await table.game(game)
    assert {kept.row.white_id, kept.row.black_id} == {FORGOTTEN, ANN + BOB - leaving}
    assert (kept.line.moves, kept.player(kept.winner)) == (game.line.moves, ANN + BOB - leaving)
    assert table.sql("SELECT starter_id FROM chess_games WHERE mode = 'open'") == [(CAT,)]
