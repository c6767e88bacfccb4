"""The names that messages call people by."""

from collections.abc import Iterable

from games.core.core import Core
from storage import erasures, personal_data
from storage.db.connection import Tx
from storage.names import NAMES, Name


class Names:
    def __init__(self, core: Core) -> None:
        self._database = core.database

    async def find(self, guild_id: int, user_ids: Iterable[int]) -> list[Name]:
        return await self._database.read(
            lambda tx: [name for user_id in user_ids if (name := NAMES.get(tx, user_id, guild_id))]
        )

    async def keep(self, names: Iterable[Name]) -> None:
        """Work that was under way may still print someone who has since been forgotten."""

        def job(tx: Tx) -> None:
            for name in names:
                if not erasures.erased_at(tx, name.user_id) or personal_data.is_stored(tx, name.user_id):
                    NAMES.put(tx, name)

        await self._database.write(job)
