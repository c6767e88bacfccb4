"""Who goes next when there is more slow work than there are processes to do it."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import Enum, auto

from games.refusal import Refusal

_PATIENCE = 8  # turns in a row that waiting work gives up to higher priorities
_FULL_BACKLOGS = 8  # with as much waiting as that, only those who have nothing waiting may join
_NEWCOMERS = 256  # and this many of them


class TooBusy(Refusal):
    pass


class Priority(Enum):
    """Highest first."""

    MOVE = auto()
    HINT = auto()
    REVIEW = auto()


class Turns:
    """Lets `size` tasks in at once: by priority, then person by person, then oldest first.

    Each person may have `queue` tasks of each priority waiting. Tasks of no person share one backlog.
    """

    def __init__(self, size: int, queue: int) -> None:
        self._free = size
        self._lanes = {priority: _Lane(queue) for priority in Priority}

    def waiting(self, priority: Priority) -> int:
        return self._lanes[priority].waiting

    @asynccontextmanager
    async def take(
        self, *, urgent: bool = True, person: int | None = None, priority: Priority | None = None
    ) -> AsyncIterator[None]:
        """Without a `priority`, `urgent` chooses between the highest and the lowest."""
        lane = self._lanes[priority or (Priority.MOVE if urgent else Priority.REVIEW)]
        if self._free:
            self._free -= 1
        else:
            await self._wait(lane, person)
        try:
            yield
        finally:
            lane.send_back(person)  # behind those who came during this turn, too
            self._pass_on()

    async def _wait(self, lane: "_Lane", person: int | None) -> None:
        turn = lane.join(person)
        try:
            await turn
        except asyncio.CancelledError:
            if turn.cancelled():
                lane.leave(person, turn)
            else:  # the turn came at the same moment
                self._pass_on()
            raise

    def _pass_on(self) -> None:
        while waiting := [lane for lane in self._lanes.values() if lane.waiting]:
            chosen = next((lane for lane in waiting if lane.passed_over >= _PATIENCE), waiting[0])
            turn = chosen.pop()
            if not turn.cancelled():
                for lane in self._lanes.values():
                    lane.passed_over = lane.passed_over + 1 if lane.waiting and lane is not chosen else 0
                turn.set_result(None)
                return
        self._free += 1


class _Lane:
    """The waiting tasks of one priority: a backlog for each person, in the order that they are served."""

    def __init__(self, queue: int) -> None:
        self._queue = queue
        self._backlogs: OrderedDict[int | None, deque[asyncio.Future[None]]] = OrderedDict()
        self.waiting = 0
        self.passed_over = 0

    def join(self, person: int | None) -> asyncio.Future[None]:
        own = len(self._backlogs.get(person, ()))
        room = self._queue * _FULL_BACKLOGS + (0 if own else _NEWCOMERS)
        if own >= self._queue or self.waiting >= room:
            raise TooBusy
        turn: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._backlogs.setdefault(person, deque()).append(turn)
        self.waiting += 1
        return turn

    def leave(self, person: int | None, turn: asyncio.Future[None]) -> None:
        if turn in (backlog := self._backlogs.get(person, deque())):
            backlog.remove(turn)
            self.waiting -= 1
            if not backlog:
                del self._backlogs[person]

    def pop(self) -> asyncio.Future[None]:
        person, backlog = next(iter(self._backlogs.items()))
        turn = backlog[0]
        self.leave(person, turn)
        self.send_back(person)
        return turn

    def send_back(self, person: int | None) -> None:
        if person in self._backlogs:
            self._backlogs.move_to_end(person)
