"""Reading and changing a person's preferences, and holding challenges to them."""

from typing import Unpack

from lru import LRU

from games.community.turn_notices import TurnNotices
from games.core.core import Core
from games.core.events import Challenging, PersonLeaving
from games.core.refusal import Refusal
from storage import bridge_duels, chess_games, preferences
from storage.db.connection import Tx
from storage.preferences import PREFERENCES, PreferenceColumns, Preferences
from storage.solvers import SOLVERS


class TakesNoChallenges(Refusal):
    pass


class PreferenceStore:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._known: LRU[int, Preferences] = LRU(8192)  # every interaction needs them
        core.events.on(Challenging, _require_welcome)
        core.events.on(PersonLeaving, lambda tx, leaving: self._outdate(leaving.user_id))
        TurnNotices(core, self._outdate)

    async def of(self, user_id: int) -> Preferences:
        if found := self._known.get(user_id):
            return found
        stored = await self._core.database.read(lambda tx: preferences.of(tx, user_id))
        return self._known.setdefault(user_id, stored)

    async def change(self, user_id: int, **changes: Unpack[PreferenceColumns]) -> Preferences:
        def job(tx: Tx) -> Preferences:
            PREFERENCES.put(tx, changed := preferences.of(tx, user_id)._replace(**changes))
            if "style" in changes:
                SOLVERS.set(tx, user_id, style=None)  # an earlier press of a puzzle's style button
            return changed

        self._known[user_id] = changed = await self._core.database.write(job)
        return changed

    def _outdate(self, user_id: int) -> None:
        self._core.database.after_commit(lambda: self._known.pop(user_id, None))


def _require_welcome(tx: Tx, challenging: Challenging) -> None:
    _, challenger, opponent, _, accepted = challenging
    if opponent is None or accepted:
        return
    welcome = preferences.of(tx, opponent).challenges
    if welcome == "nobody" or (welcome == "opponents" and not _have_played(tx, opponent, challenger)):
        raise TakesNoChallenges


def _have_played(tx: Tx, one: int, other: int) -> bool:
    return chess_games.have_played(tx, one, other) or bridge_duels.have_played(tx, one, other)
