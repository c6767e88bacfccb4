"""Loading and saving bridges, with what follows from a crossing."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, NamedTuple, TypeVar

from games import streaks
from games.bridge.rules import Bridge, is_path, random_path
from games.caller import Caller, Ref, require_current
from games.core import Core
from games.outbox import Notice
from games.refusal import Refusal, concerning
from storage import bridges
from storage.bridges import BRIDGES, RECORDS, BridgeRow, Member
from storage.connection import Tx

T = TypeVar("T")

DEADLINE = "bridge"
KIND = "bridge"  # of its letters


Event = Literal["started", "changed", "fell", "timed-out", "expired"]


class BridgeUpdate(NamedTuple):
    bridge: Bridge
    event: Event = "changed"
    player: int | None = None  # who fell or ran out of time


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


class BridgeStore:
    def __init__(self, core: Core) -> None:
        self._core = core
        core.outbox.recall_with(KIND, self._recall)

    async def write(self, job: Callable[[Tx], T]) -> T:
        try:
            return await self._core.database.write(job)
        except UnreadableBridge as broken:
            bridge_id = broken.id
            await self._core.database.write(lambda tx: self._set_aside(tx, bridge_id))
            raise

    async def act(self, caller: Caller, ref: Ref | None, action: Callable[[Tx, Bridge], T]) -> T:
        """Run `action` on the live bridge that the caller means, and owe the channel the update."""

        def job(tx: Tx) -> T:
            bridge = self.find(tx, caller, ref)
            with concerning(bridge):
                if bridge.row.state == "over":
                    raise BridgeIsOver
                require_current(ref, bridge.row.version)
                outcome = action(tx, bridge)
                if isinstance(outcome, BridgeUpdate):
                    self.tell(tx, outcome)
                return outcome

        return await self.write(job)

    def find(self, tx: Tx, caller: Caller, ref: Ref | None) -> Bridge:
        row = BRIDGES.get(tx, ref.id) if ref else _typed_at(tx, caller)
        if not row or row.state == "unreadable" or not _may_see(caller, row):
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
        if not is_path(row.path) or row.position not in range(len(row.path) + (row.state == "over")):
            raise UnreadableBridge(row.id)
        if row.mode == "daily":
            return Bridge(row, streak=bridges.record(tx, row.guild_id, row.starter_id).streak)
        party = bridges.members(tx, row.id) if row.mode == "party" else []
        standing, out = (tuple(it.user_id for it in party if it.is_out == side) for side in (False, True))
        return Bridge(row, standing, out)

    def draft(self, caller: Caller, length: int) -> Bridge:
        place, path = caller.place, random_path(length, self._core.rng)
        row = BridgeRow(
            0, place.guild_id, place.channel_id, "solo", "live", caller.user_id, caller.language, path
        )
        return Bridge(row)

    def add(self, tx: Tx, bridge: Bridge) -> Bridge:
        if bridge.row.mode != "daily" and (live := bridges.live_in(tx, bridge.row.channel_id)):
            with concerning(self.load(tx, live)):
                raise BridgeIsLive
        row = BRIDGES.add(tx, bridge.row)
        return self.save(tx, Bridge(row), replace(bridge, row=row))

    def open(self, tx: Tx, bridge: Bridge, event: Event = "changed") -> BridgeUpdate:
        return self.tell(tx, BridgeUpdate(self.add(tx, bridge), event))

    def tell(self, tx: Tx, update: BridgeUpdate, *, unasked: bool = False) -> BridgeUpdate:
        """Owe the channel this update. Unless it is `unasked`, the caller's answer is expected to show it."""
        if update.bridge.row.mode != "daily":  # which is private
            self._core.outbox.post(tx, notice_of(update), answering=not unasked, urgent=True)
        return update

    def save(self, tx: Tx, old: Bridge, new: Bridge, mover: int | None = None) -> Bridge:
        row = new.row
        BRIDGES.update(tx, old.row, row)
        if row.mode == "party":
            everyone = enumerate(new.out + new.standing)
            bridges.set_members(tx, row.id, [Member(row.id, it, n, it in new.out) for n, it in everyone])
            self._core.scheduler.set(tx, DEADLINE, row.id, row.expires)
        if row.state != "over":
            return new
        if new.crossed and mover is not None:
            for winner in new.standing or (mover,):
                record = bridges.record(tx, row.guild_id, winner)
                RECORDS.put(tx, record._replace(crossed=record.crossed + 1))
        if row.day is not None:
            new = _with_daily_result(tx, new, row.day)
        if old.row.state != "over":
            self._core.events.emit(tx, BridgeEnded(new))
        return new

    def _recall(self, tx: Tx, notice: Notice) -> BridgeUpdate | None:
        if not (bridge := self.readable(tx, BRIDGES.get(tx, notice.subject))):
            return None
        event = notice.facts["event"]
        put_out = bridge.out[-1:] if event in ("fell", "timed-out") else ()
        return BridgeUpdate(bridge, event, *put_out)

    def _set_aside(self, tx: Tx, bridge_id: int) -> None:
        BRIDGES.set(tx, bridge_id, state="unreadable")
        self._core.scheduler.set(tx, DEADLINE, bridge_id, None)


def notice_of(update: BridgeUpdate) -> Notice:
    row = update.bridge.row
    facts = {"event": update.event, "version": row.version, "waits": update.bridge.is_held}
    return Notice(KIND, row.id, row.guild_id, row.channel_id, facts)


def _with_daily_result(tx: Tx, bridge: Bridge, day: int) -> Bridge:
    record = bridges.record(tx, bridge.row.guild_id, bridge.row.starter_id)
    streak = streaks.extended(record.streak, record.streak_day, day, success=bridge.crossed)
    attempts = bridge.row.attempts if bridge.crossed else record.daily_attempts
    RECORDS.put(tx, record._replace(streak=streak, streak_day=day, daily_attempts=attempts))
    return replace(bridge, streak=streak)


def _typed_at(tx: Tx, caller: Caller) -> BridgeRow | None:
    """The channel's live bridge, or the daily one that the caller opened here: whichever began later."""
    guild_id, channel_id, _ = caller.place
    candidates = bridges.live_in(tx, channel_id), bridges.latest_daily(tx, guild_id, caller.user_id)
    here = [row for row in candidates if row and row.state != "over" and row.channel_id == channel_id]
    return max((row for row in here if row.state != "unreadable"), key=lambda row: row.id, default=None)


def _may_see(caller: Caller, row: BridgeRow) -> bool:
    if row.mode == "daily":
        return row.starter_id == caller.user_id
    return row.channel_id == caller.place.channel_id
