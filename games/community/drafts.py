"""Keeping what was typed into a refused form, so that it need not be typed again."""

import json
from collections.abc import Mapping

from lru import LRU

from games.core.core import Core
from games.core.events import PersonLeaving
from storage.db.connection import Tx
from storage.db.errors import Unavailable
from storage.drafts import DRAFTS, Draft


class Drafts:
    """A person has one for each kind of form."""

    def __init__(self, core: Core) -> None:
        self._database = core.database
        self._unsaved: LRU[tuple[int, str], Draft] = LRU(256)  # the database may be why it failed
        core.events.on(PersonLeaving, self._forget)

    async def keep(self, user_id: int, kind: str, form: str, answers: Mapping[str, str]) -> None:
        draft = Draft(user_id, kind, form, json.dumps(dict(answers), ensure_ascii=False))
        self._unsaved.pop((user_id, kind), None)
        try:
            await self._database.write(lambda tx: DRAFTS.put(tx, draft))
        except Unavailable:
            self._unsaved[user_id, kind] = draft

    async def answers(self, user_id: int, kind: str, form: str) -> dict[str, str]:
        draft = self._unsaved.get((user_id, kind)) or await self._saved(user_id, kind)
        return dict(json.loads(draft.answers)) if draft and draft.form == form else {}

    async def discard(self, user_id: int, kind: str) -> None:
        self._unsaved.pop((user_id, kind), None)
        if await self._saved(user_id, kind):
            await self._database.write(lambda tx: DRAFTS.delete(tx, user_id, kind))

    async def _saved(self, user_id: int, kind: str) -> Draft | None:
        return await self._database.read(lambda tx: DRAFTS.get(tx, user_id, kind))

    def _forget(self, tx: Tx, leaving: PersonLeaving) -> None:
        def drop() -> None:
            for key in [it for it, _ in self._unsaved.items() if it[0] == leaving.user_id]:
                del self._unsaved[key]

        self._database.after_commit(drop)
