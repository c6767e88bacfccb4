import asyncio
import copy
from unittest.mock import patch

import pytest

from tests.bot.club import ANN, BOB, FOOLS_MATE, MINA, MOD, as_released, is_error, labels, options, pinged

AFTER_B3 = """```
8 r n b q k b n r
7 p p p p p p p p
6 . . . . . . . .
5 . . . . . . . .
4 . . . . . . . .
3 . P . . . . . .
2 P . P P P P P P
1 R N B Q K B N R
  a b c d e f g h
```"""
PROMOTING = "7k/1P6/8/8/8/8/8/K7 w - - 0 1"


async def test_anyone_moves_for_the_side_whose_turn_it_is(club):
    await club.do(ANN, "chess start")
    moved = await club.do(BOB, "chess move", move="b2 b3")
    assert AFTER_B3 in moved.content
    assert pinged(moved) == []
    error = await club.do(ANN, "chess move", move="d8 d5")
    assert is_error(error, "blocked at d7")
    assert AFTER_B3.strip("`") in error.content
    assert "Enter a move" in error.content


@pytest.mark.parametrize(
    "command", ["status", "board", "end", "resume", "undo", "resign", "describe", "export"]
)
async def test_commands_before_a_start_are_errors(club, command):
    assert is_error(await club.do(ANN, f"chess {command}"), "/chess start")


async def test_start_errors(club):
    assert is_error(await club.do(ANN, "chess move", move="e4"), "/chess start")
    assert is_error(await club.do(ANN, "chess start", fen="8/8 w"), "FEN")
    await club.do(ANN, "chess start")
    assert is_error(await club.do(BOB, "chess start"), "already in play")


@pytest.mark.parametrize("typed", ["```@everyone", "`\n```\n<@1>", " ", "\x1b[2J", "e" * 6000])
async def test_typed_text_stays_inside_the_block(club, typed):
    await club.do(ANN, "chess start")
    error = await club.do(ANN, "chess move", move=typed)
    assert is_error(error)
    assert pinged(error) == []
    assert "\x1b" not in error.content


async def test_status_gives_both_scores_in_the_starters_language(club):
    await club.do(MINA, "chess start", fen="1kr5/p1pb4/1p2q3/8/5NQ1/5P1P/5PP1/4RK2 w - - 0 1")
    assert "\n백: 19.5\n흑: 20\n흑이 0.5점" in (await club.do(ANN, "chess status")).content
    assert is_error(await club.do(ANN, "chess move", move="a1 a2"), "a1")
    await club.do(MOD, "settings", language="en")
    assert "\nWhite: 19.5\nBlack: 20\nBlack leads" in (await club.do(MINA, "chess status")).content
    assert is_error(await club.do(MINA, "chess move", move="a1 a2"), "입력해 주세요")


async def test_king_capture_wins_whatever_the_score_and_cannot_be_resumed(club):
    await club.do(ANN, "chess start", rules="king-capture")
    await club.play("e2e4 e7e5 d1h5 f7f5 h5e8")
    status = (await club.do(ANN, "chess status")).content
    assert "White wins" in status
    assert "level" not in status
    assert is_error(await club.do(ANN, "chess resume", game="1"), "over")
    assert "Move" in labels(await club.do(ANN, "chess start"))


async def test_a_pawn_with_no_piece_named_gets_four_buttons(club):
    board = await club.do(ANN, "chess start", fen=PROMOTING)
    question = await club.do(ANN, "chess move", move="b7 b8")
    assert question.ephemeral
    assert labels(question) == ["Queen", "Rook", "Bishop", "Knight"]
    await club.restart()
    await club.tap(ANN, question, "Rook")
    assert "8 . R . . . . . k" in board.content


async def test_a_new_game_never_destroys_a_saved_one(club):
    await club.do(ANN, "chess start")
    await club.play("b3")
    await club.do(BOB, "chess end")
    question = await club.do(ANN, "chess start")
    assert labels(question) == ["New game", "Continue"]
    await club.tap(ANN, question, "New game")
    await club.play("e4")
    await club.do(ANN, "chess end")
    assert await club.suggest(ANN, "chess resume", "game") == ["2", "1"]
    assert AFTER_B3 in (await club.do(ANN, "chess resume", game="#1")).content
    assert is_error(await club.do(ANN, "chess resume"), "already in play")
    await club.wait(1)
    await club.do(ANN, "chess end")
    assert AFTER_B3 in (await club.tap(BOB, await club.do(BOB, "chess start"), "Continue")).content


async def test_released_menus_move_the_board_in_place(club):
    board = await club.do(ANN, "chess start")
    menu = await club.tap(BOB, as_released(board), "Move")
    assert menu.ephemeral
    await club.tap(BOB, menu, "Piece", "g1")
    assert options(menu) == ["g1f3", "g1h3"]
    await club.tap(BOB, menu, "Back")
    await club.tap(BOB, menu, "Piece", "b2")
    await club.tap(BOB, menu, "Square", "b2b3")
    assert AFTER_B3 in board.content
    assert list(club.messages.values()) == [board]


