"""What every service is given."""

import random
from dataclasses import dataclass

from games.limits import Limits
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
