import asyncio

import pytest

from games.chess.notation.refusals import MoveRefusal
from games.core.caller import Place, Ref
from games.core.play_time import DAY
from games.core.refusal import StaleButton
from games.study import tree
from games.study.arrows import ArrowUnreadable, TooManyArrows
from games.study.editing import (
    AlreadyMainLine,
    NoCommentOfYours,
    NoMoveHere,
    NoSuchMoveNumber,
    NotAMover,
    OthersWork,
    StudyTextTooLong,
)
from games.study.service import StudyIsLive, StudyLeaderOnly, StudyOfUnfinishedGame, StudyOwnerOnly
from games.study.store import NoStudy, StudyIsOver, UnreadableStudy
from games.study.study import Study, StudyUpdate
from storage import personal_data
from tests.games.study.support import begin, ref, written
from tests.games.table import ANN, BOB, CAT, FOOLS_MATE, GUILD, HERE, THERE, by

ann, bob, cat, mod = by(ANN), by(BOB), by(CAT), by(CAT, moderator=True)


async def test_typed_moves_make_lines_and_variations(table):
    board = table.services.study_board
    await begin(table)
    await board.move(ann, "e2 e4, e7 e5, nf3 ♞c6")
    await board.move(bob, "2... d6 3. d4")
    await board.move(cat, "1. e4 e5 2. Nf3 Nc6 Bb5! {Spanish} (Bc4 Bc5) a6")
    study = (await board.move(ann, "--")).study
    assert [study.tree.nodes[it].san for it in study.tree.path(study.row.cursor)[-3:]] == ["Bb5", "a6", "--"]
    await table.restart()
    assert await written(table) == (
        "1. e4 e5 2. Nf3 Nc6 ( 2... d6 3. d4 ) 3. Bb5 $1 { Spanish } ( 3. Bc4 Bc5 ) 3... a6 4. -- *"
    )


async def test_one_wrong_move_plays_none(table):
    board = table.services.study_board
    await begin(table)
    with pytest.raises(MoveRefusal) as refused:
        await board.move(ann, "e4 e5 Ke3 Nc6")
    assert refused.value.subject.move == "2. Ke3"
    for text, refusal in (("9. e4", NoSuchMoveNumber), ("e4 " * 700, StudyTextTooLong), (" ", MoveRefusal)):
        with pytest.raises(refusal):
            await board.move(ann, text)
    with pytest.raises(MoveRefusal):  # a pass in check would hand the engine a king to take
        await board.move(ann, "e4 f5 Qh5+ --")
    assert await written(table) == "*"


async def test_picks_at_the_same_moment_become_variations(table):
    start = ref(await begin(table))
    await asyncio.gather(
        *(table.services.study_board.pick(ann, it, start) for it in ("e2e4", "d2d4", "e2e4"))
    )
    assert await written(table) == "1. e4 ( 1. d4 ) *"


async def test_promoting_and_deleting(table):
    board, study = table.services.study_board, await begin(table, "1. e4 (1. d4 d5 (1... Nf6 2. c4)) e5 1-0")
    deep = ref(study, "d4", "Nf6", "c4")
    await board.promote(ann, deep)
    assert await written(table) == "1. e4 ( 1. d4 Nf6 ( 1... d5 ) 2. c4 ) 1... e5 1-0"
    await board.promote(ann, ref(study, "d4", "d5"), to_main=True)
    assert await written(table) == "1. d4 ( 1. e4 e5 ) 1... d5 ( 1... Nf6 2. c4 ) *"
    with pytest.raises(AlreadyMainLine):
        await board.promote(ann)
    await board.delete(ann, ref(study, "d4"))
    assert await written(table) == "1. e4 e5 1-0"
    with pytest.raises(NoMoveHere):
        await board.delete(ann)
    await board.move(ann, "d4 Nf6 c4")
    with pytest.raises(StaleButton):  # the same moves, but new ones
        await board.go(ann, deep)


async def test_comments_marks_and_arrows(table):
    board = table.services.study_board
    await begin(table)
    await board.pick(ann, "e4")
    await board.annotate(ann, "best\nby test", mark=2)
    await board.annotate(bob, "oops", mark=1)
    await board.annotate(bob)
    with pytest.raises(NoCommentOfYours):
        await board.annotate(bob)
    await board.draw(ann, "e7-e5 d5, Nf6")
    await board.draw(ann, "e7 e5")
    await board.draw(ann, "D5", "red")
    with pytest.raises(ArrowUnreadable):
        await board.draw(ann, "a1 e9")
    with pytest.raises(TooManyArrows):
        await board.draw(ann, " ".join(file + rank for file in "abcdefgh" for rank in "123"))
    assert await written(table) == "1. e4 $1 { [%csl Rd5] [%cal Gg8f6] best by test } *"
    await board.draw(ann, None)
    await board.clear_comments(mod)
    assert await written(table) == "1. e4 $1 *"


