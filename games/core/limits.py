"""How much costly work one person may ask for."""

import math
from collections import deque
from collections.abc import Callable
from typing import Literal

from lru import LRU

from games.core.play_time import HOUR, MINUTE
from games.core.refusal import Refusal

Work = Literal[
    "review",
    "replay",
    "import",
    "export",
    "computer-game",
    "hint",
    "clue-bridge",
    "try",
    "challenge",
    "moderation",
    "tournament",
    "study",
    "evaluation",
    "puzzle-rush",
    "thread",
]

PER_HOUR: dict[Work, int] = {
    "review": 20,
    "replay": 60,
    "import": 120,
    "export": 120,
    "computer-game": 120,
    "hint": 300,
    "clue-bridge": 120,
    "try": 300,
    "challenge": 60,
    "moderation": 120,
    "tournament": 30,
    "study": 30,
    "evaluation": 120,
    "puzzle-rush": 60,
    "thread": 10,  # Discord lets the bot make about 50 in five minutes
}


class LimitReached(Refusal):
    work: str
    limit: int
    minutes: int


class Limits:
    def __init__(self, wall: Callable[[], float]) -> None:
        self._wall = wall
        self._uses: LRU[tuple[int, Work], deque[float]] = LRU(4096)

    def spend(self, user_id: int, work: Work) -> None:
        now, limit = self._wall(), PER_HOUR[work]
        uses = self._uses.setdefault((user_id, work), deque(maxlen=limit))
        if len(uses) == limit and (wait := uses[0] + HOUR - now) > 0:
            raise LimitReached(work, limit, math.ceil(wait / MINUTE))
        uses.append(now)
