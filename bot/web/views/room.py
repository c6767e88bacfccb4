"""A thing that several pages show. It is read and drawn once for all of them."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from bot.web.site import Site
from bot.web.topics import Follower

_Member = TypeVar("_Member")
_Room = TypeVar("_Room", bound="Room[Any]")


class Room(ABC, Generic[_Member]):
    pause: float = 0  # between two refreshes

    def __init__(self, site: Site, id_: int) -> None:
        self.site, self.id = site, id_
        self.members: dict[_Member, None] = {}  # in the order of coming
        self.follower = Follower(site.topics, self.refresh, self.pause)

    @abstractmethod
    async def refresh(self) -> None: ...

    @abstractmethod
    def came(self, member: _Member) -> None: ...

    def left(self, member: _Member) -> None:
        """Others remain."""


class Rooms(Generic[_Room]):
    """A room lasts while it has members."""

    def __init__(self, site: Site, kind: Callable[[Site, int], _Room]) -> None:
        self._site, self._kind = site, kind
        self._open: dict[int, _Room] = {}

    def join(self, id_: int, member: object) -> _Room:
        if not (room := self._open.get(id_)):
            room = self._open[id_] = self._kind(self._site, id_)
        room.members[member] = None
        room.came(member)
        return room

    def leave(self, room: _Room, member: object) -> None:
        del room.members[member]
        if room.members:
            room.left(member)
        else:
            room.follower.close()
            del self._open[room.id]
