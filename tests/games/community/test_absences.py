"""Being out of a server changes nothing for good until 30 days of play time have run."""

import pytest

from games.core.play_time import DAY, HOUR, MINUTE
from storage.absences import unless_absent
from storage.db.schema import migrations, prepare
from tests.games.table import ANN, BOB, CAT, DAN, FOOLS_MATE, GUILD, NOON, THERE, Table, by
from tests.games.tournaments.conftest import Hall


async def away(table, seconds):
    await table.services.servers.reconcile([GUILD])
    await table.services.servers.reconcile([])
    await table.wait(seconds)
    await table.restart()
    await table.services.servers.reconcile([GUILD])
    await table.settle()


def games(table):
    return table.sql("SELECT count(*) FROM chess_games")[0][0]


@pytest.mark.parametrize(("clock", "seconds", "absence"), [("3+0", 180, 4 * MINUTE), ("1d", DAY, 29 * DAY)])
async def test_a_game_goes_on_with_its_clock_not_charged(table, clock, seconds, absence):
    game = await table.duel("e4 e5", clock=clock, rated=True)
    await table.wait(60)
    await away(table, absence)
    back = await table.game(game)
    assert (back.row.state, back.row.stranded, back.banked(True)) == ("live", False, seconds - 60)
    await table.wait(seconds - 61)
    assert (await table.play(game, "Nf3")).row.plies == 3


async def test_a_fast_game_waits_for_its_players_after_a_long_absence(table):
    game = await table.duel("e4 e5", clock="3+0", rated=True)
    await away(table, 29 * DAY)
    assert table.news()[-1].event == "put-away"
    await table.wait(13 * DAY)
    resumed = await table.do(table.services.offers.resume(by(ANN), game.row.id))
    assert (resumed.row.state, resumed.banked(True)) == ("live", 180)


async def test_whatever_was_waiting_has_as_long_to_go_as_it_had(table):
    services = table.services
    await table.duel()
    await services.puzzles.racing.race(by(CAT, THERE))
    await services.bridges.parties.open(by(DAN, THERE), None)
    await table.settle()

    def time_left():
        tables = ("chess_games", "puzzle_races", "bridges")
        now = table.services.time.now()
        return [table.sql(f"SELECT state, expires - ? FROM {it}", now) for it in tables]

    before = time_left()
    assert all(rows[0][1] > 0 for rows in before)
    await away(table, 29 * DAY)
    assert time_left() == before
    await table.wait(2 * DAY)
    assert [rows[0][0] for rows in time_left()] == ["over"] * 3


async def test_a_result_that_was_owed_is_posted_after_the_return(table):
    game = await table.duel("f3 e5 g4")
    table.failing.add(game.row.channel_id)
    await table.play(game, "Qh4")
    await table.services.servers.left(GUILD)
    table.failing.clear()
    await table.wait(29 * DAY)
    assert table.news() == []
    await table.services.servers.joined(GUILD)
    await table.settle()
    assert [it.game.row.result for it in table.news()] == ["0-1"]


async def test_a_daily_puzzle_whose_hour_fell_in_the_absence_is_posted(table):
    await table.services.servers.change(GUILD, daily_channel_id=THERE.channel_id, daily_hour=13)
    await away(table, 2 * HOUR)
    assert len(table.news(THERE)) == 1


async def test_a_weekly_tournament_loses_no_game_and_no_result_to_an_absence(tmp_path):
    async with Hall(tmp_path / "games.db") as hall:
        await hall.open(4, format="round-robin", clock="1d", starts="in 1h", weekly=True, start=False)
        for _ in range(60):
            await hall.wait(MINUTE)
        await hall.play((await hall.boards())[0], "e4 e5")
        query = "SELECT id, state, result, plies FROM chess_games"
        before = hall.sql(query)
        await hall.services.servers.left(GUILD)
        await hall.wait(29 * DAY)
        assert hall.sql("SELECT state FROM tournaments") == [("running",)]
        assert await hall.results() == [None] * 6
        await hall.services.servers.joined(GUILD)
        await hall.settle()
        assert await hall.results() == [None] * 6
        assert [it[::3] for it in hall.sql(query)] == [it[::3] for it in before]


async def test_downtime_counts_towards_no_erasure(table):
    await table.duel(FOOLS_MATE)
    await table.services.servers.left(GUILD)
    await table.wait(29 * DAY)
    await table.restart(down=100 * DAY)
    await table.services.servers.reconcile([])
    await table.wait(DAY - 1)
    assert games(table) == 1
    await table.wait(1)
    assert games(table) == 0


async def test_an_erasure_that_was_cut_short_is_finished_even_if_the_server_is_used(table):
    await table.duel(FOOLS_MATE, ANN, BOB)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("games.community.servers.erase_server", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            await table.services.servers.erase(GUILD)
    await table.restart()
    await table.services.servers.reconcile([GUILD])
    await table.wait(MINUTE)
    assert games(table) == 0
    assert table.sql("SELECT * FROM absences") == []


async def test_the_upgrade_drops_erasures_for_idleness_and_gives_a_left_server_its_whole_grace(tmp_path):
    table = Table(tmp_path / "games.db")
    prepare(table.path, migrations()[:10])
    table.sql("INSERT INTO heartbeat VALUES (1, ?, 500)", NOON)
    for guild_id, left_at in ((1, None), (2, NOON - 29 * DAY)):
        columns = "id, language, style, rules, tidy, left_at"
        table.sql(f"INSERT INTO servers ({columns}) VALUES (?, 'ko', 'letters', '', 0, ?)", guild_id, left_at)
        table.sql("INSERT INTO deadlines VALUES ('server', ?, 0, 0)", guild_id)
    table.sql("INSERT INTO visits VALUES (1, ?)", NOON - 40 * DAY)
    table.wall += 50 * DAY
    async with table:
        await table.services.servers.reconcile([])
        await table.wait(30 * DAY - 1)
        assert table.sql("SELECT id FROM servers") == [(1,), (2,)]
        await table.wait(1)
        await table.wait(400 * DAY)
        assert table.sql("SELECT id FROM servers") == [(1,)]


async def test_each_kind_of_deadline_waits_for_its_server_unless_it_ends_nothing_there(table):
    running_on = {kind for kind in table.services.scheduler._lanes if unless_absent(kind) == "true"}
    housekeeping = {"server", "scrub", "void", "rerate", "chess-guard", "daily-puzzle"}
    assert {it for it in running_on if not it.startswith("spent-")} == housekeeping
