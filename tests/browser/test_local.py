"""`gambridge play --web`, with no Discord."""

import asyncio
import os
import re
import sys
from asyncio.subprocess import PIPE

from playwright.async_api import expect

from tests.browser.conftest import BROWSER_TEST
from tests.browser.tab import PHONE, Tab

pytestmark = BROWSER_TEST


async def test_two_play_at_one_screen(browser, tmp_path):
    env = os.environ | {"GAMBRIDGE_DB": str(tmp_path / "games.db"), "LC_ALL": "C.UTF-8"}
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", "play", "--web", env=env, stdout=PIPE
    )
    try:
        link = re.search(
            rb"http\S+", await process.stdout.readuntil(b"#key=") + await process.stdout.readline()
        )
        async with await browser.new_context(**PHONE) as context:
            tab = Tab(await context.new_page())
            await tab.page.goto(link[0].decode())
            await tab.page.get_by_label("Opponent").select_option(label="Two at this screen")
            await tab.page.get_by_label("Rules").select_option(label="Three-check")
            await tab.press("Start")
            for moves, start, end in (("e4", "e2", "e4"), ("e4 f6", "f7", "f6"), ("e4 f6 Qh5+", "d1", "h5")):
                await tab.tap(start, end)
                await tab.lists(moves)
            await expect(tab.page.locator(".bar.white")).to_contain_text("Checks 1/3")
            await tab.press("Undo")
            await tab.shows("e4 f6")
    finally:
        process.terminate()
        await process.wait()