async def test_the_owner_chooses_who_may_move(table):
    studies, board = table.services.studies, table.services.study_board
    study = await begin(table, "1. e4 e5 *", movers="owner")
    first = ref(study, "e4")
    for act in (
        board.move(bob, "Nf3 Nc6"),
        board.pick(mod, "Nf3"),
        board.annotate(bob, "hi"),
        board.draw(bob, "e4"),
        board.promote(bob),
        board.delete(bob),
        board.restyle(bob, None, flip=True),
    ):
        with pytest.raises(NotAMover):
            await act
    with pytest.raises(StudyOwnerOnly):
        await studies.allow(bob, "everyone")
    assert isinstance(await board.go(bob, first), Study)
    assert (await studies.find(ann)).row == study.row

    await studies.allow(ann, None, BOB)
    assert isinstance(await board.go(bob, first), StudyUpdate)
    assert isinstance(await board.go(cat, first), Study)
    await studies.allow(ann, None, BOB)
    assert isinstance(await board.go(bob, first), Study)
    await studies.allow(ann, "everyone")
    assert isinstance(await board.go(cat, first), StudyUpdate)


async def test_a_passer_by_cannot_end_replace_or_empty_it(table):
    studies, board = table.services.studies, table.services.study_board
    study = await begin(table, "1. e4 {mine} *")
    with pytest.raises(StudyLeaderOnly):
        await studies.end(bob)
    with pytest.raises(StudyIsLive):
        await begin(table, owner=BOB)
    with pytest.raises(OthersWork):
        await board.delete(bob, ref(study, "e4"))
    with pytest.raises(NoCommentOfYours):
        await board.clear_comments(bob, ref(study, "e4"))
    await board.move(bob, "1. d4")
    await board.delete(bob)
    assert await written(table) == "1. e4 { mine } *"
    await studies.end(mod)
    with pytest.raises(StudyIsOver):
        await board.pick(ann, "e4")


async def test_an_idle_study_gives_way_and_its_owner_resumes_it_elsewhere(table):
    studies = table.services.studies
    old = Ref((await begin(table, "1. e4 *")).row.id)
    await table.wait(DAY)
    await begin(table, owner=BOB)
    with pytest.raises(StudyIsLive):
        await studies.resume(ann, old)
    with pytest.raises(StudyLeaderOnly):
        await studies.resume(bob, old)
    for stranger in (by(BOB, THERE), by(ANN, Place(GUILD + 1, 99))):
        with pytest.raises(NoStudy):
            await studies.find(stranger, old)
    await studies.resume(by(ANN, THERE), old)
    assert (await written(table), await written(table, THERE)) == ("*", "1. e4 *")


async def test_a_game_between_people_is_studied_only_once_it_is_over(table):
    studies, game = table.services.studies, await table.duel("f3 e5")
    with pytest.raises(StudyOfUnfinishedGame):
        await studies.from_game(cat, game.row.id)
    await table.play(game, FOOLS_MATE.removeprefix("f3 e5"))
    await studies.start(cat, await studies.from_game(cat, game.row.id))
    assert await written(table) == "1. f3 e5 2. g4 Qh4# 0-1"


async def test_a_full_study_refuses_more_and_keeps_what_it_has(table, monkeypatch):
    monkeypatch.setitem(tree._LIMITS, "moves", 3)
    await begin(table, "1. e4 e5 *")
    with pytest.raises(tree.StudyTooLarge):
        await table.services.study_board.move(ann, "Nf3 Nc6")
    assert await written(table) == "1. e4 e5 *"


async def test_a_damaged_study_is_set_aside(table, caplog):
    await begin(table, "1. e4 e5 *")
    table.sql("DELETE FROM study_nodes WHERE san = 'e4'")
    with pytest.raises(UnreadableStudy):
        await table.services.study_board.pick(ann, "Nf3")
    caplog.clear()
    await begin(table)
    assert await written(table) == "*"


async def test_a_person_gets_their_part_and_can_erase_it(table):
    services = table.services
    await begin(table, '[White "Ann Lee"]\n\n1. e4 {from my file} *')
    await begin(table, at=Place(0, 50))
    await services.study_board.move(bob, "1. e4 e5 {by Bob}")
    await services.studies.allow(ann, None, BOB)
    data = await table.read(lambda tx: personal_data.collect(tx, BOB))
    assert [it["san"] for it in data["study_nodes"]] == ["e5"]
    assert [it["text"] for it in data["study_comments"]] == ["by Bob"]
    assert (len(data["study_guests"]), data["studies"]) == (1, [])

    await services.privacy.forget(ANN)
    assert await written(table) == "1. e4 e5 { by Bob } *"
    assert table.sql("SELECT owner_id, state, tags FROM studies") == [(personal_data.FORGOTTEN, "over", "{}")]
    await services.privacy.forget(BOB)
    assert await written(table) == "1. e4 e5 *"
    assert not any((await table.read(lambda tx: personal_data.collect(tx, BOB))).values())


async def test_it_ends_with_its_channel_and_goes_with_its_server(table):
    await begin(table, "1. e4 {a} *")
    await table.services.places.close(HERE.channel_id)
    assert table.sql("SELECT state FROM studies") == [("over",)]
    assert await table.write(lambda tx: personal_data.erase_server(tx, GUILD, 10))
    assert table.sql("SELECT id FROM study_nodes UNION SELECT id FROM study_comments") == []


async def test_a_board_that_nobody_saw_is_owed_after_a_restart(table):
    await begin(table)
    await table.services.study_board.pick(ann, "e4")
    await table.restart()
    assert [it.study.node.san for it in table.news()] == ["e4"]
