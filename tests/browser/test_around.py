"""The pages around a game: home, review, puzzles, rush and tournaments."""

import re

from playwright.async_api import expect

from tests.bot.club import MOD
from tests.browser.conftest import BROWSER_TEST
from tests.browser.tab import PHONE
from tests.browser.tour import appears
from tests.wire import User

pytestmark = BROWSER_TEST

SCHOLARS_MATE = "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7"


async def solve(tab, moves):
    for made, move in enumerate(moves):
        await expect(tab.page.locator(".moves li:last-child [aria-current]")).to_be_attached()
        await expect(tab.page.locator(".moves button")).to_have_count(1 + 2 * made)
        await expect(tab.page.locator(".table")).not_to_contain_class("behind")
        await (tab.type(move) if move[4:] else tab.drag(move[:2], move[2:]))


async def test_home_lists_your_turn_first_and_follows_the_games(venue):
    ann = User("ann")
    waiting = await venue.pair("e4", white=ann, black=User("bob"))
    await venue.pair("d4 d5", white=ann, black=User("cat"))
    tab = await venue.visit(ann, waiting.channel, PHONE, "/")
    await expect(cards := tab.page.locator(".game-card")).to_contain_text(["cat", "bob"])
    await expect(tab.page).to_have_title(re.compile(r"^\(1\)"))
    await venue.play(waiting.channel, "e5", waiting.black)
    await expect(tab.page).to_have_title(re.compile(r"^\(2\)"))
    await cards.filter(has_text="bob").tap()
    await tab.shows("e4 e5")
    await tab.page.go_back()
    await expect(cards).to_have_count(2)


async def test_a_challenge_is_accepted_from_home(venue):
    ann, bob, channel = User("ann"), User("bob"), await venue.channel()
    tab = await venue.visit(bob, channel, path="/")
    await venue.do(ann, channel, "chess start", opponent=bob)
    await tab.press("Accept")
    await tab.shows("")
    assert venue.game(channel, "state") == "live"


async def test_a_review_explains_a_blunder_and_lets_it_be_tried_again(venue):
    duel = await venue.pair(SCHOLARS_MATE)
    tab = await venue.visit(duel.black, duel.channel, path=f"/game/{duel.id}")
    await tab.page.get_by_role("link", name="Review").click()
    await appears(tab, ".graph")  # once Stockfish is done
    await expect(tab.page.locator(".graph .dot[data-kind=blunder]")).to_have_count(1)
    await tab.page.get_by_text("Nf6??").click()
    await tab.says("Qxf7#")
    await expect(arrows := tab.page.locator(".cg-shapes line")).not_to_have_count(0)
    await tab.press("Try again")
    await expect(arrows).to_have_count(0)
    await tab.drag("a7", "a6")
    await expect(tab.message).to_have_attribute("data-tone", "wrong")
    await tab.press("Try again")
    await tab.shows("e4 e5 Qh5 Nc6 Bc4")
    await tab.drag("g7", "g6")
    await expect(tab.message).to_have_attribute("data-tone", "right")
    await tab.page.locator(".graph").click(position={"x": 2, "y": 20})
    await tab.shows("")


async def test_a_puzzle_is_solved_for_the_rating_that_chat_has(venue):
    ann, channel = User("ann"), await venue.channel()
    tab = await venue.visit(ann, channel, path="/puzzle")
    await solve(tab, venue.solution(ann))
    await expect(tab.page.locator(".change.up")).to_be_visible()
    rating = re.search(r"\d+", await tab.page.locator(".statistic").first.inner_text())[0]
    assert rating in (await venue.do(ann, channel, "stats")).content
    await tab.press("Next puzzle")
    await expect(tab.page.locator(".moves button")).to_have_count(1)
    await tab.press("Show the answer")
    await expect(tab.page.locator(".change.down")).to_be_visible()


async def test_a_rush_counts_what_is_solved(venue):
    ann, channel = User("ann"), await venue.channel()
    tab = await venue.visit(ann, channel, path="/rush")
    await tab.press("Start")
    await expect(tab.page.locator(".clock.running")).to_be_visible()
    first = venue.sql("SELECT puzzle_ids FROM puzzle_races ORDER BY id")[-1][0].split()[0]
    await solve(tab, venue.sql("SELECT moves FROM puzzles WHERE id = ?", first)[0][0].split()[1::2])
    await expect(tab.page.locator(".statistic").first).to_have_text("Solved1")
    await tab.press("Stop")
    await expect(tab.page.locator(".sign .statistic")).to_have_text(["Solved1", "Best1"])


async def test_a_tournament_opens_each_board_by_itself_beside_the_standings(venue):
    channel, players = await venue.channel(), [User("ann"), User("bob"), User("cat"), User("dan")]
    lobby = await venue.do(MOD, channel, "tournament create", name="Autumn Blitz", format="swiss", rounds=2)
    for player in players:
        await venue.tap(player, lobby, "tournament-join")
    ((id_,),) = venue.sql("SELECT id FROM tournaments WHERE channel_id = ?", channel.id)
    tab = await venue.visit(players[0], channel, path=f"/tournament/{id_}")
    await expect(tab.page.locator(".standings tbody tr")).to_have_count(4)
    await venue.do(MOD, channel, "tournament start")
    await tab.shows("")
    await expect(tab.page.locator("aside [aria-current]")).to_contain_text("ann")
    await tab.page.set_viewport_size(PHONE["viewport"])
    await tab.press("Standings")
    await expect(tab.page.get_by_role("dialog")).to_contain_text("Autumn Blitz")
