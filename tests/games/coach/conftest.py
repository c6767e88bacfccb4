import pytest

from tests.games.coach.scripted import script
from tests.games.table import Table


@pytest.fixture
async def table(tmp_path, monkeypatch):
    async with Table(tmp_path / "games.db", "scripted") as table:
        table.searched = script(monkeypatch)
        yield table
