"""Party bridge: one bridge, crossed in turn, where a fall puts a player out."""

from dataclasses import replace

from games.bridge.rules import QUIT, Bridge, read_length
from games.bridge.store import DEADLINE, KIND, BridgeStore, BridgeUpdate
from games.caller import Caller, Ref
from games.core import Core
from games.outbox import Delivered
from games.refusal import NeedsServer, Refusal
from games.uptime import MINUTE
from storage.bridges import BRIDGES
from storage.connection import Tx

MOST_PLAYERS = 40  # their mentions fit in one message
_DEFAULT_LENGTH = 8
_LOBBY_SECONDS = 15 * MINUTE


class PartyHasStarted(Refusal):
    pass


class PartyNotStarted(Refusal):
    pass


class PartyIsFull(Refusal):
    most: int


class AlreadyJoined(Refusal):
    pass


class NotJoined(Refusal):
    pass


class HostOnly(Refusal):
    pass


class NotYourStep(Refusal):
    pass


class StepTooLate(Refusal):
    pass


class Parties:
    def __init__(self, core: Core, store: BridgeStore) -> None:
        self._core, self._store = core, store
        core.scheduler.handle(DEADLINE, self._time_out)
        core.events.on(Delivered, self._start_turn)

    async def open(self, caller: Caller, length: str | None) -> BridgeUpdate:
        if not caller.place.guild_id:
            raise NeedsServer
        draft = self._store.draft(caller, _DEFAULT_LENGTH if length is None else read_length(length))
        lobby = draft.changed(mode="party", state="lobby", expires=self._core.time.now() + _LOBBY_SECONDS)
        hosted = replace(lobby, standing=(caller.user_id,))
        return await self._store.write(lambda tx: self._store.open(tx, hosted))

    async def join(self, caller: Caller, ref: Ref) -> BridgeUpdate:
        def action(tx: Tx, lobby: Bridge) -> BridgeUpdate:
            _require_lobby(lobby)
            if caller.user_id in lobby.standing:
                raise AlreadyJoined
            if len(lobby.standing) >= MOST_PLAYERS:
                raise PartyIsFull(MOST_PLAYERS)
            joined = replace(lobby, standing=(*lobby.standing, caller.user_id))
            return BridgeUpdate(self._store.save(tx, lobby, joined))

        return await self._store.act(caller, ref, action)

    async def leave(self, caller: Caller, ref: Ref) -> BridgeUpdate:
        def action(tx: Tx, lobby: Bridge) -> BridgeUpdate:
            _require_lobby(lobby)
            if caller.user_id not in lobby.standing:
                raise NotJoined
            return self.remove(tx, lobby, caller.user_id)

        return await self._store.act(caller, ref, action)

    async def begin(self, caller: Caller, ref: Ref) -> BridgeUpdate:
        def action(tx: Tx, lobby: Bridge) -> BridgeUpdate:
            _require_lobby(lobby)
            require_host(caller, lobby)
            order = tuple(self._core.rng.sample(lobby.standing, len(lobby.standing)))
            begun = self._timed(replace(lobby, standing=order).changed(state="live"))
            return BridgeUpdate(self._store.save(tx, lobby, begun), "started")

        return await self._store.act(caller, ref, action)

    def require_turn(self, caller: Caller, party: Bridge) -> None:
        if party.row.state == "lobby":
            raise PartyNotStarted
        if party.standing[0] != caller.user_id:
            raise NotYourStep
        if self._is_overdue(party):
            raise StepTooLate

    def step(self, tx: Tx, party: Bridge, letter: str) -> BridgeUpdate:
        player, stepped = party.standing[0], party.after(letter)
        if stepped.row.fallen:
            return BridgeUpdate(self._store.save(tx, party, self._next_player(stepped)), "fell", player)
        return BridgeUpdate(self._store.save(tx, party, self._timed(stepped), player))

    def remove(self, tx: Tx, party: Bridge, user_id: int) -> BridgeUpdate:
        """Take someone off the list altogether. A lobby closes when its host goes."""
        standing, out = (
            tuple(it for it in people if it != user_id) for people in (party.standing, party.out)
        )
        rest = replace(party, standing=standing, out=out)
        if party.row.state == "lobby" and user_id == party.row.starter_id:
            return BridgeUpdate(self._store.save(tx, party, rest.after(QUIT)), "expired")
        if party.row.state == "live" and party.standing[0] == user_id:
            return BridgeUpdate(self._store.save(tx, party, self._timed(rest)), "started")
        return BridgeUpdate(self._store.save(tx, party, rest))

    async def _time_out(self, bridge_id: int) -> BridgeUpdate | None:
        def job(tx: Tx) -> BridgeUpdate | None:
            row = BRIDGES.get(tx, bridge_id)
            party = self._store.load(tx, row) if row else None
            if not party or not self._is_overdue(party):
                self._core.scheduler.set(tx, DEADLINE, bridge_id, row.expires if row else None)
                return None
            if party.row.state == "lobby":
                update = BridgeUpdate(self._store.save(tx, party, party.after(QUIT)), "expired")
            else:
                skipped = self._next_player(party.changed(version=party.row.version + 1))
                update = BridgeUpdate(self._store.save(tx, party, skipped), "timed-out", party.standing[0])
            return self._store.tell(tx, update, unasked=True)

        return await self._store.write(job)

    def _start_turn(self, tx: Tx, delivered: Delivered) -> None:
        notice = delivered.notice
        if notice.kind == KIND and notice.facts["waits"]:
            party = self._store.readable(tx, BRIDGES.get(tx, notice.subject))
            if party and party.row.version == notice.facts["version"]:
                self._store.save(tx, party, party.running(delivered.at))

    def _is_overdue(self, party: Bridge) -> bool:
        return party.row.expires is not None and party.row.expires <= self._core.time.now()

    def _next_player(self, party: Bridge) -> Bridge:
        return self._timed(replace(party, standing=party.standing[1:], out=(*party.out, party.standing[0])))

    def _timed(self, party: Bridge) -> Bridge:
        if party.crossed:
            return party
        if not party.standing:
            return party.after(QUIT)
        held = party.changed(expires=None)  # until the turn has been shown
        return held if self._core.outbox.attended else held.running(self._core.time.now())


def require_host(caller: Caller, party: Bridge) -> None:
    if caller.user_id != party.row.starter_id and not caller.moderator:
        raise HostOnly


def _require_lobby(party: Bridge) -> None:
    if party.row.state != "lobby":
        raise PartyHasStarted
