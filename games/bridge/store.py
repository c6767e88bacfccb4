"""Finding, loading and saving bridges of every kind."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from games.bridge.rules import QUIT, Bridge, is_path, random_path
from games.core.caller import Caller, Ref, require_current
from games.core.core import Core
from games.core.outbox import Notice
from games.core.play_time import MINUTE
from games.core.refusal import Refusal, concerning
from storage import bridges
from storage.bridges import BRIDGES, MEMBERS, RECORDS, BridgeRow, Member, ModeName
from storage.db.connection import Tx

T = TypeVar("T")
_B = TypeVar("_B", bound=Bridge)

DEADLINE = "bridge"
KIND = "bridge"  # of its letters
_IDLE_SECONDS = 15 * MINUTE

# "resolved": what everyone chose at once has been played. "aside": for `player` alone.
Event = Literal["started", "changed", "fell", "timed-out", "expired", "resolved", "aside"]


class BridgeUpdate(NamedTuple):
    bridge: Bridge
    event: Event = "changed"
    player: int | None = None  # who fell or ran out of time, or whom it is for

    @property
    def is_private(self) -> bool:
        return self.bridge.row.mode == "daily" or self.event == "aside"


class BridgeEnded(NamedTuple):
    """An event."""

    bridge: Bridge


class NoBridge(Refusal):
    pass


class BridgeIsLive(Refusal):
    pass


class BridgeIsOver(Refusal):
    pass


class UnreadableBridge(Refusal):
    id: int


class ModeRows(ABC, Generic[_B]):
    """What the store needs of a kind of bridge."""

    update: ClassVar[type[BridgeUpdate]] = BridgeUpdate

    @abstractmethod
    def load(self, tx: Tx, bridge: Bridge) -> _B:
        """Add what its own tables hold."""

    def keep(self, tx: Tx, new: _B) -> _B:
        """Write its own tables."""
        return new

    def credited(self, tx: Tx, bridge: _B) -> Iterable[int]:
        """At the end: for whom it counts as a bridge crossed."""
        return bridge.standing if bridge.crossed else ()


class BridgeStore:
    """What all kinds of bridge share: a place in a channel, a version, a timer and a letter."""

    def __init__(self, core: Core) -> None:
        self.modes: dict[ModeName, ModeRows[Any]] = {}
        self._core = core
        core.outbox.recall_with(KIND, self._recall)

    async def write(self, job: Callable[[Tx], T]) -> T:
        try:
            return await self._core.database.write(job)
        except UnreadableBridge as broken:
            bridge_id = broken.id
            await self._core.database.write(lambda tx: self._set_aside(tx, bridge_id))
            raise

    async def act(
        self, caller: Caller, ref: Ref | None, action: Callable[[Tx, Bridge], BridgeUpdate]
    ) -> BridgeUpdate:
        """Run `action` on the live bridge that the caller means, and owe the channel the update."""

        def job(tx: Tx) -> BridgeUpdate:
            bridge = self.find(tx, caller, ref)
            with concerning(bridge):
                if bridge.row.state == "over":
                    raise BridgeIsOver
                require_current(ref, bridge.row.version)
                update = action(tx, bridge)
                self.turn_to(tx, caller.user_id, bridge.row)
                return self.tell(tx, update)

        return await self.write(job)

    def find(self, tx: Tx, caller: Caller, ref: Ref | None) -> Bridge:
        row = BRIDGES.get(tx, ref.id) if ref else self._typed_at(tx, caller)
        if not row or row.state == "unreadable" or not _may_see(tx, caller, row):
            raise NoBridge
        return self.load(tx, row)

    def readable(self, tx: Tx, row: BridgeRow | None) -> Bridge | None:
        """For a write that must not fail if the bridge is gone or damaged."""
        try:
            return self.load(tx, row) if row else None
        except UnreadableBridge as broken:
            self._set_aside(tx, broken.id)
            return None

    def load(self, tx: Tx, row: BridgeRow) -> Bridge:
        is_on_it = is_path(row.path) and row.position in range(len(row.path) + (row.state == "over"))
        if not is_on_it or row.mode not in self.modes:
            raise UnreadableBridge(row.id)
        party = bridges.members(tx, row.id)
        standing, out = (tuple(it.user_id for it in party if it.is_out == side) for side in (False, True))
        bridge: Bridge = self.modes[row.mode].load(tx, Bridge(row, standing, out))
        return bridge

    def news(self, bridge: Bridge, event: Event = "changed", player: int | None = None) -> BridgeUpdate:
        return self.modes[bridge.row.mode].update(bridge, event, player)

    def draft(self, caller: Caller, length: int) -> Bridge:
        place, path = caller.place, random_path(length, self._core.rng)
        row = BridgeRow(
            0, place.guild_id, place.channel_id, "solo", "live", caller.user_id, caller.language, path
        )
        return Bridge(row)

    def require_room(self, tx: Tx, caller_id: int, channel_id: int) -> Bridge | None:
        """Returns someone else's idle bridge, which has to give way."""
        if not (row := bridges.live_in(tx, channel_id)):
            return None
        live = self.load(tx, row)
        if row.starter_id != caller_id and self.minutes_until_idle(live) == 0:
            return live
        with concerning(live):
            raise BridgeIsLive

    def minutes_until_idle(self, bridge: Bridge) -> int | None:
        """None for one whose own timer will end it."""
        left = bridge.row.touched + _IDLE_SECONDS - self._core.time.now()
        return max(0, math.ceil(left / MINUTE)) if bridge.row.expires is None else None

    def open(self, tx: Tx, bridge: Bridge, event: Event = "changed") -> BridgeUpdate:
        row = bridge.row
        if row.mode != "daily" and (idle := self.require_room(tx, row.starter_id, row.channel_id)):
            self.tell(tx, self.news(self.stop(tx, idle), "expired"), unasked=True)
        row = BRIDGES.add(tx, row)
        self.turn_to(tx, row.starter_id, row)
        saved = self.save(tx, Bridge(row._replace(expires=None)), replace(bridge, row=row))
        return self.tell(tx, self.news(saved, event))

    def stop(self, tx: Tx, bridge: _B) -> _B:
        return self.save(tx, bridge, bridge.after(QUIT))

    def tell(self, tx: Tx, update: BridgeUpdate, *, unasked: bool = False) -> BridgeUpdate:
        """Owe the channel this update. Unless it is `unasked`, the caller's answer is expected to show it."""
        if not update.is_private:
            self._core.outbox.post(tx, notice_of(update), answering=not unasked, urgent=True)
        return update

    def timed(self, bridge: _B) -> _B:
        """A new turn, whose time runs once it has been shown."""
        held = bridge.changed(expires=None)
        return held if self._core.outbox.attended else held.running(self._core.time.now())

    def save(self, tx: Tx, old: Bridge, new: _B) -> _B:
        new = new.changed(touched=self._core.time.now())
        row, mode = new.row, self.modes[new.row.mode]
        BRIDGES.update(tx, old.row, row)
        if (old.standing, old.out) != (new.standing, new.out):
            everyone = enumerate(new.out + new.standing)
            bridges.set_members(tx, row.id, [Member(row.id, it, n, it in new.out) for n, it in everyone])
        if row.expires != old.row.expires:
            self._core.scheduler.set(tx, DEADLINE, row.id, row.expires)
        new = mode.keep(tx, new)
        if row.state == "over" and old.row.state != "over":
            for winner in mode.credited(tx, new):
                record = bridges.record(tx, row.guild_id, winner)
                RECORDS.put(tx, record._replace(crossed=record.crossed + 1))
            self._core.events.emit(tx, BridgeEnded(new))
        return new

    def turn_to(self, tx: Tx, user_id: int, row: BridgeRow) -> None:
        """Note which bridge a person with an open daily is playing, for the steps that they type."""
        daily = _open_daily(tx, user_id, row.guild_id, row.channel_id)
        if daily and daily.turned_to != row.id:
            BRIDGES.set(tx, daily.id, turned_to=row.id)

    def _typed_at(self, tx: Tx, caller: Caller) -> BridgeRow | None:
        """The daily that the caller opened here, unless they have turned to the channel's bridge since."""
        guild_id, channel_id, _ = caller.place
        live, daily = bridges.live_in(tx, channel_id), _open_daily(tx, caller.user_id, guild_id, channel_id)
        if live and daily:
            is_forgotten = (daily.day or 0) < self._core.time.today() - 1
            return live if daily.turned_to == live.id or is_forgotten else daily
        return live or daily

    def _recall(self, tx: Tx, notice: Notice) -> BridgeUpdate | None:
        if not (bridge := self.readable(tx, BRIDGES.get(tx, notice.subject))):
            return None
        event = notice.facts["event"]
        put_out = bridge.out[-1:] if event in ("fell", "timed-out") else ()
        return self.news(bridge, event, *put_out)

    def _set_aside(self, tx: Tx, bridge_id: int) -> None:
        BRIDGES.set(tx, bridge_id, state="unreadable")
        self._core.scheduler.set(tx, DEADLINE, bridge_id, None)


def notice_of(update: BridgeUpdate) -> Notice:
    row = update.bridge.row
    facts = {"event": update.event, "version": row.version, "waits": update.bridge.is_held}
    return Notice(KIND, row.id, row.guild_id, row.channel_id, facts)


def _open_daily(tx: Tx, user_id: int, guild_id: int, channel_id: int) -> BridgeRow | None:
    daily = bridges.latest_daily(tx, guild_id, user_id)
    return daily if daily and daily.state == "live" and daily.channel_id == channel_id else None


def _may_see(tx: Tx, caller: Caller, row: BridgeRow) -> bool:
    if row.mode == "daily":
        return row.starter_id == caller.user_id
    if row.channel_id == caller.place.channel_id:
        return True
    # Its players reach a duel from /games, wherever they are.
    return row.mode == "duel" and MEMBERS.get(tx, row.id, caller.user_id) is not None
