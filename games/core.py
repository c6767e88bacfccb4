"""What every service is given."""

import random
from dataclasses import dataclass, field
from functools import cached_property

from games.events import Events
from games.limits import Limits
from games.outbox import Outbox
from games.scheduler import Scheduler
from games.uptime import Uptime
from games.workers import Workers
from storage.database import Database


@dataclass(frozen=True)
class Core:
    database: Database
    time: Uptime
    scheduler: Scheduler
    rng: random.Random
    limits: Limits
    workers: Workers
    events: Events = field(default_factory=Events)

    @cached_property
    def outbox(self) -> Outbox:
        return Outbox(self.database, self.time, self.scheduler, self.events)
