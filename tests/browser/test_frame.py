"""Signing in and out, settings, languages and names."""

from playwright.async_api import expect

from tests.browser.conftest import BROWSER_TEST
from tests.browser.tab import eventually
from tests.wire import User

pytestmark = BROWSER_TEST

_COUNT_TONES = """() => {
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { window.tones++; start.call(this, at); };
}"""


async def test_a_link_leaves_the_address_bar_and_works_for_one_browser(venue):
    duel = await venue.pair("e4")
    link, owner, other = await venue.link(duel.white, duel.channel), await venue.tab(), await venue.tab()
    for _ in range(2):  # the second time it is used, but the browser is signed in
        await owner.page.goto(link)
        await expect(owner.page).to_have_url(link.partition("#")[0])
        await owner.lists("e4")
    assert await owner.page.evaluate("document.cookie") == ""
    await other.page.goto(link)
    await expect(other.page.get_by_role("heading")).to_have_text("This link is used or too old")
    await other.page.goto(await venue.link(duel.black, duel.channel))
    await other.lists("e4")


async def test_signing_out_ends_the_session(venue):
    duel = await venue.pair()
    tab = await venue.visit(duel.white, duel.channel)
    await tab.press("Settings")
    await tab.press("Sign out")
    await expect(heading := tab.page.get_by_role("heading")).to_have_text("You are signed out")
    await tab.page.reload()
    await expect(heading).to_have_text("You are signed out")


async def test_a_game_that_is_not_yours_to_see_says_so(venue):
    duel = await venue.pair()
    path = f"/game/{duel.id}"
    tab = await venue.visit(User("cat"), await venue.channel(), path=path)
    await expect(tab.page.get_by_role("heading")).to_have_text("This cannot be opened")


async def test_a_name_stays_text(venue):
    duel = await venue.pair("e4 e5", black=User("bob", nick=(name := "<img src=x><b>bob</b>")))
    tab = await venue.visit(duel.white, duel.channel)
    await venue.do(duel.black, duel.channel, "chess draw")
    await expect(tab.page.locator(".bar.black .name")).to_have_text(name)
    await tab.says(name)
    await expect(tab.page.locator("main img, main b")).to_have_count(0)


async def test_a_korean_reader_gets_korean_and_may_type_it(venue):
    duel = await venue.pair("e4 e5", white=User("ann", locale="ko"))
    tab = await venue.visit(duel.white, duel.channel)
    await expect(tab.page.locator("html")).to_have_attribute("lang", "ko")
    await expect(tab.button("기권")).to_be_visible()
    await tab.box.focus()
    await tab.type("나이트 f3")
    await tab.lists("e4 e5 Nf3")


async def test_the_theme_is_the_persons_own_in_both_places(venue):
    duel = await venue.pair()
    await venue.do(duel.white, duel.channel, "preferences", theme="olive")
    tab = await venue.visit(duel.white, duel.channel, color_scheme="dark")

    async def has(color):
        return color in await tab.board.evaluate("it => getComputedStyle(it).backgroundImage")

    assert await has("rgb(118, 150, 86)")
    await expect(tab.page.locator("html")).to_have_css("color-scheme", "dark")
    await tab.press("Settings")
    await tab.page.get_by_title("Ocean").click()
    await tab.page.get_by_text("Light", exact=True).click()
    await eventually(lambda: has("rgb(85, 135, 176)"), True)
    await tab.page.reload()
    assert await has("rgb(85, 135, 176)")
    await expect(tab.page.locator("html")).to_have_css("color-scheme", "light")


async def test_moves_sound_until_that_is_turned_off(venue):
    duel = await venue.pair()
    tab = await venue.visit(duel.white, duel.channel)
    await tab.page.evaluate(_COUNT_TONES)
    await tab.click("a5")
    await tab.drag("e2", "e4")
    await tab.lists("e4")
    await venue.play(duel.channel, "e5", duel.black)
    await tab.lists("e4 e5")
    assert (tones := await tab.page.evaluate("tones")) > 0
    await tab.press("Settings")
    await tab.page.get_by_text("Off", exact=True).click()
    await tab.press("Close")
    await tab.drag("d2", "d4")
    await tab.lists("e4 e5 d4")
    assert await tab.page.evaluate("tones") == tones
