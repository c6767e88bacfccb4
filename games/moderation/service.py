"""The parts of moderation, put together."""

from games.chess.store import GameStore
from games.core.core import Core
from games.moderation.arbiter import Arbiter
from games.moderation.bans import Bans
from games.moderation.blocks import Blocks
from games.moderation.consent import Consent
from games.moderation.log import Log
from games.moderation.ratings import Ratings
from games.moderation.rulings import Rulings
from games.moderation.walkouts import report_walkouts
from storage.threads import THREADS


class Moderation:
    def __init__(self, core: Core, store: GameStore) -> None:
        self._read = core.database.read
        self.log = Log(core)
        self.arbiter = Arbiter(core, store, self.log)
        self.consent = Consent(core, store, self.arbiter)
        self.rulings = Rulings(core, store, self.log, self.arbiter)
        self.bans = Bans(core, self.log, self.rulings, self.arbiter)
        self.ratings = Ratings(core, store, self.log, self.arbiter)
        self.blocks = Blocks(core)
        report_walkouts(core, self.log.record)

    async def parent_of(self, thread_id: int) -> int | None:
        """Of a thread that was played in and is not deleted. Discord may not let the bot look at it."""
        thread = await self._read(lambda tx: THREADS.get(tx, thread_id))
        return thread.parent_id if thread else None
