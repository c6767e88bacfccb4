"""Starting, moving and pasting through forms."""

import pytest

from bot.delivery.form import LONGEST_TEXT
from tests.bot.club import ANN, BOB, CAT, MINA, MOD, is_error, labels, pinged
from tests.wire import forms


def offered(form, field):
    return [it["value"] for it in forms.controls(form.data)[field]["options"]]


async def from_help(club, user, topic, label):
    return await club.push(user, await club.do(user, "help", topic=topic), label)


async def test_help_leads_to_a_challenge_with_no_option_known(club):
    form = await club.push(ANN, await club.do(ANN, "help"), "Play a friend")
    await club.fill(form, opponent=BOB, clock="10+5", color="black", rules="rated")
    assert "Standard · 10+5 · rated" in club.newest.content
    assert pinged(club.newest) == [BOB.id]
    await club.tap(BOB, club.newest, "Accept")
    assert club.sql("SELECT white_id, black_id, state FROM chess_games") == [(BOB.id, ANN.id, "live")]


@pytest.mark.parametrize("user", [ANN, MINA])
async def test_an_untouched_form_invites_anyone_under_the_servers_rules(club, user):
    await club.do(MOD, "settings", rules="atomic")
    await club.tap(CAT, await club.fill(await club.slash(user, club.here, "chess new")), ("Accept", "수락"))
    assert club.sql("SELECT mode, rules, clock, state FROM chess_games") == [("duel", "atomic", None, "live")]


async def test_a_refused_game_is_put_right_after_a_restart_and_its_draft_goes(club):
    form = await club.slash(ANN, club.here, "chess new")
    error = await club.fill(form, opponent=BOB, level="2", clock="3d", color="white")
    assert is_error(error, "one opponent")
    await club.restart()
    again = await club.push(ANN, error, "Edit")
    assert forms.shown(again.data).items() >= {"opponent": str(BOB.id), "level": "2", "clock": "3d"}.items()
    await club.fill(again, opponent=None)
    assert club.sql("SELECT mode, level, clock FROM chess_games") == [("computer", 2, "3d")]
    assert club.sql("SELECT * FROM drafts") == []


async def test_alone_with_the_bot_the_form_offers_only_what_can_be_played(club):
    dm = club.dm(ANN)
    assert is_error(await club.tap(ANN, await club.do(ANN, "help", dm), "Play a friend"), "server")
    form = await club.slash(ANN, dm, "chess new")
    assert "opponent" not in forms.shown(form.data)
    assert "rated" not in offered(form, "rules")
    assert "Move" in labels(await club.fill(form, color="white"))


async def test_a_move_is_typed_under_the_board_and_a_slip_can_be_mended(club):
    board = await club.duel()
    assert is_error(await club.tap(BOB, club.newest, "Type a move"))
    form = await club.push(ANN, club.newest, "Type a move")
    assert "8 r n b q k b n r" in form.data["components"][0]["content"]
    error = await club.fill(form, move="Nf4")
    assert is_error(error, "f4")
    again = await club.push(ANN, error, "Edit")
    assert forms.shown(again.data) == {"move": "Nf4"}
    await club.fill(again, move="Nf3")
    assert "1. Nf3" in club.newest.content
    assert club.newest is not board
    assert pinged(club.newest) == [BOB.id]


async def test_a_move_that_was_typed_for_an_earlier_position_is_not_played_but_kept(club):
    form = await club.push(ANN, await club.do(ANN, "chess start"), "Type a move")
    await club.play("e4", BOB)
    error = await club.fill(form, move="e5")
    assert is_error(error, "earlier position")
    await club.fill(await club.push(ANN, error, "Edit"))
    assert "1... e5" in club.newest.content


async def test_a_pad_stays_a_pad_after_a_typed_move(club):
    await club.duel()
    pad = await club.tap(ANN, club.newest, "Move")
    await club.fill(await club.push(ANN, pad, "Type a move"), move="e2 e4")
    assert "1. e4" in pad.content
    assert "Refresh" in labels(pad)


async def test_a_study_takes_several_typed_moves_where_its_board_stood(club):
    board = await club.do(ANN, "study start")
    late = await club.push(BOB, board, "Type a move")
    await club.fill(await club.push(ANN, board, "Type a move"), move="e4 e5 Nf3")
    assert "**2. Nf3**" in board.content
    assert is_error(await club.fill(late, move="d5"), "earlier position")


async def test_a_long_paste_goes_on_in_the_next_box_even_in_the_middle_of_a_move(club):
    text = "1. e4 {".ljust(LONGEST_TEXT - len("} e5 2. Nf"), "x") + "} e5 2. Nf3 Nc6 1-0"
    error = await club.fill(await from_help(club, ANN, "files", "Paste"), pgn=text[:LONGEST_TEXT])
    assert is_error(error, "cut off")
    await club.fill(await club.push(ANN, error, "Edit"), side="black", **{"pgn-2": text[LONGEST_TEXT:]})
    assert club.sql("SELECT plies, result FROM chess_games") == [(4, "1-0")]


@pytest.mark.slow
async def test_a_game_is_pasted_into_a_study_with_its_line_breaks(club):
    await club.fill(await from_help(club, MINA, "study", "연구할"), pgn="1. d4 ; solid\nd5 *")
    assert "d5" in club.newest.content
