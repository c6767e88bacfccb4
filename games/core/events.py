"""How one feature hears what another did, inside the transaction that did it."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from storage.db.connection import Tx
from storage.servers import Server

_Event = TypeVar("_Event")


class PersonLeaving(NamedTuple):
    """Their data is about to be erased."""

    user_id: int


class ChannelClosed(NamedTuple):
    """Nobody can play there: it was deleted, or it is a locked thread."""

    channel_id: int
    deleted: bool = True
    unnoticed: bool = False  # for nobody knows how long
    parent_is_open: bool = False  # a thread whose channel takes messages, as a forum does not


class Challenging(NamedTuple):
    """A challenge is being made, or accepted. A handler only reads, and may raise a refusal."""

    guild_id: int
    challenger: int
    opponent: int | None  # None invites anyone
    rated: bool
    accepted: bool = False


class Events:
    """A handler only writes rows and sets deadlines. If it raises, the change that it heard of is undone."""

    def __init__(self) -> None:
        self._handlers: defaultdict[type, list[Callable[[Tx, Any], object]]] = defaultdict(list)

    def on(self, kind: type[_Event], handler: Callable[[Tx, _Event], object]) -> None:
        self._handlers[kind].append(handler)

    def emit(self, tx: Tx, event: object) -> None:
        for handler in self._handlers.get(type(event), ()):
            handler(tx, event)


class ServerAbsent(NamedTuple):
    """The bot is out of it, perhaps by mistake. Its deadlines wait, and a handler does nothing for good."""

    guild_id: int


class ServerReturned(NamedTuple):
    guild_id: int
    left_at: float  # Unix time
    seconds: float  # of play time, by which its deadlines have been put off


class SettingsChanged(NamedTuple):
    server: Server  # as it is now
