import pytest
import pytest_asyncio

from tests.process.host import Host


@pytest.fixture
async def host(tmp_path):
    """For a test that starts and stops the bot itself."""
    async with Host(tmp_path) as host:
        yield host


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def _module_host(tmp_path_factory):
    async with Host(tmp_path_factory.mktemp("host")) as host, host.running():
        yield host


@pytest.fixture
def live(_module_host):
    """One running bot for a whole module, whose tests keep to channels of their own."""
    yield _module_host
    for record in (_module_host.faults, _module_host.rejected, _module_host.requests):
        record.clear()
    _module_host.deliveries = 1
