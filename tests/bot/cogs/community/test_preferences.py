import json

import chess

from bot.pictures.board import board_png
from bot.pictures.themes import THEMES
from tests.bot.club import ANN, BOB, CAT, FOOLS_MATE, MINA, MOD, is_error, labels, options


def picture(theme, flip=False):
    return board_png(chess.Board(), flip=flip, theme=theme)


async def test_the_defaults_are_shown_with_a_preview_of_every_theme(club):
    shown = await club.do(ANN, "preferences")
    assert (shown.ephemeral, options(shown), len(shown.files)) == (True, list(THEMES), 1)
    assert "Turn notices by DM: Off" in shown.content
    assert club.sql("SELECT * FROM preferences") == []
    assert "style:picture" in (await club.tap(ANN, shown, "Board theme", THEMES[3])).content
    assert "a b c d e f g h" in (await club.do(ANN, "chess start")).content


async def test_style_and_theme_are_remembered_for_new_games_and_outrank_them_in_private(club):
    await club.do(ANN, "preferences", style="picture", theme=THEMES[2])
    await club.do(BOB, "preferences", theme=THEMES[5])
    await club.do(CAT, "preferences", style="symbols")
    await club.restart()
    board = await club.duel()
    assert board.files[0].data == picture(THEMES[2])
    assert (await club.tap(BOB, board, "Move")).files[0].data == picture(THEMES[5], flip=True)
    at = await club.channel()
    assert "♜" in (await club.tap(CAT, await club.duel(black=CAT, at=at), "Move")).content
    await club.do(ANN, "preferences", style="auto")
    assert not (await club.do(ANN, "chess start", await club.channel())).files


async def test_a_servers_theme_is_for_those_who_chose_none(club):
    await club.do(MOD, "settings", style="picture", theme=THEMES[7])
    assert (await club.do(ANN, "chess start")).files[0].data == picture(THEMES[7])


async def test_a_language_outranks_discords(club):
    assert "저장했습니다" in (await club.do(ANN, "preferences", language="ko")).content
    assert is_error(await club.do(ANN, "chess move", move="e4"), "체스")
    assert "차례" in (await club.do(ANN, "chess start")).content
    assert "Saved" in (await club.do(ANN, "preferences", language="auto")).content


async def test_confirmation_asks_before_a_typed_or_picked_move(club):
    await club.do(ANN, "preferences", confirm=True)
    board = await club.duel()
    await club.tap(ANN, await club.do(ANN, "chess move", move="a4"), "Cancel")
    question = await club.pick(ANN, board, "e2e4")
    assert (question.ephemeral, club.sql("SELECT plies FROM chess_games")) == (True, [(0,)])
    await club.tap(ANN, question, "Play e4")
    pad = await club.tap(ANN, await club.play("e5", BOB), "Move")
    await club.tap(ANN, await club.pick(ANN, pad, "a2a3"), "Cancel")
    await club.tap(ANN, await club.pick(ANN, pad, "g1f3"), "Play Nf3")
    assert ("2. Nf3" in pad.content, "Refresh" in labels(pad), "2. Nf3" in club.newest.content) == (True,) * 3


async def test_turn_notices_come_only_when_asked_for_and_stop_when_dms_close(club):
    await club.duel("e4", black=MINA)
    dm = club.dm(MINA)
    assert club.public(dm) == []
    await club.do(MINA, "preferences", notify=True)
    await club.play("e5 Nf3", MINA, ANN)
    _, notice = club.public(dm)
    assert "ann 님이 둔 수: `Nf3`" in notice.content
    await club.pick(MINA, await club.tap(MINA, notice, "수 두기"), "b8c6")
    club.close_dms(MINA)
    await club.restart()
    await club.play("Bb5 a6 Ba4", ANN, MINA)
    assert "차례 알림 DM: 꺼짐" in (await club.do(MINA, "preferences")).content
    assert is_error(await club.do(MINA, "preferences", notify=True), "DM")
    assert len(club.rejected) == 2
    club.rejected.clear()


async def test_a_fast_game_sends_a_notice_for_the_first_move_only(club):
    await club.do(BOB, "preferences", notify=True)
    await club.duel("e4 e5 Nf3 Nc6 Bb5", clock="3+2")
    assert len(club.public(club.dm(BOB))) == 2


async def test_a_person_chooses_who_may_challenge(club):
    await club.duel(FOOLS_MATE)
    await club.do(BOB, "preferences", challenges="opponents")
    assert is_error(await club.do(CAT, "chess start", opponent=BOB), "not taking challenges")
    assert not is_error(await club.do(ANN, "chess start", opponent=BOB))
    await club.do(BOB, "preferences", challenges="nobody")
    assert is_error(await club.do(ANN, "chess start", opponent=BOB), "not taking challenges")
    assert not is_error(await club.tap(BOB, await club.do(CAT, "chess start", anyone=True), "Accept"))


async def test_preferences_are_exported_and_forgotten(club):
    await club.do(ANN, "preferences", language="ko")
    data = json.loads((await club.do(ANN, "privacy export")).files[0].data)
    assert data["preferences"][0]["language"] == "ko"
    await club.tap(ANN, await club.do(ANN, "privacy forget"), "내 데이터")
    assert "Language: Automatic" in (await club.do(ANN, "preferences")).content
