"""Answering the request that stands in for a ruling in its maker's own favour."""

from typing import NamedTuple

from games.chess.store import GameStore
from games.core.caller import Caller
from games.core.core import Core
from games.core.outbox import Notice
from games.core.refusal import Refusal
from games.moderation import drafts
from games.moderation.announcements import REQUEST
from games.moderation.arbiter import Arbiter, RulingIsOutdated
from games.moderation.cases import Case, favour_to
from games.moderation.log import save
from storage import mod_log
from storage.db.connection import Tx
from storage.mod_log import Act
from storage.tournaments import TOURNAMENTS, TournamentRow


class NotYoursToAnswer(Refusal):
    pass


class FavoursYouToo(Refusal):
    pass


class Request(NamedTuple):
    act: Act  # no longer a draft once it has consent
    event: TournamentRow | None
    awaited: list[int]  # the players who have yet to agree


class RequestPosted(NamedTuple):
    notice: Notice
    request: Request


class Consent:
    """It takes every player who would lose by the ruling, or one moderator who would not gain."""

    def __init__(self, core: Core, store: GameStore, arbiter: Arbiter) -> None:
        self._time, self._store, self._arbiter = core.time, store, arbiter
        core.outbox.recall_with(REQUEST, self._recall)

    async def give(self, caller: Caller, act_id: int) -> Request:
        may_rule, user_id = await self._may_rule(caller, act_id), caller.user_id

        def job(tx: Tx) -> Request:
            case, asked = self._open(tx, act_id)
            is_favoured = user_id == case.act.moderator_id or favour_to(tx, case, user_id)
            if not may_rule or is_favoured:
                if user_id not in asked:
                    raise FavoursYouToo if may_rule else NotYoursToAnswer
                mod_log.add_consent(tx, act_id, user_id)
                if (request := _request(tx, case.act, asked)).awaited:
                    return request
            mod_log.drop_consents(tx, act_id)
            agreed = case._replace(act=case.act._replace(approver_id=user_id))
            return _request(tx, self._arbiter.carry_out(tx, agreed, caller.place), [])

        return await self._store.write(job)

    async def refuse(self, caller: Caller, act_id: int) -> Request:
        """Also its maker's way to take it back."""
        may_rule = await self._may_rule(caller, act_id)

        def job(tx: Tx) -> Request:
            case, asked = self._open(tx, act_id)
            if not may_rule and caller.user_id not in (case.act.moderator_id, *asked):
                raise NotYoursToAnswer
            return _request(tx, save(tx, case.act._replace(consent="refused")), [])

        return await self._store.write(job)

    async def _may_rule(self, caller: Caller, act_id: int) -> bool:
        act = await self._store.read(lambda tx: drafts.request(tx, act_id, self._time.wall()))
        if act.guild_id != caller.place.guild_id:
            raise NotYoursToAnswer
        try:
            await self._arbiter.authorise(caller, act)
        except Refusal:
            return False
        return True

    def _open(self, tx: Tx, act_id: int) -> tuple[Case, list[int]]:
        """The case as it stands now, and the players who can consent."""
        act = drafts.request(tx, act_id, self._time.wall())
        try:
            case = self._arbiter.examine(tx, act)
        except Refusal:
            raise RulingIsOutdated from None
        favour = favour_to(tx, case, act.moderator_id or 0)
        return case, favour.asked if favour else []

    def _recall(self, tx: Tx, notice: Notice) -> RequestPosted | None:
        try:
            case, asked = self._open(tx, notice.subject)
        except Refusal:
            return None
        return RequestPosted(notice, _request(tx, case.act, asked))


def _request(tx: Tx, act: Act, asked: list[int]) -> Request:
    given = mod_log.consents(tx, act.id)
    return Request(act, TOURNAMENTS.get(tx, act.tournament_id), [it for it in asked if it not in given])
