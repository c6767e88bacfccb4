"""Playing a traitor party."""

from games.bridge.mode import NotPlaying
from games.bridge.party import PartyGame
from games.bridge.rules import Bridge, read_letter
from games.bridge.store import BridgeUpdate, UnreadableBridge
from games.bridge.traitor.balance import SIZES
from games.bridge.traitor.rules import TraitorParty
from games.core.caller import Caller, Ref
from games.core.refusal import Refusal
from storage import bridge_parties
from storage.bridge_parties import TRAITOR_GAMES, TRAITOR_PLAYERS, TraitorPlayer
from storage.db.connection import Tx


class NotASuspect(Refusal):
    numbers: tuple[str, ...]


class TraitorUpdate(BridgeUpdate):
    bridge: TraitorParty


class TraitorParties(PartyGame[TraitorParty]):
    name = "traitor"
    update = TraitorUpdate
    sizes = SIZES
    default_length = 10

    async def glimpse(self, caller: Caller, ref: Ref) -> BridgeUpdate:
        def action(tx: Tx, party: TraitorParty) -> BridgeUpdate:
            return self.update(party, "aside", _player(caller, party).user_id)

        return await self._act(caller, ref, action)

    async def choose(self, caller: Caller, ref: Ref, row: str) -> BridgeUpdate:
        """A claim or a vote from under the glimpse, which is private."""
        return await self._act(
            caller, ref, lambda tx, party: self.enter(tx, caller, party, row, pressed=False)
        )

    def deal(self, party: Bridge) -> TraitorParty:
        return TraitorParty.dealt(party, self._core.rng)

    def enter(
        self, tx: Tx, caller: Caller, bridge: TraitorParty, text: str, *, pressed: bool
    ) -> BridgeUpdate:
        seat = _player(caller, bridge).seat
        choice = (
            _suspect(bridge, seat, text)
            if bridge.game.phase == "accuse"
            else read_letter(text, bridge.letters)
        )
        update = self._advance(tx, bridge, bridge.chosen(seat, choice))
        return update if pressed else self._aside(tx, caller, update)

    def suggest(self, bridge: TraitorParty, typed: str) -> list[str]:
        if bridge.game.phase != "accuse":
            return super().suggest(bridge, typed)
        return [number for it in bridge.players if (number := str(it.seat + 1)).startswith(typed.strip())]

    def time_out(self, tx: Tx, bridge: TraitorParty) -> BridgeUpdate:
        return self._advance(tx, bridge, bridge.resolved())

    def remove(self, tx: Tx, party: TraitorParty, user_id: int) -> BridgeUpdate:
        return self._advance(tx, party, party.without(user_id))

    def load(self, tx: Tx, bridge: Bridge) -> TraitorParty:
        game = TRAITOR_GAMES.get(tx, bridge.row.id)
        if not game or {len(it) for it in (game.tosses, *game.glimpses.split())} != {bridge.length}:
            raise UnreadableBridge(bridge.row.id)
        players = tuple(bridge_parties.traitor_players(tx, bridge.row.id))
        return TraitorParty(bridge.row, bridge.standing, game=game, players=players)

    def keep(self, tx: Tx, new: TraitorParty) -> TraitorParty:
        TRAITOR_GAMES.put(tx, new.game)
        for player in new.players:
            TRAITOR_PLAYERS.put(tx, player)
        return new

    def credited(self, tx: Tx, bridge: TraitorParty) -> list[int]:
        return [it.user_id for it in bridge.players if bridge.crossed and it.seat != bridge.game.traitor]


def _player(caller: Caller, party: TraitorParty) -> TraitorPlayer:
    if not (player := party.player(caller.user_id)):
        raise NotPlaying
    return player


def _suspect(party: TraitorParty, own_seat: int, text: str) -> str:
    """People count seats from 1."""
    seats = {str(it.seat + 1): str(it.seat) for it in party.players if it.seat != own_seat}
    if text.strip() not in seats:
        raise NotASuspect(tuple(seats))
    return seats[text.strip()]
