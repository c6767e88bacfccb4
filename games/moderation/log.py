"""Who may moderate, and the record of what they did."""

import math
from typing import NamedTuple

from games.caller import Caller
from games.core import Core
from games.moderation.walkouts import frequent_walkouts, walkouts_of
from games.outbox import Notice
from games.refusal import NeedsServer, Refusal
from storage import mod_log, moderation, servers
from storage.connection import Tx
from storage.mod_log import ACTS, Act, Kind, Walkouts

LONGEST_REASON = 200
_LETTER = "mod-log"
_PAGE_SIZE = 4  # that many of the longest entries fit in a message


class ModeratorsOnly(Refusal):
    pass


class ReasonTooLong(Refusal):
    longest: int


class OwnFavourUnseen(Refusal):
    pass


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
        """An act that the caller may do, not stored yet."""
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
        act = ACTS.add(tx, act)
        if channel_id := servers.settings(tx, act.guild_id).log_channel_id:
            self._core.outbox.post(tx, notice_of(Logged(act, channel_id)))
        return act

    async def page(self, caller: Caller, user_id: int | None = None, page: int = 0) -> LogPage:
        guild_id, wall = moderated_server(caller), self._core.time.wall()

        def job(tx: Tx) -> LogPage:
            pages = max(1, math.ceil(mod_log.count(tx, guild_id, user_id) / _PAGE_SIZE))
            shown = min(max(page, 0), pages - 1)
            acts = mod_log.newest(tx, guild_id, user_id, _PAGE_SIZE, shown * _PAGE_SIZE)
            if not user_id:
                banned, walkouts = moderation.banned_in(tx, guild_id), frequent_walkouts(tx, guild_id, wall)
            else:
                banned = [user_id] if moderation.is_banned(tx, guild_id, user_id) else []
                walkouts = [walkouts_of(tx, guild_id, user_id, wall)]
            return LogPage(user_id, shown, pages, acts, banned, walkouts)

        return await self._core.database.read(job)


class Logged(NamedTuple):
    """News for the log channel."""

    act: Act
    channel_id: int


def notice_of(logged: Logged) -> Notice:
    return Notice(_LETTER, logged.act.id, logged.act.guild_id, logged.channel_id, {})


def moderated_server(caller: Caller) -> int:
    if not caller.place.guild_id:
        raise NeedsServer
    if not caller.moderator:
        raise ModeratorsOnly
    return caller.place.guild_id


def require_witness(tx: Tx, guild_id: int) -> None:
    """For an act in the moderator's own favour."""
    if not servers.settings(tx, guild_id).log_channel_id:
        raise OwnFavourUnseen


def _recall(tx: Tx, notice: Notice) -> Logged | None:
    act = ACTS.get(tx, notice.subject)
    return Logged(act, notice.channel_id) if act else None
