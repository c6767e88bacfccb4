"""Draws, takebacks, resigning and rematches."""

from playwright.async_api import expect

from tests.browser.conftest import BROWSER_TEST
from tests.browser.tab import eventually

pytestmark = BROWSER_TEST


async def test_a_draw_is_declined_and_then_agreed(venue):
    duel = await venue.pair("e4 e5")
    white, black = await venue.seats(duel)
    await white.press("Draw")
    await black.press("Decline")
    await expect(white.page.get_by_role("alert")).to_contain_text("declined")
    await black.press("Draw")
    await white.press("Accept")
    await black.says("½–½")
    assert venue.game(duel.channel, "result") == "1/2-1/2"


async def test_a_takeback_that_is_asked_in_discord_is_granted_on_the_board(venue):
    duel = await venue.pair("e4 e5 Ke2")
    black = await venue.visit(duel.black, duel.channel)
    await venue.do(duel.white, duel.channel, "chess undo")
    await black.press("Accept")
    await black.lists("e4 e5")
    await black.shows("e4 e5")


async def test_resigning_asks_first_and_a_rematch_turns_both_boards(venue):
    duel = await venue.pair("e4 e5")
    white, black = await venue.seats(duel)
    await white.press("Resign")
    await white.press("Cancel")
    await white.press("Resign")
    assert venue.game(duel.channel, "state") == "live"
    await white.press("Resign")
    await black.says("0–1")
    await black.press("Rematch")
    await white.press("Accept")
    await eventually(white.is_flipped, True)
    await black.shows("")
    await black.drag("d2", "d4")
    await white.shows("d4")
