import pytest

from games.core.caller import Place
from games.core.limits import PER_HOUR, LimitReached
from games.core.play_time import DAY, HOUR, MINUTE
from games.core.refusal import NeedsServer, Refusal, StaleButton
from games.puzzles import racing as refusals
from games.puzzles.race import MOST_RACERS, SECONDS
from storage.puzzles import PUZZLES
from tests.games.table import ANN, BOB, CAT, HERE, THERE, by


def racing(table):
    return table.services.puzzles.racing


async def rush(table, user=ANN):
    run = (await racing(table).rush(by(user))).run
    await racing(table).shown(run)
    return run


async def race(table, *users):
    race_id = (await racing(table).race(by(users[0]))).race.row.id
    for user in users[1:]:
        await racing(table).join(by(user), race_id)
    await racing(table).begin(by(users[0]), race_id)
    await table.settle()
    return [(await racing(table).play(by(user), race_id)).run for user in users]


async def solve(table, run, count=1):
    for _ in range(count):
        for move in run.remaining[::2]:
            run = (await racing(table).move(by(run.row.user_id), move, run.ref)).run
    return run


def wrong_move(run):
    board = run.line.board
    return next(
        it.uci() for it in board.legal_moves if it.uci() != run.remaining[0] and not board.gives_check(it)
    )


async def miss(table, run, count=1):
    for _ in range(count):
        run = (await racing(table).move(by(run.row.user_id), wrong_move(run), run.ref)).run
    return run


def records(table):
    return table.sql("SELECT * FROM puzzle_records ORDER BY user_id")


async def test_a_rush_climbs_through_different_puzzles_and_spares_the_daily_one(table):
    daily = (await table.services.puzzles.daily(by(BOB))).attempt.puzzle
    for _ in range(5):
        run = await rush(table)
        ids = [int(it) for it in run.race.row.puzzle_ids.split()]
        assert len(set(ids) - {daily.id}) == 60
        await racing(table).stop(by(ANN), run.row.id)
    ratings = await table.read(lambda tx: [PUZZLES.get(tx, it).rating for it in ids])
    assert max(ratings[:10]) < min(ratings[20:30]) <= max(ratings[20:30]) < min(ratings[45:])


async def test_the_third_miss_ends_a_rush_and_only_a_higher_score_is_a_record(table):
    run = await miss(table, await solve(table, await rush(table), 2), 2)
    assert run.row.open
    run = await miss(table, run)
    assert (run.row.open, run.row.solved, run.row.is_best) == (False, 2, True)
    run = await miss(table, await solve(table, await rush(table), 2), 3)
    assert not run.row.is_best
    assert [tuple(it) for it in run.leaders] == records(table) == [(ANN, 2, 2, 0, 0)]
    assert table.sql("SELECT * FROM solvers") == table.news() == []


async def test_solving_every_puzzle_ends_a_rush(table):
    run = await solve(table, await rush(table), 60)
    assert (run.row.open, run.record.best_rush) == (False, 60)


async def test_the_clock_starts_when_shown_and_stands_still_while_the_bot_is_down(table):
    run = (await racing(table).rush(by(ANN))).run
    await table.wait(MINUTE)
    await racing(table).shown(run)
    await table.wait(SECONDS - 10)
    await table.restart(down=HOUR)
    run = await solve(table, (await racing(table).rush(by(ANN))).run)
    table.wall += 9  # before the deadline is served
    await table.wait(2)
    late = await racing(table).move(by(ANN), run.remaining[0], run.ref)
    assert (late.event, late.run.row.open) == ("shown", False)
    assert records(table) == [(ANN, 1, 1, 0, 0)]
    await table.wait(DAY)
    assert table.sql("SELECT * FROM puzzle_races") == table.sql("SELECT * FROM puzzle_runs") == []


async def test_a_rush_that_was_never_shown_does_not_count(table):
    await racing(table).rush(by(ANN))
    await table.wait(HOUR)
    assert (await racing(table).running(by(ANN)), records(table)) == (None, [])


async def test_an_illegal_stale_or_foreign_move_is_no_miss(table):
    first = await rush(table)
    run = await solve(table, first)
    for user, text, ref, refusal in (
        (ANN, "zz", run.ref, Refusal),
        (ANN, wrong_move(run), first.ref, StaleButton),
        (BOB, wrong_move(run), run.ref, refusals.NoPuzzleRun),
    ):
        with pytest.raises(refusal):
            await racing(table).move(by(user), text, ref)
    assert (await racing(table).running(by(ANN))).row == run.row


