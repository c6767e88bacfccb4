"""The record of what moderators and organisers did."""

import math
from typing import NamedTuple

from games.core.caller import Caller, Role
from games.core.core import Core
from games.core.outbox import Notice
from games.core.refusal import Refusal
from games.moderation.permissions import channels_where, moderated_server
from games.moderation.walkouts import frequent_walkouts, walkouts_of
from storage import mod_log, moderation, servers
from storage.db.connection import Tx
from storage.mod_log import ACTS, Act, Kind, Walkouts

LONGEST_REASON = 200
_LETTER = "mod-log"
_PAGE_SIZE = 4  # that many of the longest entries fit in a message


class ReasonTooLong(Refusal):
    longest: int


class LogPage(NamedTuple):
    user_id: int | None  # whom it is narrowed to
    page: int  # from 0
    pages: int
    acts: list[Act]
    banned: list[int | None]  # None has erased their data
    walkouts: list[Walkouts]


class Log:
    def __init__(self, core: Core) -> None:
        self._core = core
        core.outbox.recall_with(_LETTER, _recall)

    def begin(self, caller: Caller, kind: Kind, reason: str | None, player_id: int | None = None) -> Act:
        """A moderator's act, not stored yet."""
        moderated_server(caller)
        act = self.act_by(caller, kind, reason, player_id)
        self._core.limits.spend(caller.user_id, "moderation")
        return act

    def act_by(
        self, caller: Caller, kind: Kind, reason: str | None = None, player_id: int | None = None
    ) -> Act:
        """For an act whose permission is checked elsewhere."""
        if len(reason := " ".join((reason or "").split())) > LONGEST_REASON:
            raise ReasonTooLong(LONGEST_REASON)
        return Act(
            *(0, caller.place.guild_id, kind, self._core.time.wall(), caller.language, caller.user_id),
            player_id=player_id,
            own=player_id == caller.user_id,
            reason=reason or None,
        )

    def record(self, tx: Tx, act: Act) -> Act:
        """A draft keeps its id."""
        act = save(tx, act._replace(draft=False, consent=None, made_at=self._core.time.wall()))
        if channel_id := servers.settings(tx, act.guild_id).log_channel_id:
            self._core.outbox.post(tx, Notice(_LETTER, act.id, act.guild_id, channel_id, {}))
        return act

    async def page(self, caller: Caller, user_id: int | None = None, page: int = 0) -> LogPage:
        """Without what was done in channels that the caller cannot see."""
        guild_id, wall = moderated_server(caller), self._core.time.wall()
        channels = await self._core.database.read(lambda tx: mod_log.channels(tx, guild_id, user_id))
        seen = await channels_where(caller, Role.MEMBER, channels)

        def job(tx: Tx) -> LogPage:
            pages = max(1, math.ceil(mod_log.count(tx, guild_id, user_id, seen) / _PAGE_SIZE))
            shown = min(max(page, 0), pages - 1)
            acts = mod_log.newest(tx, guild_id, user_id, seen, _PAGE_SIZE, shown * _PAGE_SIZE)
            if not user_id:
                banned, walkouts = moderation.banned_in(tx, guild_id), frequent_walkouts(tx, guild_id, wall)
            else:
                banned = [user_id] if moderation.is_banned(tx, guild_id, user_id) else []
                walkouts = [walkouts_of(tx, guild_id, user_id, wall)]
            return LogPage(user_id, shown, pages, acts, banned, walkouts)

        return await self._core.database.read(job)


class Logged(NamedTuple):
    """News for the log channel."""

    notice: Notice
    act: Act


def save(tx: Tx, act: Act) -> Act:
    if stored := ACTS.get(tx, act.id):
        ACTS.update(tx, stored, act)
        return act
    return ACTS.add(tx, act)


def _recall(tx: Tx, notice: Notice) -> Logged | None:
    act = ACTS.get(tx, notice.subject)
    return Logged(notice, act) if act else None
