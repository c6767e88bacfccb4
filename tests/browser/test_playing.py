"""Moving the pieces: by mouse, by touch and by keyboard, in every rule set."""

import re

import chess
import pytest
from playwright.async_api import expect

from games.chess.rules.variants import RULES
from tests.browser.conftest import BROWSER_TEST
from tests.browser.tab import PHONE, eventually
from tests.wire import User

pytestmark = BROWSER_TEST

TO_PROMOTE = "a4 b5 axb5 h6 b6 h5 bxc7 h4"
TO_DROP = "e4 d5 exd5 Qxd5"


async def test_two_people_play_to_mate_one_by_mouse_and_one_by_touch(venue):
    duel = await venue.pair(rated=True, clock="5+3")
    white, black = (
        await venue.visit(duel.white, duel.channel),
        await venue.visit(duel.black, duel.channel, PHONE),
    )
    assert [await white.is_flipped(), await black.is_flipped()] == [False, True]
    await white.drag("f2", "f3")
    await black.shows("f3")
    await black.swipe("e7", "e5")
    await white.shows("f3 e5")
    await white.click("g2", "g4")
    await black.shows("f3 e5 g4")
    await black.tap("d8", "h4")
    for tab in (white, black):
        await tab.lists("f3 e5 g4 Qh4#")
        await tab.says("0–1")
        await expect(tab.page.locator("square.check")).to_have_count(1)
        await expect(tab.page.locator(".bar.black .change")).to_contain_text("+")
    assert venue.game(duel.channel, "result") == "0-1"


async def test_one_drags_while_the_other_types_in_discord(venue):
    duel = await venue.pair()
    white = await venue.visit(duel.white, duel.channel)
    await white.drag("e2", "e4")
    await venue.shown(duel.channel, "Last move: 1. e4")
    await venue.play(duel.channel, "c5", duel.black)
    await white.shows("e4 c5")
    await expect(white.page.locator(".heading")).to_contain_text("Sicilian")
    await expect(white.page).to_have_title("Your turn · Gambridge")


async def test_only_legal_moves_get_dots_and_any_other_is_put_back(venue):
    duel = await venue.pair()
    white = await venue.visit(duel.white, duel.channel)
    await white.click("g1")
    await expect(white.page.locator("square.move-dest:visible")).to_have_count(2)
    await white.drag("e2", "e5")
    await white.drag("e7", "e5")
    await white.drag("d2", "d4")
    await white.lists("d4")
    await white.shows("d4")
    await expect(white.page.locator("square.last-move:visible")).to_have_count(2)


async def test_a_game_is_played_and_heard_by_keyboard_alone(venue):
    duel = await venue.pair()
    white, keys = (tab := await venue.visit(duel.white, duel.channel)), tab.page.keyboard
    await white.type("Ke2")
    await expect(white.page.get_by_role("alert")).to_contain_text("e2")
    await white.type("Nf3")
    await white.lists("Nf3")
    await venue.play(duel.channel, "d5", duel.black)
    await expect(white.speech).to_contain_text(re.compile("knight.*f3.*pawn.*d5", re.I))
    await white.type("?")
    await expect(white.page.get_by_role("dialog")).to_contain_text("f3")
    await keys.press("Escape")
    await keys.press("ArrowLeft")
    await white.shows("Nf3")
    await keys.press("Home")
    await white.shows("")
    await white.type("g3")
    await white.shows("Nf3 d5 g3")
    await white.button("Resign").focus()
    await keys.press("Enter")
    await keys.press("Enter")
    await expect(white.speech).to_contain_text("resign")
    assert venue.game(duel.channel, "result") == "0-1"


async def test_a_promotion_asks_and_can_be_called_off(venue):
    duel = await venue.pair(TO_PROMOTE)
    white = await venue.visit(duel.white, duel.channel, PHONE)
    await white.swipe("c7", "b8")
    await expect(white.page.locator(".promotion button")).to_have_count(4)
    await white.tap("g4")
    await white.shows(TO_PROMOTE)
    await white.tap("c7", "b8")
    await white.button("knight").tap()
    await white.lists(f"{TO_PROMOTE} cxb8=N")
    await white.shows(f"{TO_PROMOTE} cxb8=N")


