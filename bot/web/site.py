"""What every page shares."""

from collections.abc import Awaitable, Callable, Iterable

from bot.web.topics import Topics
from games.chess.notices import BOARD
from games.services import Services
from games.tournaments.store import OVERVIEW
from games.web.sign_in import SESSIONS
from games.web.watching import CHANNEL, PLAYER

Naming = Callable[[int, set[int]], Awaitable[dict[int, str]]]  # a server, and people in it


class Site:
    def __init__(self, services: Services, naming: Naming | None) -> None:
        """With no `naming` there is no Discord: it is the one person's at this machine."""
        self.services, self._naming, self.is_local = services, naming, naming is None
        self.topics = Topics(services.feed, (BOARD, OVERVIEW, SESSIONS, PLAYER, CHANNEL))

    async def names(self, guild_id: int, people: Iterable[int | None]) -> dict[int, str]:
        return await self._naming(guild_id, {it for it in people if it and it > 0}) if self._naming else {}
