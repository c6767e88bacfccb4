import pytest

from tests.bot.rough import RoughClub


@pytest.fixture
async def club(tmp_path):
    """Warnings and rejected requests are expected here. Faults of the bot's own are not."""
    async with RoughClub(tmp_path / "games.db") as club:
        yield club
    assert not [it for it in club.logged if "Traceback" in it]
    assert not [it for it in club.rejected if " 50035 " in it]
