"""Starting and crossing clue bridges."""

import json
from typing import ClassVar

from games.bridge.clues.kinds import Clue
from games.bridge.clues.making import GRADES, SHORTEST, Grade, make
from games.bridge.clues.pencil import read_marks
from games.bridge.clues.rules import BACK, HINT, ClueBridge
from games.bridge.rules import QUIT, Bridge, read_length, read_steps, steps_like
from games.bridge.store import BridgeUpdate, UnreadableBridge
from games.bridge.walking import Walking
from games.core.caller import Caller
from games.core.refusal import Refusal
from storage.bridges import ModeName
from storage.clue_bridges import SHEETS, ClueSheet
from storage.db.connection import Tx

_DEFAULT_LENGTH = 10
_WORDS = {HINT: ("h", "hint", "힌트", "ㅗ"), BACK: ("b", "back", "이어서", "ㅠ")}


class TooShortForGrade(Refusal):
    grade: str
    shortest: int


class ClueUpdate(BridgeUpdate):
    bridge: ClueBridge


class ClueBridges(Walking[ClueBridge]):
    name: ClassVar[ModeName] = "clues"
    update: ClassVar[type[BridgeUpdate]] = ClueUpdate

    async def start(self, caller: Caller, length: str | None, grade: Grade | None = None) -> BridgeUpdate:
        grade = grade or "easy"
        steps = _DEFAULT_LENGTH if length is None else read_length(length)
        if steps < SHORTEST[grade]:
            raise TooShortForGrade(grade, SHORTEST[grade])
        await self._store.write(
            lambda tx: self._store.require_room(tx, caller.user_id, caller.place.channel_id)
        )
        bridge = await self._make(caller, steps, grade)
        return await self._store.write(lambda tx: self._store.open(tx, bridge, "started"))

    def load(self, tx: Tx, bridge: Bridge) -> ClueBridge:
        row = bridge.row
        if not (sheet := SHEETS.get(tx, row.id)):
            raise UnreadableBridge(row.id)
        _, grade, stored, hints, told, just_told, pencil = sheet
        try:
            clues = tuple(Clue(*it) for it in json.loads(stored))
            if grade in GRADES and all(it.holds(row.path) for it in clues):
                return ClueBridge(
                    row, grade=grade, clues=clues, hints=hints, told=told, just_told=just_told, pencil=pencil
                )
        except (ValueError, TypeError, LookupError):
            pass
        raise UnreadableBridge(row.id)

    def keep(self, tx: Tx, new: ClueBridge) -> ClueBridge:
        if new.clues:
            clues = json.dumps(new.clues, separators=(",", ":"))
            SHEETS.put(
                tx, ClueSheet(new.row.id, new.grade, clues, new.hints, new.told, new.just_told, new.pencil)
            )
        return new

    def enter(self, tx: Tx, caller: Caller, bridge: ClueBridge, text: str, *, pressed: bool) -> BridgeUpdate:
        word = text.strip().lower()
        if word in _WORDS[HINT]:
            return self._walk(tx, caller, bridge, bridge.hinted())
        if word in _WORDS[BACK]:
            return self.retry(tx, caller, bridge, resume=True)
        if text.strip() == QUIT:
            return self.quit(tx, caller, bridge, confirmed=False)
        if bridge.clues and (marks := read_marks(text)):
            return self._walk(tx, caller, bridge, bridge.pencilled(marks))
        if bridge.row.fallen:
            return super().enter(tx, caller, bridge, text, pressed=pressed)
        return self._walk(tx, caller, bridge, bridge.walked(read_steps(text)))

    def suggest(self, bridge: ClueBridge, typed: str) -> list[str]:
        if marks := read_marks(typed):
            return [" ".join(f"{step}{row}" for step, row in marks.items())]
        steps = "" if bridge.row.fallen else steps_like(typed)
        return [steps] if steps else super().suggest(bridge, typed)

    async def _make(self, caller: Caller, length: int, grade: Grade) -> ClueBridge:
        self._core.limits.spend(caller.user_id, "clue-bridge")
        seed = self._core.rng.getrandbits(128)
        path, clues = await self._core.workers.run(make, length, grade, seed, person=caller.user_id)
        row = self._store.draft(caller, length).changed(mode=self.name, path=path).row
        return ClueBridge(row, grade=grade, clues=clues)