async def test_menus_hold_more_than_25_squares(club):
    board = await club.do(ANN, "chess start", rules="crazyhouse", fen="7k/8/8/8/8/8/8/K7[Nq] w - - 0 1")
    menu = await club.tap(ANN, await club.tap(ANN, as_released(board), "Move"), "Piece", "N@")
    assert len(options(menu)) == 62
    await club.tap(ANN, menu, "Square", "N@h7")
    assert "7 . . . . . . . N" in board.content


async def test_a_menu_promotion_asks_for_the_piece(club):
    board = await club.do(ANN, "chess start", fen=PROMOTING)
    menu = await club.tap(ANN, await club.tap(ANN, as_released(board), "Move"), "Piece", "b7")
    await club.tap(ANN, await club.tap(ANN, menu, "Square", "b7b8"), "Queen")
    assert "b8=Q+" in board.content


async def test_chess960_castles_from_the_menu(club):
    board = await club.do(ANN, "chess start", rules="chess960", fen="4k3/8/8/8/8/8/8/5KR1 w G - 0 1")
    menu = await club.tap(ANN, await club.tap(ANN, as_released(board), "Move"), "Piece", "f1")
    await club.tap(ANN, menu, "Square", "f1g1")
    assert "1 . . . . . R K ." in board.content


async def test_a_button_from_an_earlier_position_shows_the_current_board(club):
    first = await club.do(ANN, "chess start")
    await club.play("b3")
    assert is_error(await club.pick(ANN, first, "e2e4"), "3 . P . . . . . .")
    for label in labels(as_released(first)):
        answer = await club.tap(ANN, first, label)
        if label == "Picture":
            assert (answer.ephemeral, "1. b3" in answer.content, len(answer.files)) == (True, True, 1)
        else:
            assert is_error(answer, "3 . P . . . . . .")
    await club.do(ANN, "chess undo")
    assert is_error(await club.tap(ANN, as_released(first), "Move"), "earlier position")


async def test_autocomplete_filters_and_never_marks_a_mate(club):
    assert await club.suggest(ANN, "chess move", "move") == []
    await club.do(ANN, "chess start")
    await club.play("f3 e5 g4")
    assert len(await club.suggest(ANN, "chess move", "move")) == 25
    assert await club.suggest(ANN, "chess move", "move", "qh") == ["Qh4"]


@pytest.mark.parametrize(("tidy", "boards"), [(False, 3), (True, 1)])
async def test_tidy_removes_the_previous_board(club, tidy, boards):
    await club.do(MOD, "settings", tidy=tidy)
    await club.do(ANN, "chess start")
    await club.play("e4")
    await club.restart()
    await club.play("e5")
    assert len(club.public()) == boards


async def test_undo_is_free_and_survives_a_restart(club):
    await club.do(ANN, "chess start")
    assert is_error(await club.do(ANN, "chess undo"), "no move")
    await club.tap(BOB, await club.play("b3 e5"), "Undo")
    await club.restart()
    assert AFTER_B3 in (await club.do(ANN, "chess board")).content


async def test_racing_commands_see_each_other(club):
    starts = await asyncio.gather(*(club.do(user, "chess start") for user in (ANN, BOB)))
    moves = await asyncio.gather(*(club.do(user, "chess move", move="e4") for user in (ANN, BOB)))
    assert sorted(map(is_error, starts)) == sorted(map(is_error, moves)) == [False, True]


async def test_every_channel_has_its_own_game_and_bridge(club):
    for at in (club.here, await club.channel("thread", parent=club.here), await club.channel("dm")):
        assert not is_error(await club.do(ANN, "bridge start", at))
        await club.do(ANN, "chess start", at)
        assert "Black wins" in (await club.play(FOOLS_MATE, at=at)).content


async def test_an_unexpected_fault_is_logged_and_answered_everywhere(club):
    board = await club.do(ANN, "chess start")
    with patch("games.chess.store.GameStore.live", side_effect=ZeroDivisionError):
        assert is_error(await club.do(MINA, "chess move", move="e4"), "문제가 생겨")
        assert is_error(await club.tap(ANN, as_released(board), "Move"), "went wrong")
        (suggestion,) = await club.autocomplete(ANN, club.here, "chess move", "move", "")
    assert suggestion["name"].startswith("[ERROR]")
    assert ["ZeroDivisionError" in it for it in club.logged] == [True] * 3
    club.logged.clear()


async def test_values_that_the_client_should_have_refused(club):
    club.client_checks = False
    assert is_error(await club.do(ANN, "chess start", level=9), '"9"')
    assert is_error(await club.do(ANN, "chess start", rules="shogi"), "shogi")
    assert is_error(await club.do(ANN, "chess vote", seconds=0), "5 to 3600")
    board = as_released(copy.deepcopy(await club.do(ANN, "chess start")))
    board.components[0]["components"][0]["custom_id"] = "from-another-bot"
    assert is_error(await club.tap(ANN, as_released(board), "Move"), "/help")
