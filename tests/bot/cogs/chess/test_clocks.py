import re

from games.core.play_time import DAY, HOUR
from tests.bot.club import ANN, BOB, CAT, is_error, pinged


def seconds_left(club, message):
    return int(re.search(r"runs out <t:(\d+):R>", message.content)[1]) - club.wall


async def test_clocks_start_once_both_have_moved_and_add_the_increment(club):
    await club.duel(clock="3+2")
    await club.wait(600)
    await club.play("e4")
    await club.wait(600)
    assert seconds_left(club, await club.play("e5", BOB)) == 180
    await club.wait(50)
    assert "White 2:12 · Black 3:00" in (await club.play("Nf3")).content


async def test_the_flag_falls_by_itself(club):
    await club.duel("e4 e5", clock="3+0")
    await club.wait(179)
    assert "Time ran out" not in club.newest.content
    await club.wait(1)
    assert "Time ran out. Black wins." in club.newest.content


async def test_a_move_after_the_deadline_is_refused_even_before_the_flag_is_seen(club):
    await club.duel("e4 e5", clock="3+0")
    club.serves_deadlines = False
    await club.wait(180)
    for command, options in (("move", {"move": "Nf3"}), ("draw", {}), ("end", {})):
        assert is_error(await club.do(ANN, f"chess {command}", **options), "Time has run out")


async def test_a_fallen_flag_draws_if_the_other_side_cannot_mate(club):
    await club.duel("Qb2+ Kg8", clock="3+0", fen="7k/8/8/8/8/8/8/KQ6 w - - 0 1")
    await club.wait(180)
    assert "cannot mate. The game is drawn." in club.newest.content


async def test_downtime_counts_against_nobody(club):
    await club.duel("e4 e5", clock="3+0")
    await club.wait(100)
    await club.restart(down=30 * DAY)
    assert seconds_left(club, await club.do(CAT, "chess board")) == 80
    await club.wait(80)
    assert "Time ran out" in club.newest.content


async def test_time_put_away_counts_against_nobody(club):
    await club.duel("e4 e5", clock="3+0")
    await club.wait(100)
    await club.tap(BOB, await club.do(ANN, "chess end"), "Accept")
    await club.wait(DAY)
    await club.tap(ANN, await club.do(BOB, "chess resume"), "Accept")
    assert seconds_left(club, club.newest) == 80


async def test_a_per_move_clock_reminds_once_and_refills(club):
    await club.duel("e4 e5", clock="12h")
    posted = len(club.public())
    await club.wait(9 * HOUR)
    assert "reminder" in club.newest.content
    assert pinged(club.newest) == [ANN.id]
    await club.restart()
    await club.wait(2 * HOUR)
    assert len(club.public()) == posted + 1
    assert seconds_left(club, await club.play("Nf3 Nc6", ANN, BOB)) == 12 * HOUR


async def test_either_may_abort_until_both_have_moved(club):
    board = await club.duel("e4", clock="10+5", rated=True)
    assert is_error(await club.tap(CAT, board, "Abort"), "players")
    assert "no result" in (await club.tap(ANN, board, "Abort")).content
    await club.duel("e4 e5", clock="10+5")
    assert is_error(await club.do(ANN, "chess abort"), "Both sides have moved")
    assert club.sql("SELECT * FROM ratings") == []


async def test_an_unstarted_game_expires(club):
    await club.duel("e4", clock="10+5")
    await club.wait(15 * 60)
    assert "aborted" in club.newest.content
    assert "No finished games" in (await club.do(ANN, "stats")).content
