"""Keeping the database's copy of the bundled puzzles up to date."""

from games.puzzles.importing import bundled_puzzles
from storage import puzzles
from storage.db.database import Database


class Stock:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._filled = False

    async def fill(self) -> None:
        """Once a run, before the first pick."""
        if not self._filled:
            await self._database.write(lambda tx: puzzles.add_or_relabel(tx, bundled_puzzles()))
            self._filled = True
