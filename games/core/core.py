"""What every service is given."""

import random
from dataclasses import dataclass, field
from functools import cached_property

from games.core.events import Events
from games.core.feed import Feed
from games.core.limits import Limits
from games.core.outbox import Outbox
from games.core.play_time import PlayTime
from games.core.scheduler import Scheduler
from games.core.workers import Workers
from storage.db.database import Database


@dataclass(frozen=True)
class Core:
    database: Database
    time: PlayTime
    scheduler: Scheduler
    rng: random.Random
    limits: Limits
    workers: Workers
    events: Events = field(default_factory=Events)

    @cached_property
    def feed(self) -> Feed:
        return Feed(self.database)

    @cached_property
    def outbox(self) -> Outbox:
        return Outbox(self.database, self.time, self.scheduler, self.events)
