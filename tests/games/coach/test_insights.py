import chess

from games.chess.play.corrections import VOID, correct
from games.coach import insights
from games.core.caller import Place
from storage.chess_games import GAMES
from storage.insights import OPENINGS, GameOpening
from storage.ratings import CHANGES, RatingChange
from tests.games.coach.scripted import SCHOLARS
from tests.games.table import ANN, BOB, FOOLS_MATE, GUILD, by


async def sides(table):
    overview = await table.services.insights.overview(by(ANN))
    return [overview.sides[side] for side in (chess.WHITE, chess.BLACK)]


async def test_results_by_colour_and_opening_also_for_games_from_before_the_upgrade(table, monkeypatch):
    for moves in (SCHOLARS, SCHOLARS, FOOLS_MATE):
        await table.duel(moves)
    await table.duel(SCHOLARS, white=BOB, black=ANN)
    await table.duel("e4 e5 Qh5 f5 Qxe8", rules="king-capture")
    await table.duel("d4 d5")
    expected = [
        ((3, 0, 1), [("Bishop's Opening", (2, 0, 0)), ("Barnes Opening", (0, 0, 1))]),
        ((0, 0, 1), [("Bishop's Opening", (0, 0, 1))]),
    ]
    stored = table.sql("SELECT * FROM game_openings")
    assert await sides(table) == expected
    table.sql("DELETE FROM game_openings")
    monkeypatch.setattr(insights, "_BATCH", 2)
    assert await sides(table) == expected
    assert table.sql("SELECT * FROM game_openings") == stored


async def test_a_voided_game_is_left_out_and_a_damaged_one_has_no_opening(table):
    voided, damaged = await table.duel(SCHOLARS), await table.duel(SCHOLARS)
    await table.write(lambda tx: correct(table.core, tx, voided.row.id, VOID))
    table.sql("DELETE FROM game_openings")
    table.sql("UPDATE chess_log SET move = 'e2e5' WHERE game_id = ?", damaged.row.id)
    assert await sides(table) == [((1, 0, 0), []), ((0, 0, 0), [])]


async def test_the_rating_is_this_servers_or_else_the_latest(table):
    await table.duel(SCHOLARS, rated=True)
    here = await table.services.insights.overview(by(ANN))
    in_a_dm = await table.services.insights.overview(by(ANN, Place(0, 99)))
    assert here.history[0][1] < here.history[1][1]
    assert (here.rated_here, in_a_dm.rated_here, in_a_dm.history) == (True, False, here.history)


async def test_ten_times_the_games_take_no_more_of_the_databases_steps(table, monkeypatch):
    """Half of them are the person's own."""
    played, steps, read = await table.duel(SCHOLARS), [], table.core.database.read

    def add(tx, count):
        for white, black in [(ANN, BOB), (BOB, ANN), (77, 78), (78, 77)] * (count // 4):
            row = GAMES.add(tx, played.row._replace(id=0, starter_id=white, white_id=white, black_id=black))
            OPENINGS.put(tx, GameOpening(row.id, "Bishop's Opening"))
            CHANGES.add(tx, RatingChange(row.id, white, GUILD, row.id, 1500, 1501))

    async def counted(job):
        def counting(tx):
            tx.set_progress_handler(lambda: steps.append(1), 1)
            try:
                return job(tx)
            finally:
                tx.set_progress_handler(None, 1)

        return await read(counting)

    async def cost_with(more):
        await table.write(lambda tx: add(tx, more))
        steps.clear()
        overview = await table.services.insights.overview(by(ANN))
        assert (sum(sum(it.score) for it in overview.sides.values()), len(overview.history)) == (20, 21)
        return len(steps)

    monkeypatch.setattr(insights, "LATEST_GAMES", 20)
    for name in ("read", "read_apart"):
        monkeypatch.setattr(table.core.database, name, counted)
    few, many = await cost_with(100), await cost_with(900)
    assert 0 < many <= few * 1.05
