import pytest

from games.chess.fair_play.check import PositionInPlay
from games.chess.notation.refusals import MoveRefusal
from games.chess.review.report import Report
from games.chess.store import GameNotFound
from games.coach import exercises
from games.coach.attempts import CannotJudgeMove
from games.coach.training import NoSuchExercise
from games.core.caller import Ref
from games.core.limits import PER_HOUR, LimitReached
from games.core.play_time import DAY, MINUTE
from games.core.refusal import StaleButton
from storage import personal_data
from storage.exercises import Workload
from tests.games.coach.scripted import SCHOLARS
from tests.games.table import ANN, BOB, CAT, GUILD, THERE, by

SHUFFLE = "Nf3 Nf6 Ng5 Ng4 Nh3 Nh6 Ng1 Ng8"  # past the moves that are common property


async def reviewed(table, moves=SCHOLARS):
    game = await table.duel(moves)
    await (await table.services.reviews.review(by(CAT), game.row.id)).result.task
    return game


def as_released(table):
    table.sql("UPDATE reviews SET rivals = NULL")
    table.sql(
        "INSERT INTO unharvested SELECT user_id, game_id FROM reviews, (SELECT ? AS user_id UNION SELECT ?)",
        ANN,
        BOB,
    )
    table.sql("DELETE FROM exercises")


async def test_a_slip_is_its_players_alone_whoever_asked_for_the_review(table):
    await reviewed(table)
    training = table.services.training
    exercise = await training.another(by(BOB))
    assert (exercise.row.played, exercise.row.habit) == ("g8f6", "allows-mate")
    for other in (ANN, CAT):
        assert await training.another(by(other)) == Workload(0, 0, 0, None)
        with pytest.raises(NoSuchExercise):
            await training.attempt(by(other), exercise.row.id, "g6")


async def test_it_comes_back_at_growing_intervals_until_it_is_learnt(table):
    await reviewed(table)
    for days in (1, 3, 7, 21, None):
        training = table.services.training
        exercise = await training.another(by(BOB))
        await training.attempt(by(BOB), exercise.row.id, "g6")
        await training.attempt(by(BOB), exercise.row.id, "g6")  # a second press earns nothing
        assert await training.another(by(BOB)) == (1, 0, not days, days and table.wall + days * DAY)
        await table.restart(down=(days or 0) * DAY)


@pytest.mark.parametrize(
    ("move", "verdict", "successes"),
    [("g6", "best", 2), ("Qe7", "good", 2), ("Nf6", "same", 0), ("a6", "bad", 0)],
)
async def test_any_good_move_counts_and_a_miss_starts_again(table, move, verdict, successes):
    await reviewed(table)
    training = table.services.training
    await training.attempt(by(BOB), (await training.another(by(BOB))).row.id, "g6")
    await table.wait(DAY)
    after = await training.attempt(by(BOB), None, move)
    assert (after.answer.verdict, after.row.successes) == (verdict, successes)
    assert after.row.due_at - table.wall == (3 * DAY if successes else 10 * MINUTE)


async def test_the_right_move_after_a_miss_or_the_answer_earns_nothing(table):
    await reviewed(table)
    training = table.services.training
    await training.reveal(by(BOB), (await training.another(by(BOB))).row.id)
    assert (await training.attempt(by(BOB), None, "g6")).row.successes == 0


async def test_a_move_that_cannot_be_judged_costs_nothing(table, monkeypatch):
    await reviewed(table)
    asked = await table.services.training.another(by(BOB))
    table.stockfish = None
    await table.restart()
    training = table.services.training
    monkeypatch.setitem(PER_HOUR, "try", 1)
    for move, refusal in (("Ke5", MoveRefusal), ("Qe7", CannotJudgeMove), ("Qe7", LimitReached)):
        with pytest.raises(refusal):
            await training.attempt(by(BOB), None, move)
    assert (await training.show(by(BOB))).row == asked.row
    assert (await training.attempt(by(BOB), None, "g6")).row.successes == 1


