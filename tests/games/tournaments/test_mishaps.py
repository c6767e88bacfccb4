"""Each way in which an event could stall."""

import pytest

from games.tournaments import entries
from games.tournaments.boards import NoThread
from games.tournaments.tournament import Absence, Call, Closing, Overview
from tests.games.table import GUILD, HERE, THERE, by

GRACE = 300  # under the usual clock


async def test_black_who_does_not_show_forfeits_unrated_and_is_paused_until_back(hall):
    await hall.open(4, rated=True)
    first, second = await hall.boards()
    await hall.finish(second)
    await hall.play(first, "e4")
    await hall.wait(GRACE)
    assert await hall.results() == ["+-", "1-0"]
    assert await hall.statuses() == ["active", "active", "paused", "active"]
    assert hall.sql("SELECT DISTINCT game_id FROM rating_changes") == [(second.row.id,)]
    await hall.wait(60)
    assert len(await hall.boards()) == 1
    assert (await hall.entries.join(by(3, first.place))).outcome == "back"
    await hall.finish_round()
    await hall.wait(60)
    assert len(await hall.boards()) == 2


@pytest.mark.parametrize(("claims", "result", "black"), [(True, "-+", "active"), (False, "--", "paused")])
async def test_when_white_does_not_show_black_is_asked(hall, claims, result, black):
    await hall.open(2)
    (game,) = await hall.boards()
    await hall.wait(GRACE)
    assert hall.told(Absence)[0].pairing.claimable
    await hall.wait(59)
    if claims:
        assert (await hall.entries.join(by(2))).outcome == "claimed"
    await hall.wait(1)
    assert (await hall.results(), await hall.statuses()) == ([result], ["paused", black])
    assert (await hall.game(game)).row.result == ("0-1" if claims else "*")
    assert [it.medal for it in (await hall.now()).field] == [None, None]


async def test_black_is_not_hurried_before_the_question_arrives(hall):
    await hall.open(2)
    hall.failing.add(hall.threads[0].channel_id)
    await hall.wait(GRACE)
    await hall.wait(600)
    assert await hall.results() == [None]
    await hall.services.places.close(hall.threads[0].channel_id)
    assert await hall.results() == ["-+"]


@pytest.mark.parametrize("format_", ["swiss", "round-robin", "knockout", "arena"])
async def test_an_event_that_nobody_attends_ends(hall, format_):
    await hall.open(5, format=format_)
    for _ in range(20):
        await hall.wait(GRACE)
    over = await hall.now()
    assert (over.row.state, len(hall.told(Closing))) == ("over", 1)
    assert not any(it.medal for it in over.field)


async def test_an_arena_waits_a_minute_for_a_first_move(hall):
    await hall.open(2, format="arena")
    (game,) = await hall.boards()
    assert game.deadline == hall.services.time.now() + 60


async def test_boards_wait_uncharged_for_rationed_threads_and_take_the_first_that_is_free(hall):
    hall.ration = 1
    await hall.open(6, clock="30+0")
    assert hall.told(Overview)[-1].tournament.row.hindrance == "rationed"
    await hall.wait(200)
    await hall.finish_round()
    (second,) = await hall.boards()
    assert (second.place, second.deadline) == (hall.threads[0], hall.services.time.now() + 600)
    hall.ration = 2
    await hall.wait(100)
    assert len(await hall.boards()) == 2
    assert (await hall.now()).row.hindrance is None


async def test_with_no_thread_at_all_boards_take_turns_in_the_channel(hall):
    hall.ration, hall.no_thread = 0, NoThread("refused", 60)
    await hall.open(4, format="knockout")
    assert [it.place for it in await hall.boards()] == [HERE]
    assert (await hall.play_out()).field[0].medal == 1


async def test_a_thread_that_someone_else_plays_in_is_passed_over(hall):
    await hall.open(2, format="double-round-robin")
    await hall.finish_round()
    await hall.duel(white=8, black=9, at=hall.threads[0])
    await hall.wait(60)
    assert [it.place for it in await hall.boards()] == [hall.threads[1]]


