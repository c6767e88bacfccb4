"""The parts of moderation, put together."""

from games.chess.store import GameStore
from games.core import Core
from games.moderation.bans import Bans
from games.moderation.blocks import Blocks
from games.moderation.log import Log
from games.moderation.rulings import Rulings
from games.moderation.walkouts import report_walkouts


class Moderation:
    def __init__(self, core: Core, store: GameStore) -> None:
        self.log = Log(core)
        self.rulings = Rulings(core, store, self.log)
        self.bans = Bans(core, self.log, self.rulings)
        self.blocks = Blocks(core)
        report_walkouts(core, self.log.record)
