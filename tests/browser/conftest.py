import pytest
import pytest_asyncio

from tests.browser.relay import Relay
from tests.browser.venue import Venue, chromium

BROWSER_TEST = [pytest.mark.browser, pytest.mark.asyncio(loop_scope="session")]


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def _running_venue(browser, tmp_path_factory):
    async with Venue(tmp_path_factory.mktemp("venue"), browser) as venue, venue.running():
        yield venue


@pytest_asyncio.fixture(loop_scope="session")
async def venue(_running_venue):
    """One running bot for a whole module. Its tests bring their own people and channels."""
    _running_venue.problems.clear()
    yield _running_venue
    await _running_venue.close_tabs()
    assert _running_venue.problems == []


@pytest_asyncio.fixture(loop_scope="session")
async def remote(browser, tmp_path):
    """For a test that starts the bot itself. Browsers reach it through `remote.relay`."""
    async with Venue(tmp_path, browser) as venue, Relay(venue.port) as venue.relay:
        venue.settings |= {"WEB_URL": venue.relay.url, "WEB_PORT": str(venue.port)}
        yield venue
        await venue.close_tabs()
    assert venue.problems == []