@pytest.mark.parametrize("square", ["g1", "h1"])
async def test_the_king_castles_to_its_square_or_onto_its_rook(venue, square):
    duel = await venue.pair(opening := "e4 e5 Nf3 Nf6 Be2 Be7")
    white = await venue.visit(duel.white, duel.channel)
    await white.drag("e1", square)
    await white.lists(f"{opening} O-O")
    await white.shows(f"{opening} O-O")


@pytest.mark.parametrize("rules", RULES)
async def test_every_rule_set_is_played_by_dragging(venue, rules):
    duel = await venue.pair(rules=rules)
    white = await venue.visit(duel.white, duel.channel)
    start, end = {"horde": ("e4", "e5"), "racing-kings": ("h2", "h3")}.get(rules, ("e2", "e4"))
    board = chess.BaseBoard(venue.game(duel.channel, "start_fen").split()[0].partition("[")[0])
    await white.shows(board)
    await white.drag(start, end)
    await expect(white.page.locator(".moves button")).to_contain_text([end])
    board.set_piece_at(chess.parse_square(end), board.remove_piece_at(chess.parse_square(start)))
    await white.shows(board)


async def test_an_atomic_capture_clears_its_neighbours(venue):
    duel = await venue.pair("Nf3 a6 Ng5 a5", rules="atomic")
    white = await venue.visit(duel.white, duel.channel)
    await white.drag("g5", "h7")
    await eventually(white.placement, "rnbqkb2/1pppppp1/8/p7/8/8/PPPPPPPP/RNBQKB1R")


async def test_pieces_are_dropped_from_the_pocket_by_dragging_and_by_tapping(venue):
    duel = await venue.pair(TO_DROP, rules="crazyhouse")
    white, black = (
        await venue.visit(duel.white, duel.channel),
        await venue.visit(duel.black, duel.channel, PHONE),
    )
    await white.drag("white knight", "e4")  # there is none
    await white.drag("white pawn", "e4")
    await black.lists(f"{TO_DROP} @e4")
    await black.tap("black pawn")
    await expect(black.page.locator("square.move-dest:visible")).to_have_count(32)
    await black.tap("h3")
    await white.lists(f"{TO_DROP} @e4 @h3")
    await expect(white.page.locator(".slot:not([data-count='0'])")).to_have_count(0)


async def test_a_piece_from_the_pocket_stays_in_the_hand_while_the_opponent_moves(venue):
    duel = await venue.pair(f"{TO_DROP} Nc3", rules="crazyhouse")
    white = await venue.visit(duel.white, duel.channel)
    await white.lift("white pawn", "e4")
    await venue.play(duel.channel, "Qa5", duel.black)
    await white.lists(f"{TO_DROP} Nc3 Qa5")
    await white.frames()
    await white.page.mouse.up()
    await white.lists(f"{TO_DROP} Nc3 Qa5 @e4")


async def test_a_premove_is_played_at_once_and_told_to_nobody(venue):
    duel = await venue.pair("e4")
    white, black = await venue.seats(duel)
    heard = []
    black.page.on("websocket", lambda socket: socket.on("framereceived", heard.append))
    await black.page.reload()
    await black.lists("e4")
    await white.drag("d1", "h5")
    await expect(white.speech).to_contain_text("Premove: d1h5")
    await white.press("Previous move")
    await white.shows("")
    await white.page.reload()
    await expect(white.page.locator("square.current-premove")).to_have_count(2)
    assert heard
    assert [it for it in heard if "d1h5" in it] == []
    await black.drag("e7", "e5")
    await black.shows("e4 e5 Qh5")
    await expect(white.page.locator("square.current-premove:visible")).to_have_count(0)


