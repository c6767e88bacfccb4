"""The one way by which any ruling is made: permission, a question, consent, the log and the announcement.

A feature `define`s how its kind of act is examined, and hands such acts to `make`.
"""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from games.chess.store import GameStore
from games.core.caller import Caller, Place
from games.core.core import Core
from games.core.refusal import Refusal
from games.moderation import drafts
from games.moderation.announcements import REQUEST, Announcements, addressed, place_of
from games.moderation.cases import Case, Favour, favour_to
from games.moderation.log import Log
from games.moderation.permissions import require_moderator
from storage.boards import Board
from storage.db.connection import Tx
from storage.db.rehearsal import rehearsal
from storage.mod_log import ACTS, Act, Kind

Examine = Callable[[Tx, Act], Case]  # only reads, and may refuse
Authorise = Callable[[Caller, Act], Awaitable[None]]


class RulingIsOutdated(Refusal):
    pass


class Ruling(NamedTuple):
    """One that is made; or if its act is a draft, what it waits for."""

    act: Act
    ending: Sequence[Board] = ()
    favour: Favour | None = None  # to its maker
    asked_in: int | None = None  # the channel of the request for consent
    partial: bool = False  # it leaves out games in channels that its maker does not moderate


class Arbiter:
    def __init__(self, core: Core, store: GameStore, log: Log) -> None:
        self._core, self._store, self._log = core, store, log
        self._announcements = Announcements(core)
        self._kinds: dict[Kind, tuple[Examine, Authorise]] = {}

    def define(self, kind: Kind, examine: Examine, authorise: Authorise = require_moderator) -> None:
        self._kinds[kind] = examine, authorise

    async def make(self, caller: Caller, act: Act) -> Ruling:
        await self.authorise(caller, act)
        return await self._store.write(lambda tx: self._advance(tx, caller, act))

    async def set_aside(self, act: Act) -> int:
        """Keep an act whose maker has yet to say what it is about. Returns its id, for `take_up`."""
        return (await self._store.write(lambda tx: drafts.keep(tx, act, self._core.time.wall()))).id

    async def take_up(self, caller: Caller, draft_id: int) -> Act:
        """What was set aside, once, as a new act."""

        def job(tx: Tx) -> Act:
            act = drafts.question(tx, draft_id, caller.user_id, self._core.time.wall())
            ACTS.delete(tx, draft_id)
            return act._replace(id=0, draft=False)

        return await self._store.write(job)

    async def confirm(self, caller: Caller, draft_id: int) -> Ruling:
        """The maker's yes."""

        def draft(tx: Tx) -> Act:
            return drafts.question(tx, draft_id, caller.user_id, self._core.time.wall())

        await self.authorise(caller, await self._store.read(draft))
        return await self._store.write(
            lambda tx: self._advance(tx, caller._replace(confirmed=True), draft(tx))
        )

    async def authorise(self, caller: Caller, act: Act) -> None:
        _, authorise = self._kinds[act.kind]
        await authorise(caller, act)

    def examine(self, tx: Tx, act: Act) -> Case:
        """A draft holds only for the game and the result that it named."""
        examine, _ = self._kinds[act.kind]
        case = examine(tx, act)
        if case.act.channel_id != act.channel_id or (act.draft and _named(case.act) != _named(act)):
            raise RulingIsOutdated
        return case

    def carry_out(self, tx: Tx, case: Case, origin: Place) -> Act:
        """The announcement goes first, so that the boards that follow stay in sight."""
        act = self._log.record(tx, case.act)
        self._announcements.post(tx, case, act, origin)
        case.apply(tx, act)
        return ACTS.get(tx, act.id) or act  # with the game that it may have made

    def _advance(self, tx: Tx, caller: Caller, act: Act) -> Ruling:
        case, wall = self.examine(tx, act), self._core.time.wall()
        favour = favour_to(tx, case, caller.user_id)
        if favour or any(caller.user_id in it.board.players for it in case.changes):
            case = case._replace(act=case.act._replace(own=True))
        asks = not caller.confirmed and (case.asks_first or case.ending)
        if not (asks or favour):
            return Ruling(self.carry_out(tx, case, caller.place))
        draft = drafts.keep(tx, case.act._replace(consent=None if asks else "asked"), wall)
        with rehearsal(tx):  # nobody is asked about what would then be refused
            case.apply(tx, draft)
        if asks or not favour:
            return Ruling(draft, case.ending, favour)
        place = _venue(draft, favour, caller)
        self._core.outbox.post(tx, addressed(REQUEST, draft.id, place, caller.place))
        return Ruling(draft, case.ending, favour, place.channel_id)


def _named(act: Act) -> tuple[object, ...]:
    return act.game_id, act.player_id, act.opponent_id, act.old_result


def _venue(act: Act, favour: Favour, caller: Caller) -> Place:
    """Where those who can consent will see the request."""
    if len(places := {place_of(act, it) for it in favour.boards}) == 1:
        return places.pop()
    return Place(act.guild_id, act.channel_id) if act.channel_id else caller.place
