"""Starting and crossing bridges."""

from games.bridge.party import Parties, require_host
from games.bridge.rules import QUIT, Bridge, random_path, read_length, read_letter
from games.bridge.store import BridgeStore, BridgeUpdate, NoBridge
from games.caller import Caller, Ref, require_current
from games.core import Core
from games.events import ChannelClosed, PersonLeaving
from games.refusal import NeedsServer, Refusal, concerning
from storage import bridges
from storage.bridges import BRIDGES, DAILY_BRIDGES, DailyBridge
from storage.connection import Tx

_DEFAULT_LENGTH = 5
_DAILY_LENGTH = 10


class LengthIsFixed(Refusal):
    pass


class NothingToRetry(Refusal):
    pass


class Bridges:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._store = BridgeStore(core)
        self.parties = Parties(core, self._store)
        core.events.on(PersonLeaving, lambda tx, leaving: self.withdraw(tx, leaving.user_id))
        core.events.on(ChannelClosed, self._leave_channel)

    async def start(self, caller: Caller, length: str | None) -> BridgeUpdate:
        """With no length, the bridge starts anyway and its length can be chosen until the first step."""
        draft = self._store.draft(caller, _DEFAULT_LENGTH if length is None else read_length(length))
        bridge = draft.changed(length_open=length is None)
        return await self._store.write(lambda tx: self._store.open(tx, bridge, "started"))

    async def choose_length(self, caller: Caller, ref: Ref, length: str) -> BridgeUpdate:
        def action(tx: Tx, bridge: Bridge) -> BridgeUpdate:
            if not bridge.row.length_open:
                raise LengthIsFixed
            resized = bridge.changed(path=random_path(read_length(length), self._core.rng))
            return BridgeUpdate(self._store.save(tx, bridge, resized), "started")

        return await self._store.act(caller, ref, action)

    async def daily(self, caller: Caller) -> BridgeUpdate:
        """Start today's bridge, or come back to it or to its result."""
        guild_id, today = caller.place.guild_id, self._core.time.today()
        if not guild_id:
            raise NeedsServer

        def job(tx: Tx) -> BridgeUpdate:
            own = bridges.latest_daily(tx, guild_id, caller.user_id)
            if own and own.day == today:
                BRIDGES.set(tx, own.id, channel_id=caller.place.channel_id)
                return BridgeUpdate(self._store.load(tx, own))
            if own and own.state == "live":
                BRIDGES.update(tx, own, own._replace(state="over"))
            draft = self._store.draft(caller, _DAILY_LENGTH)
            shared = DAILY_BRIDGES.get(tx, guild_id)
            if not shared or shared.day != today:
                DAILY_BRIDGES.put(tx, shared := DailyBridge(guild_id, today, draft.row.path))
            bridge = self._store.add(tx, draft.changed(mode="daily", day=today, path=shared.path))
            return BridgeUpdate(bridge, "started")

        return await self._store.write(job)

    async def move(self, caller: Caller, text: str, ref: Ref | None = None) -> BridgeUpdate:
        """U or D; after a fall, R or Q."""

        def action(tx: Tx, bridge: Bridge) -> BridgeUpdate:
            if bridge.row.mode == "party":
                self.parties.require_turn(caller, bridge)
                return self.parties.step(tx, bridge, read_letter(text, bridge.letters))
            return self._play(tx, caller, bridge, read_letter(text, bridge.letters))

        return await self._store.act(caller, ref, action)

    async def retry(self, caller: Caller) -> BridgeUpdate:
        def action(tx: Tx, bridge: Bridge) -> BridgeUpdate:
            if QUIT not in bridge.letters:
                raise NothingToRetry
            return self._play(tx, caller, bridge, bridge.letters[0])

        return await self._store.act(caller, None, action)

    async def quit(self, caller: Caller) -> BridgeUpdate:
        def action(tx: Tx, bridge: Bridge) -> BridgeUpdate:
            if bridge.row.mode == "party":
                require_host(caller, bridge)
            return self._play(tx, caller, bridge, QUIT)

        return await self._store.act(caller, None, action)

    async def status(self, caller: Caller, ref: Ref | None = None) -> Bridge:
        """The bridge in play, else the channel's last."""

        def job(tx: Tx) -> Bridge:
            try:
                return self._store.find(tx, caller, ref)
            except NoBridge:
                if ref or not (last := bridges.latest_in(tx, caller.place.channel_id)):
                    raise
                return self._store.load(tx, last)

        return await self._store.write(job)

    async def fold(self, caller: Caller, ref: Ref, *, folded: bool) -> BridgeUpdate:
        def job(tx: Tx) -> BridgeUpdate:
            bridge = self._store.find(tx, caller, ref)
            with concerning(bridge):
                require_current(ref, bridge.row.version)
            changed = bridge.changed(folded=folded)
            BRIDGES.update(tx, bridge.row, changed.row)
            return BridgeUpdate(changed)

        return await self._store.write(job)

    async def close_channel(self, channel_id: int) -> None:
        await self._store.write(lambda tx: self._leave_channel(tx, ChannelClosed(channel_id)))

    def withdraw(self, tx: Tx, user_id: int) -> list[BridgeUpdate]:
        """Take a person out of every party in play."""
        parties = filter(None, [self._store.readable(tx, row) for row in bridges.parties_of(tx, user_id)])
        return [self._store.tell(tx, self.parties.remove(tx, it, user_id), unasked=True) for it in parties]

    def _leave_channel(self, tx: Tx, closed: ChannelClosed) -> None:
        """A lone bridge has no timer, so it can wait for a locked thread to open."""
        bridge = self._store.readable(tx, bridges.live_in(tx, closed.channel_id))
        if bridge and (closed.deleted or bridge.row.mode == "party"):
            self._store.save(tx, bridge, bridge.after(QUIT))

    def _play(self, tx: Tx, caller: Caller, bridge: Bridge, letter: str) -> BridgeUpdate:
        return BridgeUpdate(self._store.save(tx, bridge, bridge.after(letter), caller.user_id))
