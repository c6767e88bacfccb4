"""A database belongs to one application. Any other would take all of its servers for left."""

from pathlib import Path
from typing import Any

import discord

from bot.connection.login import Visit
from games.core.refusal import Refusal
from storage import application
from storage.application import Posted

_SERVERS = 200  # one page
_CHANNELS_ASKED = 5


class OtherApplication(Refusal):
    path: str
    owner: str
    application: str


class UnlikelyApplication(Refusal):
    path: str
    application: str


async def require_own(visit: Visit, info: Any, database: Path) -> None:
    """`info` is Discord's description of the token's application. This only reads, here and there."""
    ours, owner = int(info["id"]), application.owner(database)
    if owner is None and not await _could_have_written(visit, info, application.traces(database)):
        raise UnlikelyApplication(str(database), str(ours))
    if owner not in (None, ours):
        raise OtherApplication(str(database), str(owner), str(ours))


async def _could_have_written(visit: Visit, info: Any, traces: application.Traces) -> bool:
    """A board's author settles it. Failing that, the bot must still be in one of the servers."""
    if not traces.servers:
        return True
    joined = {int(it["id"]) for it in await visit.servers(_SERVERS)}
    for posted in [it for it in traces.messages if it.guild_id in joined][:_CHANNELS_ASKED]:
        if author := await _author_of(visit, posted):
            return author in (info["id"], (info.get("bot") or {}).get("id"))
    return not traces.members or bool(traces.servers & joined)


async def _author_of(visit: Visit, posted: Posted) -> str | None:
    try:
        found: list[Any] = await visit.messages_from(posted.channel_id, posted.message_id)
    except (discord.Forbidden, discord.NotFound):
        return None
    return next((it["author"]["id"] for it in found if int(it["id"]) == posted.message_id), None)
