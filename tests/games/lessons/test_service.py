import asyncio

import pytest

from games.chess.notation.refusals import MoveRefusal
from games.core.caller import Ref
from games.core.refusal import StaleButton
from games.lessons import service
from games.lessons.course import LESSONS
from games.lessons.service import Contents, LessonUpdate, OutOfMoves, UnknownLesson
from tests.games.table import ANN, BOB, THERE, by


def ref(update):
    return Ref(update.desk.row.id, update.desk.row.version)


async def finish(table, name):
    lessons = table.services.lessons
    update = await lessons.open(by(ANN), name)
    while not update.desk.is_done:
        if update.desk.row.solved:
            update = await lessons.next_task(by(ANN), ref(update))
        move = (await lessons.hint(by(ANN), ref(update))).event.move
        update = await lessons.move(by(ANN), ref(update), move.uci())
    return update


async def test_a_mate_is_defended_without_stockfish_and_goes_on_anywhere_after_a_restart(table):
    assert table.stockfish is None
    opened = await table.services.lessons.open(by(ANN), "rook-mate")
    moved = await table.services.lessons.move(by(ANN), ref(opened), "Kf6")
    assert len(moved.desk.line.moves) == 2
    await table.restart()
    assert (await table.services.lessons.open(by(ANN, THERE))).desk.line == moved.desk.line
    assert (await finish(table, "rook-mate")).desk.line.board.is_checkmate()


async def test_learning_goes_on_after_the_last_lesson_opened_and_then_fills_the_gaps(table):
    lessons = table.services.lessons
    await finish(table, "castling")
    assert (await lessons.open(by(ANN))).desk.lesson.name == "castling-rules"
    await table.wait(1)
    await finish(table, "first-game")
    assert (await lessons.open(by(ANN))).desk.lesson.name == "board"
    again = (await lessons.open(by(ANN), "castling")).desk.row
    assert (again.task, again.moves) == (0, "")
    assert await lessons.contents(by(ANN)) == Contents(frozenset({"castling", "first-game"}))
    assert await lessons.contents(by(BOB)) == Contents(frozenset())
    for name in LESSONS:
        await lessons.open(by(BOB), name)
    table.sql("UPDATE lesson_progress SET finished_at = 1")
    assert await lessons.open(by(BOB)) == Contents(frozenset(LESSONS))


async def test_what_is_refused_changes_nothing(table):
    lessons = table.services.lessons
    opened = await lessons.open(by(ANN))
    stored = table.sql("SELECT * FROM lesson_progress")
    assert (await lessons.move(by(ANN), ref(opened), "Ra4")).desk == opened.desk
    for refusal, call in [
        (UnknownLesson, lessons.open(by(ANN), "juggling")),
        (MoveRefusal, lessons.move(by(ANN), ref(opened), "a1b2")),
        (StaleButton, lessons.move(by(BOB), ref(opened), "Ra5")),
        (StaleButton, lessons.next_task(by(ANN), ref(opened))),
    ]:
        with pytest.raises(refusal):
            await call
    assert table.sql("SELECT * FROM lesson_progress") == stored


async def test_of_two_picks_at_once_one_is_played(table):
    opened = await table.services.lessons.open(by(ANN), "rook")
    picks = [table.services.lessons.move(by(ANN), ref(opened), it) for it in ("Rd5", "Rd6")]
    assert set(map(type, await asyncio.gather(*picks, return_exceptions=True))) == {LessonUpdate, StaleButton}


async def test_a_task_begins_again_at_the_move_limit(table, monkeypatch):
    monkeypatch.setattr(service, "MOST_MOVES", 2)
    update = opened = await table.services.lessons.open(by(ANN), "rook")
    for move in ("Rd5", "Rd6"):
        update = await table.services.lessons.move(by(ANN), ref(update), move)
    assert isinstance(update.event, OutOfMoves)
    assert update.desk.line == opened.desk.line


@pytest.mark.parametrize("change", ["task = 9", "moves = 'h1h8'", "lesson = 'withdrawn'"])
async def test_a_place_that_an_edited_course_no_longer_has_begins_again(table, change):
    opened = await table.services.lessons.open(by(ANN))
    table.sql(f"UPDATE lesson_progress SET {change}")
    with pytest.raises(StaleButton):
        await table.services.lessons.restart(by(ANN), ref(opened))
    assert (await table.services.lessons.open(by(ANN))).desk.line == opened.desk.line


async def test_progress_is_exported_and_forgotten(table):
    for person in (ANN, BOB):
        await table.services.lessons.open(by(person), "pin")
    assert [it["lesson"] for it in (await table.services.privacy.export(ANN))["lesson_progress"]] == ["pin"]
    await table.services.privacy.forget(ANN)
    assert table.sql("SELECT user_id FROM lesson_progress") == [(BOB,)]
