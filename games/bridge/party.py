"""Gathering a party."""

from abc import abstractmethod
from dataclasses import replace
from typing import TypeVar

from games.bridge.mode import Mode, mode_named
from games.bridge.rules import QUIT, Bridge, read_length, read_letter
from games.bridge.store import BridgeUpdate
from games.core.caller import Caller, Ref
from games.core.play_time import MINUTE
from games.core.refusal import NeedsServer, Refusal
from storage.bridges import PartyMode
from storage.db.connection import Tx

_B = TypeVar("_B", bound=Bridge)

MOST_PLAYERS = 40  # their mentions fit in one message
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


class PartyTooSmall(Refusal):
    least: int


class PartyGame(Mode[_B]):
    """What a lobby can become. Its players all choose at once, and in secret."""

    sizes = range(1, MOST_PLAYERS + 1)
    default_length = 8

    @abstractmethod
    def deal(self, party: Bridge) -> _B: ...

    def quit(self, tx: Tx, caller: Caller, bridge: _B, *, confirmed: bool) -> BridgeUpdate:
        require_host(caller, bridge)
        return self.update(self._store.stop(tx, bridge))


class Parties(Mode[Bridge]):
    """Lobbies; and the parties of format 1, which are crossed in turn and where a fall puts a player out."""

    name = "party"

    async def open(self, caller: Caller, length: str | None, mode: PartyMode = "classic") -> BridgeUpdate:
        if not (caller.place.guild_id or caller.in_company):
            raise NeedsServer
        steps = self._game(mode).default_length if length is None else read_length(length)
        lobby = self._store.draft(caller, steps).changed(
            mode="party", state="lobby", becomes=mode, expires=self._core.time.now() + _LOBBY_SECONDS
        )
        hosted = replace(lobby, standing=(caller.user_id,))
        return await self._store.write(lambda tx: self._store.open(tx, hosted))

    async def join(self, caller: Caller, ref: Ref) -> BridgeUpdate:
        def action(tx: Tx, lobby: Bridge) -> BridgeUpdate:
            _require_lobby(lobby)
            if caller.user_id in lobby.standing:
                raise AlreadyJoined
            if len(lobby.standing) >= (most := self._game(lobby.row.becomes).sizes[-1]):
                raise PartyIsFull(most)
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
            game, players = self._game(lobby.row.becomes), lobby.standing
            if len(players) < game.sizes[0]:
                raise PartyTooSmall(game.sizes[0])
            seated = replace(lobby, standing=tuple(self._core.rng.sample(players, len(players))))
            begun = game.deal(seated.changed(mode=game.name, state="live"))
            return game.update(self._store.save(tx, lobby, self._store.timed(begun)), "started")

        return await self._store.act(caller, ref, action)

    def load(self, tx: Tx, bridge: Bridge) -> Bridge:
        return bridge

    def enter(self, tx: Tx, caller: Caller, bridge: Bridge, text: str, *, pressed: bool) -> BridgeUpdate:
        if bridge.row.state == "lobby":
            raise PartyNotStarted
        if bridge.standing[0] != caller.user_id:
            raise NotYourStep
        if bridge.row.expires is not None and bridge.row.expires <= self._core.time.now():
            raise StepTooLate
        stepped = bridge.after(read_letter(text, bridge.letters))
        if stepped.row.fallen:
            fallen = self._store.save(tx, bridge, self._next_player(stepped))
            return BridgeUpdate(fallen, "fell", caller.user_id)
        return BridgeUpdate(self._store.save(tx, bridge, self._timed(stepped)))

    def quit(self, tx: Tx, caller: Caller, bridge: Bridge, *, confirmed: bool) -> BridgeUpdate:
        require_host(caller, bridge)
        return BridgeUpdate(self._store.stop(tx, bridge))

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

    def time_out(self, tx: Tx, bridge: Bridge) -> BridgeUpdate:
        if bridge.row.state == "lobby":
            return super().time_out(tx, bridge)
        skipped = self._next_player(bridge.changed(version=bridge.row.version + 1))
        return BridgeUpdate(self._store.save(tx, bridge, skipped), "timed-out", bridge.standing[0])

    def _game(self, mode: PartyMode) -> PartyGame[Bridge]:
        game = mode_named(self._store, mode)
        assert isinstance(game, PartyGame)
        return game

    def _next_player(self, party: Bridge) -> Bridge:
        return self._timed(replace(party, standing=party.standing[1:], out=(*party.out, party.standing[0])))

    def _timed(self, party: Bridge) -> Bridge:
        if party.crossed:
            return party
        return self._store.timed(party) if party.standing else party.after(QUIT)


def require_host(caller: Caller, party: Bridge) -> None:
    if caller.user_id != party.row.starter_id and not caller.moderator:
        raise HostOnly


def _require_lobby(party: Bridge) -> None:
    if party.row.state != "lobby":
        raise PartyHasStarted
