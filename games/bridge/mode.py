"""The seam for a kind of bridge: `/bridge move`, `retry` and `quit`, timers and departures come here."""

from abc import abstractmethod
from collections.abc import Callable
from typing import ClassVar, TypeVar, cast

from games.bridge.rules import Bridge, letters_like
from games.bridge.store import BridgeStore, BridgeUpdate, Event, ModeRows, NoBridge
from games.core.caller import Caller, Ref
from games.core.core import Core
from games.core.refusal import Refusal
from storage.bridges import ModeName
from storage.db.connection import Tx

_B = TypeVar("_B", bound=Bridge)


class NothingToRetry(Refusal):
    pass


class NotPlaying(Refusal):
    pass


class QuitNeedsConfirming(Refusal):
    cost: str  # what would be lost: streak, duel or others


class Mode(ModeRows[_B]):
    """Its bridges are a subclass of `Bridge`, and its news one of `BridgeUpdate`."""

    name: ClassVar[ModeName]

    def __init__(self, core: Core, store: BridgeStore) -> None:
        self._core, self._store = core, store
        store.modes[self.name] = self

    @abstractmethod
    def enter(self, tx: Tx, caller: Caller, bridge: _B, text: str, *, pressed: bool) -> BridgeUpdate:
        """What was typed after `/bridge move`, or `pressed` under the bridge."""

    def suggest(self, bridge: _B, typed: str) -> list[str]:
        return letters_like(typed, bridge.letters)

    def retry(self, tx: Tx, caller: Caller, bridge: _B, *, resume: bool) -> BridgeUpdate:
        raise NothingToRetry

    @abstractmethod
    def quit(self, tx: Tx, caller: Caller, bridge: _B, *, confirmed: bool) -> BridgeUpdate: ...

    def time_out(self, tx: Tx, bridge: _B) -> BridgeUpdate:
        return self.update(self._store.stop(tx, bridge), "expired")

    def remove(self, tx: Tx, party: _B, user_id: int) -> BridgeUpdate:
        """One of its players is about to be erased."""
        return self.update(self._store.stop(tx, party), "resolved")

    async def _act(self, caller: Caller, ref: Ref, action: Callable[[Tx, _B], BridgeUpdate]) -> BridgeUpdate:
        return await self._store.act(caller, ref, lambda tx, bridge: action(tx, self._own(bridge)))

    def _own(self, bridge: Bridge) -> _B:
        if bridge.row.mode != self.name:
            raise NoBridge
        return cast(_B, bridge)

    def _advance(self, tx: Tx, old: _B, new: _B) -> BridgeUpdate:
        """Save it. A new version is a new turn, with time of its own."""
        is_new_turn = new.row.version != old.row.version
        event: Event = "resolved" if is_new_turn else "changed"
        return self.update(self._store.save(tx, old, self._store.timed(new) if is_new_turn else new), event)

    def _aside(self, tx: Tx, caller: Caller, update: BridgeUpdate) -> BridgeUpdate:
        """Answer in private, where what was typed stays unseen, and tell the channel apart."""
        self._store.tell(tx, update, unasked=True)
        return self.update(update.bridge, "aside", caller.user_id)


def mode_named(store: BridgeStore, name: ModeName) -> Mode[Bridge]:
    return cast(Mode[Bridge], store.modes[name])
