"""Bridges that are walked a step at a time, with a retry after each fall."""

from collections.abc import Iterable
from typing import TypeVar

from games.bridge.mode import Mode, NothingToRetry, QuitNeedsConfirming
from games.bridge.rules import QUIT, RETRY, Bridge, read_letter
from games.bridge.store import BridgeUpdate
from games.core.caller import Caller
from games.core.refusal import Refusal
from storage import bridges
from storage.bridges import WALKERS, Walker
from storage.db.connection import Tx
from storage.personal_data import FORGOTTEN

_B = TypeVar("_B", bound=Bridge)


class NotYourBridge(Refusal):
    minutes: int


class Walking(Mode[_B]):
    """Anyone may step. The crossing belongs to whoever tried the most new steps; at a tie, to the starter."""

    def enter(self, tx: Tx, caller: Caller, bridge: _B, text: str, *, pressed: bool) -> BridgeUpdate:
        letter = read_letter(text, bridge.letters)
        if letter == QUIT:
            return self.quit(tx, caller, bridge, confirmed=False)
        return self._walk(tx, caller, bridge, bridge.after(letter))

    def retry(self, tx: Tx, caller: Caller, bridge: _B, *, resume: bool) -> BridgeUpdate:
        if not bridge.row.fallen:
            raise NothingToRetry
        return self._walk(tx, caller, bridge, bridge.resumed() if resume else bridge.after(RETRY))

    def quit(self, tx: Tx, caller: Caller, bridge: _B, *, confirmed: bool) -> BridgeUpdate:
        if caller.user_id not in (bridge.row.starter_id, _leader(tx, bridge)):
            if not caller.moderator and (minutes := self._store.minutes_until_idle(bridge)):
                raise NotYourBridge(minutes)
            if not confirmed:
                raise QuitNeedsConfirming("others")
        return self.update(self._store.stop(tx, bridge))

    def credited(self, tx: Tx, bridge: _B) -> Iterable[int]:
        return {_leader(tx, bridge)} - {FORGOTTEN} if bridge.crossed else ()

    def _walk(self, tx: Tx, caller: Caller, old: _B, new: _B) -> BridgeUpdate:
        if tried := new.row.known - old.row.known:  # before saving, which credits a crossing
            before = WALKERS.get(tx, new.row.id, caller.user_id)
            WALKERS.put(tx, Walker(new.row.id, caller.user_id, tried + (before.steps if before else 0)))
        return self.update(self._store.save(tx, old, new))


class Plain(Walking[Bridge]):
    """The game of the requirements."""

    name = "solo"

    def load(self, tx: Tx, bridge: Bridge) -> Bridge:
        return bridge


def _leader(tx: Tx, bridge: Bridge) -> int:
    starter = bridge.row.starter_id
    walkers = bridges.walkers(tx, bridge.row.id)
    return max(walkers, key=lambda it: (it.steps, it.user_id == starter)).user_id if walkers else starter
