"""Every kind of bridge, and the commands that go to whichever is in play."""

from games.bridge.classic import ClassicParties
from games.bridge.clues.daily import Dailies
from games.bridge.clues.service import ClueBridges
from games.bridge.duel.service import Duels
from games.bridge.mode import Mode, mode_named
from games.bridge.party import Parties
from games.bridge.rules import DOWN, UP, Bridge, letters_like, random_path, read_length
from games.bridge.store import BridgeStore, BridgeUpdate, NoBridge
from games.bridge.timers import Timers
from games.bridge.traitor.service import TraitorParties
from games.bridge.walking import Plain
from games.core.caller import Caller, Ref, require_current
from games.core.core import Core
from games.core.events import ChannelClosed, PersonLeaving
from games.core.refusal import Refusal, concerning
from storage import bridges
from storage.bridges import BRIDGES
from storage.db.connection import Tx

_DEFAULT_LENGTH = 5


class LengthIsFixed(Refusal):
    pass


class Bridges:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._store = store = BridgeStore(core)
        Timers(core, store)
        Plain(core, store)
        ClassicParties(core, store)
        self.parties = Parties(core, store)
        self.clues = ClueBridges(core, store)
        self.dailies = Dailies(core, store)
        self.duels = Duels(core, store)
        self.traitors = TraitorParties(core, store)
        core.events.on(PersonLeaving, self._withdraw)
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
        return await self.dailies.open(caller)

    async def move(self, caller: Caller, text: str, ref: Ref | None = None) -> BridgeUpdate:
        """U or D; after a fall, R or Q. Other kinds of bridge take more."""
        return await self._store.act(
            caller, ref, lambda tx, it: self._mode(it).enter(tx, caller, it, text, pressed=ref is not None)
        )

    async def retry(self, caller: Caller, ref: Ref | None = None, *, resume: bool = False) -> BridgeUpdate:
        """With `resume`, the new attempt begins where the furthest fall was."""
        return await self._store.act(
            caller, ref, lambda tx, it: self._mode(it).retry(tx, caller, it, resume=resume)
        )

    async def quit(self, caller: Caller, ref: Ref | None = None, *, confirmed: bool = False) -> BridgeUpdate:
        return await self._store.act(
            caller, ref, lambda tx, it: self._mode(it).quit(tx, caller, it, confirmed=confirmed)
        )

    async def suggest(self, caller: Caller, typed: str) -> list[str]:
        """What `move` would take."""
        try:
            bridge = await self._store.write(lambda tx: self._store.find(tx, caller, None))
        except NoBridge:
            return letters_like(typed, (UP, DOWN))
        return self._mode(bridge).suggest(bridge, typed)

    async def view(self, caller: Caller, ref: Ref | None = None) -> BridgeUpdate:
        """`status`, as news for its own show."""
        return self._store.news(await self.status(caller, ref))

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
            return self._store.news(changed)

        return await self._store.write(job)

    def _withdraw(self, tx: Tx, leaving: PersonLeaving) -> None:
        """Take a person out of every party and duel in play."""
        for row in bridges.parties_of(tx, leaving.user_id):
            if party := self._store.readable(tx, row):
                self._store.tell(tx, self._mode(party).remove(tx, party, leaving.user_id), unasked=True)

    def _leave_channel(self, tx: Tx, closed: ChannelClosed) -> None:
        """A bridge with no timer can wait for a locked thread to open."""
        bridge = self._store.readable(tx, bridges.live_in(tx, closed.channel_id))
        if bridge and (closed.deleted or bridge.seconds):
            self._store.stop(tx, bridge)

    def _mode(self, bridge: Bridge) -> Mode[Bridge]:
        return mode_named(self._store, bridge.row.mode)