@pytest.mark.parametrize("cancelled", [True, False])
async def test_a_premove_that_is_cancelled_or_illegal_is_not_played(venue, cancelled):
    duel = await venue.pair("e4")
    white = await venue.visit(duel.white, duel.channel)
    await white.drag("e4", "e5")
    await expect(white.speech).to_contain_text("Premove")
    if cancelled:
        await white.click("a5")
        await venue.until(lambda: not venue.sql("SELECT 1 FROM premoves WHERE game_id = ?", duel.id))
    await venue.play(duel.channel, reply := "a6" if cancelled else "e5", duel.black)
    await white.shows(f"e4 {reply}")
    await expect(white.page.locator("square.current-premove:visible")).to_have_count(0)
    await white.drag("d2", "d3")
    await white.lists(f"e4 {reply} d3")


async def test_an_arrow_stays_until_the_position_changes(venue):
    duel = await venue.pair("e4 e5 Nf3")
    white = await venue.visit(duel.white, duel.channel)
    await white.drag("f1", "c4", button="right")
    await venue.do(duel.black, duel.channel, "chess draw")
    await white.says("draw")
    await expect(arrows := white.page.locator(".cg-shapes line")).to_have_count(1)
    await venue.play(duel.channel, "Nc6", duel.black)
    await expect(arrows).to_have_count(0)


async def test_captures_are_counted_for_the_position_that_is_shown(venue):
    duel = await venue.pair(f"{TO_PROMOTE} cxd8=Q Kxd8")
    white = await venue.visit(duel.white, duel.channel)
    await expect(white.page.locator(".bar.white .taken piece")).to_have_class(
        ["black pawn"] * 2 + ["black queen"]
    )
    await white.press("Previous move")
    await expect(white.page.locator(".bar.black .taken piece")).to_have_count(
        0
    )  # a promoted pawn is not taken
    await expect(white.page.locator(".bar.white .lead")).to_have_text("+19")


async def test_the_clock_of_the_side_on_move_ticks_and_its_flag_falls(venue):
    duel = await venue.pair("e4 e5 Nf3", clock="1+0")
    white = await venue.visit(duel.white, duel.channel)
    venue.leave_white(duel, 5)
    await venue.play(duel.channel, "Nc6", duel.black)
    clock = white.page.locator(".bar.white .clock")
    await expect(clock).to_have_text(re.compile(r"0:0\d\.\d"))
    await expect(clock).to_contain_class("running low")
    await expect(white.page.locator(".bar.black .clock")).not_to_contain_class("running")
    await white.says("0–1")
    await expect(clock).to_have_text("0:00.0")


async def test_a_watcher_sees_the_moves_and_can_make_none(venue):
    duel = await venue.pair("e4 e5")
    watcher = await venue.visit(User("cat"), duel.channel, path=f"/game/{duel.id}")
    await watcher.drag("d2", "d4")
    await venue.play(duel.channel, "Nf3", duel.white)
    await watcher.shows("e4 e5 Nf3")
    await expect(watcher.box).to_be_hidden()
    await watcher.press("Previous move")
    await venue.play(duel.channel, "Nc6", duel.black)
    await watcher.lists("e4 e5 Nf3 Nc6")
    await watcher.shows("e4 e5")


async def test_the_computer_answers_and_gives_a_hint(venue):
    ann, channel = User("ann"), await venue.channel()
    await venue.do(ann, channel, "chess start", level=1, color="white", guard=False)
    white = await venue.visit(ann, channel)
    await white.drag("e2", "e4")
    await expect(white.page.locator(".moves button")).to_have_count(2)
    await white.press("Hint")
    await expect(white.page.locator(".cg-shapes line")).to_have_count(1)


async def test_the_guard_holds_a_blunder_back_until_the_player_insists(venue):
    ann, channel = User("ann"), await venue.channel()
    fen = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2"
    await venue.do(ann, channel, "chess start", level=1, color="white", fen=fen, guard=True)
    white = await venue.visit(ann, channel)
    await white.drag("g2", "g4")
    await white.press("Think again")
    await white.shows(chess.Board(fen))
    await white.drag("g2", "g4")
    await white.press("Play anyway")
    await expect(white.page.locator(".moves button").first).to_have_text("g4")
