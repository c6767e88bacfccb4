"""Who goes next when there is more slow work than there are processes to do it."""

import asyncio
from collections import Counter, OrderedDict, deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import Enum, auto

from games.core.refusal import Refusal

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


class WorkQueue:
    """Lets `size` tasks in at once: by priority, then person by person, then oldest first.

    Each person may have `queue` tasks of each priority waiting. Tasks of no person share one backlog.
    With `each`, a person has no more than that many in at once, even while places stand free.
    """

    def __init__(self, size: int, queue: int, each: int | None = None) -> None:
        self._free, self._each = size, each or size
        self._inside: Counter[int | None] = Counter()
        self._lanes = {priority: _Lane(queue) for priority in Priority}

    def waiting(self, priority: Priority) -> int:
        return self._lanes[priority].waiting

    @asynccontextmanager
    async def take(self, *, person: int | None, priority: Priority) -> AsyncIterator[None]:
        lane = self._lanes[priority]
        if self._free and self._has_room(person):
            self._enter(person)
        else:
            await self._wait(lane, person)
        try:
            yield
        finally:
            lane.send_back(person)  # behind those who came during this turn, too
            self._leave(person)

    async def _wait(self, lane: "_Lane", person: int | None) -> None:
        turn = lane.join(person)
        try:
            await turn
        except asyncio.CancelledError:
            if turn.cancelled():
                lane.leave(person, turn)
            else:  # the turn came at the same moment
                self._leave(person)
            raise

    def _has_room(self, person: int | None) -> bool:
        return person is None or self._inside[person] < self._each

    def _enter(self, person: int | None) -> None:
        self._free -= 1
        self._inside[person] += 1

    def _leave(self, person: int | None) -> None:
        self._free += 1
        self._inside -= Counter([person])
        while self._free and (ready := [it for it in self._lanes.values() if it.has_next(self._has_room)]):
            chosen = next((lane for lane in ready if lane.passed_over >= _PATIENCE), ready[0])
            following, turn = chosen.pop(self._has_room)
            if not turn.cancelled():
                for lane in self._lanes.values():
                    lane.passed_over = lane.passed_over + 1 if lane.waiting and lane is not chosen else 0
                self._enter(following)
                turn.set_result(None)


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

    def has_next(self, may_go: Callable[[int | None], bool]) -> bool:
        return any(map(may_go, self._backlogs))

    def pop(self, may_go: Callable[[int | None], bool]) -> tuple[int | None, asyncio.Future[None]]:
        person = next(filter(may_go, self._backlogs))
        turn = self._backlogs[person][0]
        self.leave(person, turn)
        self.send_back(person)
        return person, turn

    def send_back(self, person: int | None) -> None:
        if person in self._backlogs:
            self._backlogs.move_to_end(person)