async def test_rushes_are_limited(table):
    for _ in range(PER_HOUR["puzzle-rush"]):
        table.services.limits.spend(ANN, "puzzle-rush")
    with pytest.raises(LimitReached):
        await rush(table)


async def test_a_race_ranks_by_solved_then_misses_then_time_and_is_told_once(table):
    ann, bob, cat = await race(table, ANN, BOB, CAT)
    assert ann.puzzle == bob.puzzle == cat.puzzle
    missed = await racing(table).move(by(ANN), wrong_move(ann), ann.ref)
    assert (missed.event, missed.answer) == ("wrong", "")
    for run in missed.run, cat, bob:
        await solve(table, run, 2)
        await table.wait(5)
    await table.restart()
    await table.wait(SECONDS)
    await table.restart()
    (result,) = [it.race for it in table.news() if it.event == "finished"]
    assert [run.user_id for run in result.standings] == [CAT, BOB, ANN]
    assert records(table) == [(ANN, 0, 0, 1, 0), (BOB, 0, 0, 1, 0), (CAT, 0, 0, 1, 1)]


async def test_a_race_ends_with_its_last_runner_and_takes_latecomers(table):
    (ann,) = await race(table, ANN)
    bob = await solve(table, (await racing(table).play(by(BOB), ann.race.row.id)).run)
    await miss(table, ann, 3)
    assert not (await racing(table).play(by(ANN), ann.race.row.id)).run.row.open
    await racing(table).stop(by(BOB), bob.row.id)
    await table.settle()
    assert table.news()[-1].race.winner.user_id == BOB


async def test_a_races_clock_waits_until_its_start_is_delivered(table):
    race_id = (await racing(table).race(by(ANN))).race.row.id
    table.failing.add(HERE.channel_id)
    await racing(table).begin(by(ANN), race_id)
    await table.settle()
    await table.wait(2 * SECONDS)
    table.failing.clear()
    await table.wait(1)
    assert (await racing(table).running(by(ANN))).race.row.expires == table.services.time.now() + SECONDS


async def test_the_lobbys_rules(table):
    service = racing(table)
    with pytest.raises(NeedsServer):
        await service.race(by(ANN, Place(0, 5)))
    race_id = (await service.race(by(ANN))).race.row.id
    assert (await service.race(by(BOB))).race.row.id == race_id
    for user in range(100, 99 + MOST_RACERS):
        await service.join(by(user), race_id)
    for call, refusal in (
        (service.join(by(BOB), race_id), refusals.PuzzleRaceIsFull),
        (service.join(by(BOB, THERE), race_id), refusals.PuzzleRaceIsOver),
        (service.leave(by(BOB), race_id), refusals.NotInPuzzleRace),
        (service.begin(by(100), race_id), refusals.PuzzleRaceHostOnly),
        (service.play(by(100), race_id), refusals.NoPuzzleRun),
        (service.rush(by(100)), refusals.PuzzleRunIsOpen),
        (service.race(by(100, THERE)), refusals.PuzzleRunIsOpen),
    ):
        with pytest.raises(refusal):
            await call
    await service.leave(by(ANN), race_id)
    await service.begin(by(100), race_id)
    with pytest.raises(refusals.PuzzleRaceHasStarted):
        await service.begin(by(100), race_id)


async def test_a_lobby_that_nobody_starts_lets_its_people_go(table):
    await racing(table).race(by(ANN))
    await table.settle()
    await table.wait(15 * MINUTE)
    assert [it.event for it in table.news()] == ["cancelled"]
    assert (await rush(table)).row.open


async def test_a_race_whose_channel_is_gone_ends_uncounted(table):
    await race(table, ANN, BOB)
    await table.services.places.close(HERE.channel_id)
    await table.wait(HOUR)
    assert await racing(table).running(by(ANN)) is None
    assert records(table) == table.news() == []


async def test_forgetting_takes_a_person_out_of_races_and_records(table):
    await miss(table, await solve(table, await rush(table)), 3)
    ann, _ = await race(table, ANN, BOB)
    await solve(table, ann)
    exported = await table.services.privacy.export(ANN)
    assert (len(exported["puzzle_runs"]), exported["puzzle_records"][0]["best_rush"]) == (2, 1)
    await table.services.privacy.forget(ANN)
    await table.wait(SECONDS)
    assert [run.user_id for run in table.news()[-1].race.runs] == [BOB]
    assert (records(table), table.sql("SELECT mode FROM puzzle_races")) == ([], [("race",)])
