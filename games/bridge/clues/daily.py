"""The daily: a clue bridge of one's own, in private, of the grade that everybody has that day."""

from dataclasses import replace
from typing import NamedTuple

from games.bridge.clues.making import Grade
from games.bridge.clues.rules import ClueBridge
from games.bridge.clues.service import ClueBridges
from games.bridge.mode import QuitNeedsConfirming
from games.bridge.rules import Bridge
from games.bridge.store import BridgeStore, BridgeUpdate, NoBridge, UnreadableBridge
from games.core import streaks
from games.core.caller import Caller, Ref
from games.core.core import Core
from games.core.events import PersonLeaving
from games.core.outbox import Notice
from games.core.refusal import NeedsServer, Refusal
from games.core.spent_tries import SpentTries
from storage import bridges, clue_bridges
from storage.bridges import BRIDGES, RECORDS
from storage.clue_bridges import RUNS, DailyRun
from storage.db.connection import Tx

_SHARE = "bridge-share"  # the kind of its letters
_WEEK: tuple[tuple[Grade, int], ...] = (  # from Monday
    *(("easy", 8), ("easy", 12)),
    *(("medium", 10), ("medium", 12), ("medium", 14)),
    *(("hard", 12), ("hard", 14)),
)
_FIRST_MONDAY = 4  # 1970-01-05


class AlreadyShared(Refusal):
    pass


class DailyBridgeWasTried(Refusal):
    pass


class DailyUpdate(BridgeUpdate):
    bridge: ClueBridge


class DailyShared(NamedTuple):
    bridge: ClueBridge
    channel_id: int

    @property
    def notice(self) -> Notice:
        return Notice(_SHARE, self.bridge.row.id, self.bridge.row.guild_id, self.channel_id, {})


class Dailies(ClueBridges):
    name = "daily"
    update = DailyUpdate

    def __init__(self, core: Core, store: BridgeStore) -> None:
        super().__init__(core, store)
        core.outbox.recall_with(_SHARE, self._recall)
        self._spent = SpentTries(core, "daily-bridge")
        core.events.on(PersonLeaving, self._note_tries)

    async def open(self, caller: Caller) -> BridgeUpdate:
        """Start today's bridge, or come back to it or to its result."""
        guild_id, today = caller.place.guild_id, self._core.time.today()
        if not guild_id:
            raise NeedsServer
        if begun := await self._store.write(lambda tx: self._reopen(tx, caller, today)):
            return begun
        grade, length = _WEEK[(today - _FIRST_MONDAY) % len(_WEEK)]
        made = (await self._make(caller, length, grade)).changed(day=today)

        def job(tx: Tx) -> BridgeUpdate:
            if begun := self._reopen(tx, caller, today):  # by a second command, while this one was made
                return begun
            if (old := bridges.latest_daily(tx, guild_id, caller.user_id)) and old.state == "live":
                BRIDGES.set(tx, old.id, state="over")
            run = DailyRun(0, guild_id, caller.user_id, today, self._core.time.now())
            return self._store.open(tx, replace(made, run=run), "started")

        return await self._store.write(job)

    async def share(self, caller: Caller, ref: Ref) -> DailyShared:
        def job(tx: Tx) -> DailyShared:
            bridge = self._own(self._store.find(tx, caller, ref))
            if bridge.row.state != "over":
                raise NoBridge
            if not bridge.run or bridge.run.shared:
                raise AlreadyShared
            RUNS.set(tx, bridge.row.id, shared=True)
            shared = DailyShared(bridge, caller.place.channel_id)
            self._core.outbox.post(tx, shared.notice, answering=True)
            return shared

        return await self._store.write(job)

    def load(self, tx: Tx, bridge: Bridge) -> ClueBridge:
        row = bridge.row
        if not (run := RUNS.get(tx, row.id)):
            raise UnreadableBridge(row.id)
        daily = ClueBridge(row) if run.began is None else super().load(tx, bridge)
        return replace(daily, run=run, streak=bridges.record(tx, row.guild_id, row.starter_id).streak)

    def keep(self, tx: Tx, new: ClueBridge) -> ClueBridge:
        assert new.run
        run = new.run._replace(bridge_id=new.row.id)
        if new.crossed:
            seconds = None if run.began is None else max(0, round(self._core.time.now() - run.began))
            run = run._replace(falls=new.falls + new.hints, seconds=seconds)
        RUNS.put(tx, run)
        streak = _extend_streak(tx, new, run.day) if new.row.state == "over" else new.streak
        return super().keep(tx, replace(new, run=run, streak=streak))

    def quit(self, tx: Tx, caller: Caller, bridge: ClueBridge, *, confirmed: bool) -> BridgeUpdate:
        if not confirmed:
            raise QuitNeedsConfirming("streak")
        return super().quit(tx, caller, bridge, confirmed=True)

    def _reopen(self, tx: Tx, caller: Caller, today: int) -> BridgeUpdate | None:
        own = bridges.latest_daily(tx, caller.place.guild_id, caller.user_id)
        if not own or (own.day or 0) < today:
            if not own and self._spent.has(tx, caller.user_id, caller.place.guild_id, today):
                raise DailyBridgeWasTried
            return None
        BRIDGES.set(tx, own.id, channel_id=caller.place.channel_id, turned_to=own.id)
        return self.update(self._store.load(tx, own))

    def _note_tries(self, tx: Tx, leaving: PersonLeaving) -> None:
        for run in clue_bridges.runs_on(tx, leaving.user_id, self._core.time.today()):
            self._spent.note(tx, run.user_id, run.guild_id, run.day)

    def _recall(self, tx: Tx, notice: Notice) -> DailyShared | None:
        bridge = self._store.readable(tx, BRIDGES.get(tx, notice.subject))
        return DailyShared(self._own(bridge), notice.channel_id) if bridge else None


def _extend_streak(tx: Tx, bridge: Bridge, day: int) -> int:
    record = bridges.record(tx, bridge.row.guild_id, bridge.row.starter_id)
    streak = streaks.extended(record.streak, record.streak_day, day, success=bridge.crossed)
    attempts = bridge.row.attempts if bridge.crossed else record.daily_attempts
    RECORDS.put(tx, record._replace(streak=streak, streak_day=day, daily_attempts=attempts))
    return streak
