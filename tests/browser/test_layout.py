"""Every state fits its screen."""

import pytest

from tests.browser.conftest import BROWSER_TEST
from tests.browser.tab import DESKTOP
from tests.browser.tour import Tour, resize

pytestmark = BROWSER_TEST

SCREENS = [(360, 640), (360, 560), (390, 844), (740, 360), (820, 1100), (1280, 760)]
LISTS = ("home", "tournament")  # which may be longer than the screen

_CUT_OFF = """() => [...document.querySelectorAll(".table :is(cg-board, .clock, .button, input)")]
    .filter(it => it.checkVisibility())
    .filter(it => {
        const { left, right, bottom } = it.getBoundingClientRect();
        return left < 0 || right > innerWidth || bottom > innerHeight;
    })
    .map(it => it.outerHTML.slice(0, 80))"""


@pytest.mark.parametrize("language", ["en", "ko"])
async def test_nothing_scrolls_or_is_cut_off(venue, language):
    misfits = []
    async for state, tab in Tour(venue, language).states():
        for width, height in SCREENS:
            await resize(tab, {"width": width, "height": height})
            (across, down), cut = await tab.overflow(), await tab.page.evaluate(_CUT_OFF)
            if across or cut or (down and state not in LISTS):
                misfits.append((state, width, height, across, down, cut))
        await resize(tab, DESKTOP["viewport"])
    assert misfits == []
