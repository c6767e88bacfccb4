"""The classic party: everyone picks a panel at once, so no seat is better. The fewest falls win."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from games.bridge.mode import NotPlaying
from games.bridge.party import PartyGame
from games.bridge.rules import QUIT, Bridge, read_letter
from games.bridge.store import BridgeUpdate
from games.core.caller import Caller
from storage import bridge_parties
from storage.bridge_parties import PICKS, Picks
from storage.db.connection import Tx

_STEP_SECONDS = 60


@dataclass(frozen=True, repr=False)
class ClassicParty(Bridge):
    picks: Mapping[int, str] = field(default_factory=dict)  # by person; the open step's is a secret

    @property
    def seconds(self) -> int:
        return _STEP_SECONDS

    @property
    def waiting_for(self) -> list[int]:
        return [it for it in self.standing if not self.pick_of(it)]

    @property
    def winners(self) -> list[int]:
        fewest = min(map(self.falls, self.standing), default=0)
        return [it for it in self.standing if self.falls(it) == fewest] if self.crossed else []

    def pick_of(self, user_id: int) -> str:
        return self.picks.get(user_id, "")[self.row.position :]

    def held(self, user_id: int) -> list[bool]:
        """Whether each step that has been played held them."""
        played = self.row.path[: self.row.position]
        return [pick == safe for pick, safe in zip(self.picks.get(user_id, ""), played, strict=False)]

    def falls(self, user_id: int) -> int:
        return self.held(user_id).count(False)

    def picked(self, user_id: int, row: str) -> Self:
        """A pick can be changed until the last one is in."""
        own = self.picks.get(user_id, "")[: self.row.position] + row
        return replace(self, picks={**self.picks, user_id: own}).without(())

    def without(self, people: Iterable[int]) -> Self:
        """Put them out, and play the step if it waits for nobody else."""
        gone = tuple(people)
        rest = replace(
            self, standing=tuple(it for it in self.standing if it not in gone), out=self.out + gone
        )
        if rest.waiting_for:
            return rest
        return rest.after(self.row.path[self.row.position] if rest.standing else QUIT)


class ClassicUpdate(BridgeUpdate):
    bridge: ClassicParty


class ClassicParties(PartyGame[ClassicParty]):
    name = "classic"
    update = ClassicUpdate

    def deal(self, party: Bridge) -> ClassicParty:
        return ClassicParty(party.row, party.standing)

    def load(self, tx: Tx, bridge: Bridge) -> ClassicParty:
        picks = bridge_parties.picks(tx, bridge.row.id)
        return ClassicParty(bridge.row, bridge.standing, bridge.out, picks=picks)

    def keep(self, tx: Tx, new: ClassicParty) -> ClassicParty:
        for user_id, picks in new.picks.items() - bridge_parties.picks(tx, new.row.id).items():
            PICKS.put(tx, Picks(new.row.id, user_id, picks))
        return new

    def credited(self, tx: Tx, bridge: ClassicParty) -> Iterable[int]:
        return bridge.winners

    def enter(
        self, tx: Tx, caller: Caller, bridge: ClassicParty, text: str, *, pressed: bool
    ) -> BridgeUpdate:
        if caller.user_id not in bridge.standing:
            raise NotPlaying
        update = self._advance(tx, bridge, bridge.picked(caller.user_id, read_letter(text, bridge.letters)))
        return update if pressed else self._aside(tx, caller, update)

    def time_out(self, tx: Tx, bridge: ClassicParty) -> BridgeUpdate:
        return self._advance(tx, bridge, bridge.without(bridge.waiting_for))

    def remove(self, tx: Tx, party: ClassicParty, user_id: int) -> BridgeUpdate:
        return self._advance(tx, party, party.without({user_id} & {*party.standing}))
