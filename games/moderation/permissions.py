"""Who may rule where."""

import json
from collections.abc import Iterable

from games.core.caller import Caller, Role
from games.core.refusal import NeedsServer, Refusal
from storage.mod_log import Act


class ModeratorsOnly(Refusal):
    pass


class NotAModeratorThere(Refusal):
    pass


class NotAServerModerator(Refusal):
    pass


def moderated_server(caller: Caller) -> int:
    if not caller.place.guild_id:
        raise NeedsServer
    if not caller.moderator:
        raise ModeratorsOnly
    return caller.place.guild_id


async def require_moderator(caller: Caller, act: Act) -> None:
    """In the act's channel or across the server, and wherever else it reaches."""
    for channel_id in (act.channel_id, *json.loads(act.scope)):
        if await caller.role_in(channel_id) < Role.MODERATOR:
            raise NotAModeratorThere if channel_id else NotAServerModerator


async def channels_where(caller: Caller, role: Role, channel_ids: Iterable[int]) -> set[int]:
    """Those in which the caller has at least that role."""
    return {it for it in set(channel_ids) if await caller.role_in(it) >= role}
