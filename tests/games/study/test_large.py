"""A large study stays in memory between steps, and is still what the database holds."""

from threading import current_thread

import pytest

from games.chess.pgn.reading import read_pgn
from games.study import tree
from games.study.reading import read_study
from storage import studies
from tests.games.study.support import begin, ref, written
from tests.games.table import ANN, BOB, by


@pytest.fixture(autouse=True)
def all_are_large(monkeypatch):
    monkeypatch.setattr(studies, "LARGE", 0)


def test_a_repertoire_is_not_taken_for_a_flood(monkeypatch):
    assert read_pgn("1. e4 " + "(1. d4 d5 2. c4 e6) " * 5000).line.moves == ("e2e4",)
    assert len(read_study("1. e4 " + "(1. d4 d5 2. c4 e6) " * 800).tree.nodes) == 3202
    monkeypatch.setitem(tree._LIMITS, "moves", 4)
    with pytest.raises(tree.StudyTooLarge):
        read_study("1. e4 (1. d4 d5 2. c4 e6)")


async def test_steps_and_changes_do_not_load_it_again(table, monkeypatch):
    study, board = await begin(table, "1. e4 e5 (1... c5 2. Nf3) *"), table.services.study_board
    with monkeypatch.context() as patch:
        patch.delattr(studies, "contents")
        await board.pick(by(BOB), "d6", ref(study, "e4", "c5", "Nf3"))
        await board.annotate(by(BOB), "Solid")
        await board.promote(by(BOB))
        await board.delete(by(ANN), ref(study, "e4", "e5"))
        assert await written(table) == "1. e4 c5 2. Nf3 d6 { Solid } *"
    await table.restart()
    assert await written(table) == "1. e4 c5 2. Nf3 d6 { Solid } *"


async def test_the_writer_does_not_load_it_after_a_restart(table, monkeypatch):
    await begin(table, "1. e4 *")
    await table.settle()
    await table.restart()
    threads, contents = [], studies.contents
    monkeypatch.setattr(
        studies, "contents", lambda *args: threads.append(current_thread()) or contents(*args)
    )
    await table.services.study_board.pick(by(BOB), "e5")
    (loader,) = threads
    assert loader is not await table.services.study_board._core.database.write(lambda tx: current_thread())


async def test_a_refused_or_undone_change_leaves_no_trace(table, monkeypatch):
    study, board = await begin(table, "1. e4 (1. d4) e5 (1... c5) *"), table.services.study_board
    before = await written(table)
    monkeypatch.setitem(tree._LIMITS, "depth", 1)
    monkeypatch.setitem(tree._LIMITS, "line", 2)
    with pytest.raises(tree.StudyTooLarge, match="line"):
        await board.pick(by(ANN), "Nf3", ref(study, "e4", "e5"))
    with pytest.raises(tree.StudyTooLarge, match="depth"):
        await board.promote(by(ANN), ref(study, "d4"))
    with monkeypatch.context() as patch:
        patch.setattr(table.services.outbox, "post", lambda *args, **options: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            await board.annotate(by(ANN), "Lost")
    assert await written(table) == before


async def test_a_forgotten_persons_comment_is_gone_from_it(table):
    await begin(table, "1. e4 *")
    await table.services.study_board.annotate(by(BOB), "Mine")
    await table.services.privacy.forget(BOB)
    assert await written(table) == "1. e4 *"
