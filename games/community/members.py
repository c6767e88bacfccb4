"""Who is still a member of a server. Discord does not announce that, so the front end tells what it finds."""

from games.core.core import Core
from storage import departed
from storage.departed import DEPARTED, Departed


class Members:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._absent: set[tuple[int, int]] | None = None  # by server and person; spares each command a query

    async def seen(self, guild_id: int, user_id: int) -> bool:
        """They are a member. True if they were thought to have left."""
        absent = await self._known_absent()
        if is_back := (guild_id, user_id) in absent:
            await self._core.database.write(lambda tx: DEPARTED.delete(tx, guild_id, user_id))
            absent.discard((guild_id, user_id))
        return is_back

    async def missed(self, guild_id: int, user_id: int) -> bool:
        """They are not. True if that is news."""
        absent, gone = await self._known_absent(), Departed(guild_id, user_id, self._core.time.wall())
        await self._core.database.write(lambda tx: departed.note(tx, gone))
        is_news = (guild_id, user_id) not in absent
        absent.add((guild_id, user_id))
        return is_news

    async def longest_unasked(self, guild_id: int, count: int) -> list[int]:
        """Of those who left."""
        return await self._core.database.read(lambda tx: departed.longest_unasked(tx, guild_id, count))

    async def _known_absent(self) -> set[tuple[int, int]]:
        if self._absent is None:
            stored = await self._core.database.read(lambda tx: DEPARTED.all(tx, "true"))
            if self._absent is None:  # else another command has read them meanwhile
                self._absent = {(it.guild_id, it.user_id) for it in stored}
        return self._absent