@pytest.mark.parametrize("deleted", [True, False])
async def test_a_game_whose_thread_closes_moves_with_its_clock_stopped(hall, deleted):
    await hall.open(2)
    game = await hall.play((await hall.boards())[0], "e4 e5")
    hall.ration = 1
    await hall.services.places.close(game.row.channel_id, deleted=deleted)
    await hall.settle()
    hall.ration = 2
    await hall.wait(3000)
    (moved,) = await hall.boards()
    assert (moved.row.id, moved.place, moved.row.plies) == (game.row.id, hall.threads[1], 2)
    assert moved.deadline == hall.services.time.now() + 600
    assert len(hall.told(Call)) == 2


async def test_resuming_alone_does_not_hold_the_round_for_a_day(hall):
    await hall.open(2)
    game = await hall.play((await hall.boards())[0], "e4 e5")
    hall.ration = 1
    await hall.services.places.close(game.row.channel_id)
    await hall.do(hall.services.offers.resume(by(2, THERE), game.row.id))
    await hall.wait(GRACE + 600)
    assert await hall.results() == ["0-1"]


async def test_a_refused_thread_forfeits_nobody_and_recovers(hall):
    hall.forbidden.add(500)
    await hall.open(2)
    await hall.wait(3000)
    assert await hall.results() == [None]
    assert hall.told(Overview)[-1].tournament.row.hindrance == "unreachable"
    hall.forbidden.clear()
    await hall.wait(60)
    await hall.wait(60)
    assert hall.told(Overview)[-1].tournament.row.hindrance is None
    assert (await hall.play_out()).field[0].medal == 1


async def test_a_damaged_game_is_begun_again(hall):
    await hall.open(2)
    game = await hall.play((await hall.boards())[0], "e4 e5")
    hall.sql("UPDATE chess_log SET move = 'a1a8'")
    await hall.restart()
    assert await hall.game(game) is None
    await hall.wait(60)
    assert [it.row.plies for it in await hall.boards()] == [0]


async def test_losing_the_channel_cancels(hall):
    await hall.open(4, rated=True, starts="in 1h", weekly=True)
    await hall.play((await hall.boards())[0], "e4 e5")
    await hall.services.places.close(HERE.channel_id)
    assert hall.sql("SELECT * FROM letters") == []
    assert hall.sql("SELECT state FROM tournaments") == [("cancelled",)]
    assert hall.sql("SELECT DISTINCT state, result FROM chess_games") == [("over", "*")]
    assert hall.sql("SELECT * FROM ratings") == []


async def test_a_server_that_is_erased_leaves_no_event(hall):
    await hall.open(4)
    await hall.services.servers.reconcile([])
    await hall.services.servers.left(GUILD)
    await hall.wait(31 * 86400)
    for table in ("tournaments", "tournament_entrants", "tournament_pairings", "tournament_threads"):
        assert hall.sql(f"SELECT * FROM {table}") == []


@pytest.mark.parametrize("format_", ["swiss", "round-robin", "knockout"])
async def test_people_who_are_forgotten_leave_their_results_and_no_id(hall, format_):
    people = 770001, 770002
    await hall.open(3, start=False, format=format_)
    for person in people:
        await hall.entries.join(by(person))
    await hall.organising.start(by(999))
    await hall.finish_round()
    await hall.wait(60)
    assert len((await hall.services.privacy.export(people[0]))["tournament_entrants"]) == 1
    for person in (*people, 999):
        await hall.services.privacy.forget(person)
    over = await hall.play_out()
    assert (over.row.state, over.row.organiser_id, len(over.standings)) == ("over", -1, 5)
    for (table,) in hall.sql("SELECT name FROM sqlite_master WHERE type = 'table'"):
        assert not {value for row in hall.sql(f"SELECT * FROM {table}") for value in row} & set(people)
    for kind in ("trf", "pgn", "csv"):
        assert b"Player 5" in await hall.services.tournaments.exports.write(over, kind, {}, 1)


async def test_a_loser_cannot_come_back_into_a_knockout(hall):
    await hall.open(4, format="knockout")
    await hall.finish_round()
    with pytest.raises(entries.KnockedOut):
        await hall.entries.join(by(4))


async def test_a_restart_before_each_piece_of_work_pairs_nothing_twice(hall):
    await hall.open(4, start=False)
    await hall.organising.start(by(999))
    for _ in range(3):
        await hall.restart(down=30)
        await hall.finish_round()
        await hall.restart(down=600)
        assert not await hall.boards()
        await hall.wait(60)
    assert (len(await hall.pairings()), len(hall.told(Call)), len(hall.threads)) == (6, 6, 2)
