"""Whatever happens to the connection, the page comes back to the right position, with each move made once."""

import pytest
from playwright.async_api import expect

from tests.browser.conftest import BROWSER_TEST
from tests.browser.tab import PHONE
from tests.process.host import ANN

pytestmark = BROWSER_TEST


def reconnecting(tab):
    return tab.page.get_by_text("Reconnecting")


async def test_a_move_that_is_lost_on_the_way_is_sent_again(remote):
    async with remote.running():
        duel = await remote.pair("e4 e5")
        white = await remote.visit(duel.white, duel.channel)
        remote.relay.lose("up", "down")
        await white.drag("g1", "f3")
        await expect(reconnecting(white)).to_be_visible()  # from the silence alone
        assert remote.game(duel.channel, "plies") == 2
        remote.relay.mend()
        await white.lists("e4 e5 Nf3")
        await expect(reconnecting(white)).to_be_hidden()


async def test_a_move_whose_answer_is_lost_is_not_made_twice(remote):
    """On an open board one person has both sides, so the same text would be a good move again."""
    async with remote.running():
        board = await remote.open_board(opening := "e4 e5 Nf3 Nf6 Be2 Be7")
        tab = await remote.visit(ANN, board.channel)
        remote.relay.lose("down")
        await tab.type("O-O")
        await remote.until(lambda: remote.game(board.channel, "plies") == 7)
        remote.relay.mend()
        await tab.lists(f"{opening} O-O")
        await tab.type("d6")
        await tab.lists(f"{opening} O-O d6")


async def test_a_move_and_a_premove_that_are_made_while_the_bot_is_dead_are_played_when_it_is_back(remote):
    async with remote.running(code=-9) as bot:
        duel = await remote.pair("e4 e5", clock="5+0")
        white = await remote.visit(duel.white, duel.channel)
        bot.kill()
    await expect(reconnecting(white)).to_be_visible()
    await white.drag("g1", "f3")
    await white.drag("f1", "c4")
    async with remote.running():
        await expect(white.speech).to_contain_text("Premove: f1c4")
        await remote.play(duel.channel, "Nc6", duel.black)
        await white.lists("e4 e5 Nf3 Nc6 Bc4")
        await white.shows("e4 e5 Nf3 Nc6 Bc4")


@pytest.mark.parametrize(("elsewhere", "moves"), [("d4", "e4 e5 d4"), ("d4 d6", "e4 e5 d4 d6")])
async def test_a_held_move_is_dropped_if_the_game_has_gone_on_without_it(remote, elsewhere, moves):
    async with remote.running():
        duel = await remote.pair("e4 e5")
        white = await remote.visit(duel.white, duel.channel)
        remote.relay.lose("up", "down")
        await white.drag("g1", "f3")
        await remote.play(duel.channel, elsewhere, duel.white, duel.black)
        remote.relay.mend()
        await white.lists(moves)
        await white.shows(moves)
        await white.page.reload()
        await white.lists(moves)


async def test_a_phone_that_slept_wakes_to_the_moves_that_it_missed(remote):
    async with remote.running():
        duel = await remote.pair("e4", clock="5+0")
        white = await remote.visit(duel.white, duel.channel, PHONE)
        devtools = await white.page.context.new_cdp_session(white.page)
        await devtools.send("Debugger.enable")
        await devtools.send("Debugger.pause")  # no script runs, and no timer
        remote.relay.cut()
        await remote.play(duel.channel, "c5", duel.black)
        await devtools.detach()
        await white.shows("e4 c5")
        await white.tap("g1", "f3")
        await white.lists("e4 c5 Nf3")