async def test_skipping_goes_round_and_a_habit_can_be_practised_early(table):
    games = [(await reviewed(table)).row.id for _ in range(2)]
    training = table.services.training
    assert [(await training.another(by(BOB))).row.game_id for _ in range(4)] == games[::-1] * 2
    for _ in games:
        await training.attempt(by(BOB), (await training.another(by(BOB))).row.id, "g6")
    assert isinstance(await training.another(by(BOB)), Workload)
    early = await training.another(by(BOB), "allows-mate")
    assert (await training.attempt(by(BOB), None, "g6")).row.due_at == early.row.due_at
    assert isinstance(await training.another(by(BOB), "misses-fork"), Workload)


async def test_only_the_newest_are_kept(table, monkeypatch):
    monkeypatch.setattr(exercises, "_MOST_EACH", 1)
    await reviewed(table)
    newer = await reviewed(table)
    assert table.sql("SELECT game_id FROM exercises") == [(newer.row.id,)]


async def test_a_released_review_gives_exercises_with_no_engine_and_is_redone_keeping_progress(table):
    game = await reviewed(table)
    as_released(table)
    table.stockfish = None
    await table.restart()
    assert isinstance((await table.services.reviews.review(by(BOB), game.row.id)).result, Report)
    await table.services.training.another(by(BOB))
    learnt = await table.services.training.attempt(by(BOB), None, "g6")
    table.stockfish = "scripted"
    await table.restart()
    await (await table.services.reviews.review(by(BOB), game.row.id)).result.task
    assert table.sql("SELECT id, successes FROM exercises") == [(learnt.row.id, 1)]
    assert isinstance((await table.services.reviews.review(by(BOB), game.row.id)).result, Report)


async def test_a_position_that_has_come_up_again_in_a_duel_is_neither_asked_nor_tried(table):
    opening = f"{SHUFFLE} e4 e5 Bc4 Nc6 Qh5"
    game = await reviewed(table, f"{opening} Nf6 Qxf7")
    table.sql("DELETE FROM exercises WHERE habit != 'allows-mate'")
    training = table.services.training
    exercise = await training.another(by(BOB))
    await table.duel(opening)
    table.searched.clear()
    for use_case in (
        training.another(by(BOB)),
        training.attempt(by(BOB), exercise.row.id, "Qe7"),
        training.reveal(by(BOB), exercise.row.id),
        table.services.key_moments.attempt(by(BOB), Ref(game.row.id), False, 13, "Qe7"),
    ):
        with pytest.raises(PositionInPlay):
            await use_case
    assert table.searched == []


async def test_a_walk_needs_a_review_of_that_version_of_a_game_that_the_reader_may_see(table):
    game, key_moments = await reviewed(table), table.services.key_moments
    assert (await key_moments.begin(by(BOB), Ref(game.row.id, 7))).side is False
    assert (await key_moments.begin(by(ANN), Ref(game.row.id, 7))).side is None  # White has no moment
    with pytest.raises(GameNotFound):
        await key_moments.begin(by(CAT, THERE), Ref(game.row.id, 7))
    for ref in (Ref(game.row.id, 6), Ref((await table.duel(SCHOLARS)).row.id, 7)):
        with pytest.raises(StaleButton):
            await key_moments.begin(by(BOB), ref)


async def test_exercises_are_exported_and_erased_with_their_owner_or_server(table):
    await reviewed(table)
    assert [it["played"] for it in (await table.services.privacy.export(BOB))["exercises"]] == ["g8f6"]
    await table.services.privacy.forget(BOB)
    assert table.sql("SELECT * FROM exercises") == []
    await reviewed(table)
    assert await table.write(lambda tx: personal_data.erase_server(tx, GUILD, 100))
    assert table.sql("SELECT * FROM exercises") == table.sql("SELECT * FROM game_openings") == []
