"""Every state of the page, to be looked at: `python -m tests.browser.tour FOLDER [en|ko]` saves pictures.

docs/web.png is its `game-en-desktop-dark.png`.
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from playwright.async_api import expect

from tests.bot.club import MOD
from tests.browser.tab import DESKTOP, PHONE
from tests.browser.venue import Venue, chromium
from tests.wire import User

OPERA_GAME = (
    "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5 Nbd7 O-O-O Rd8"
)
OPERA_FINISH = "Rxd7 Rxd7 Rd1 Qe6 Bxd7 Nxd7 Qb8 Nxb8 Rd8"
SCREENS = {"phone": PHONE["viewport"], "desktop": DESKTOP["viewport"]}
_NAMES = {
    "en": ("Ann", "Bob", "Catherine of the Very Long Name", "Dan"),
    "ko": ("김민준", "이서연", "이름이 아주 길고 긴 우리 동아리의 회장", "박지호"),
}


class Tour:
    """Each leg yields the name of a state, and the tab that is in it."""

    def __init__(self, venue, language):
        self.venue, self.locale = venue, "ko" if language == "ko" else "en-US"
        self.people = [User(f"user{n}", self.locale, nick=name) for n, name in enumerate(_NAMES[language])]
        self.me = self.people[0]

    async def states(self):
        for leg in (self.game, self.variants, self.low_time, self.puzzles, self.home, self.tournament):
            async for name, tab in leg():
                yield name, tab
            await self.venue.close_tabs()

    async def sit(self, moves, opponent=1, **options):
        duel = await self.venue.pair(moves, white=self.me, black=self.people[opponent], **options)
        return duel, await self.open(duel.channel, f"/game/{duel.id}")

    async def open(self, channel, path):
        return await self.venue.visit(self.me, channel, path=path, locale=self.locale)

    async def game(self):
        duel, tab = await self.sit(OPERA_GAME, clock="10+5", rated=True)
        await tab.click("d1")
        yield "game", tab
        await self.venue.do(duel.black, duel.channel, "chess draw")
        await appears(tab, ".answers")
        yield "offer", tab
        await tab.page.locator(".top .settings").click()
        yield "settings", tab
        await tab.page.keyboard.press("Escape")
        await self.venue.play(duel.channel, OPERA_FINISH, duel.white, duel.black)
        await appears(tab, ".result")
        yield "over", tab
        await tab.page.locator(".actions a.primary").click()
        await appears(tab, ".graph")
        await tab.page.locator(".moves [data-kind=mistake], .moves [data-kind=inaccuracy]").last.click()
        yield "review", tab
        await tab.page.locator(".answers .primary").click()
        yield "try-again", tab

    async def variants(self):
        _, tab = await self.sit("a4 b5 axb5 h6 b6 h5 bxc7 h4", rules="three-check", clock="3d")
        await tab.drag("c7", "b8")
        yield "promotion", tab
        _, tab = await self.sit("e4 d5 exd5 Qxd5 Nc3 Qxg2 Bxg2", 2, rules="crazyhouse", clock="15+10")
        await tab.drag("white queen", "d5")
        yield "pockets", tab

    async def low_time(self):
        duel, tab = await self.sit("e4 e5 Nf3", 3, rules="king-of-the-hill", clock="3+0")
        await tab.drag("f1", "c4")
        yield "premove", tab
        await tab.click("a5")
        await self.venue.until(
            lambda: not self.venue.sql("SELECT 1 FROM premoves WHERE game_id = ?", duel.id)
        )
        self.venue.leave_white(duel, 14)
        await self.venue.play(duel.channel, "Nc6", duel.black)
        await appears(tab, ".clock.low")
        yield "low-time", tab

    async def puzzles(self):
        tab = await self.open(await self.venue.channel(), "/puzzle")
        await appears(tab, ".table:not(.behind)")
        yield "puzzle", tab
        await tab.page.locator(".actions button").last.click()
        await appears(tab, ".actions .primary")
        yield "puzzle-over", tab
        await tab.page.locator("nav [href='/rush']").click()
        await appears(tab, ".sign .primary")
        yield "rush-ready", tab
        await tab.page.locator(".sign .primary").click()
        await appears(tab, ".table:not(.behind) .clock")
        yield "rush", tab

    async def tournament(self):
        venue, channel = self.venue, await self.venue.channel()
        options = {"name": "Autumn Blitz", "format": "swiss", "rounds": 3, "clock": "5+3"}
        lobby = await venue.do(MOD, channel, "tournament create", **options)
        for person in self.people:
            await venue.tap(person, lobby, "tournament-join")
        ((id_,),) = venue.sql("SELECT id FROM tournaments WHERE channel_id = ?", channel.id)
        tab = await self.open(channel, f"/tournament/{id_}")
        await venue.do(MOD, channel, "tournament start")
        await expect(tab.page.locator(".beside")).to_be_attached()
        yield "tournament-game", tab
        fan = User("fan", self.locale)
        tab = await venue.visit(fan, channel, path=f"/tournament/{id_}")
        yield "tournament", tab

    async def home(self):
        await self.venue.do(
            self.people[3], channel := await self.venue.channel(), "chess start", opponent=self.me
        )
        tab = await self.open(channel, "/")
        yield "home", tab
        await tab.page.locator(".game-card").first.click()
        await appears(tab, "cg-board")
        await tab.page.context.set_offline(True)
        await appears(tab, ".connection p")
        yield "reconnecting", tab
        tab = await self.venue.tab(locale=self.locale)
        await tab.page.goto(self.venue.address)
        await appears(tab, ".sign h1")
        yield "signed-out", tab


async def appears(tab, selector):
    await expect(tab.page.locator(selector)).to_be_visible(timeout=90_000)


async def resize(tab, size):
    await tab.page.set_viewport_size(size)
    await tab.frames()


async def main(scratch, folder, language="en"):
    async with chromium() as browser, Venue(scratch, browser) as venue, venue.running():
        async for state, tab in Tour(venue, language).states():
            for screen, size in SCREENS.items():
                await resize(tab, size)
                for scheme in ("light", "dark"):
                    await tab.page.emulate_media(color_scheme=scheme)
                    await tab.page.screenshot(path=Path(folder, f"{state}-{language}-{screen}-{scheme}.png"))
        assert not venue.problems, venue.problems


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary), *sys.argv[1:]))
