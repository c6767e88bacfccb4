"""Finding a message that may have arrived although its sender never learnt so."""

import re
from collections.abc import AsyncIterator
from typing import Any

import discord
from discord.utils import DISCORD_EPOCH

from bot.ui.failures import is_refusal
from bot.ui.screen import Components, Screen

_PAGE, _MOST_PAGES = 100, 20
_SLACK_SECONDS = 60  # for a host's clock that is a little off
_CHANGING = re.compile(r"<t:[0-9]+")


async def trace(
    client: discord.Client, channel_id: int, screen: Screen, written_at: float, oldest: int | None
) -> int | None:
    """The id of the bot's message that shows `screen`. `oldest` is where its subject was shown before.

    Without Read Message History nothing is found, and only the nonce guards against a second copy.
    """
    since = int((written_at - _SLACK_SECONDS) * 1000 - DISCORD_EPOCH) << 22
    wanted = _essence(screen.text, Components(screen.rows).to_components())
    try:
        async for message in _history(client, channel_id, since):
            is_own = client.user and int(message["author"]["id"]) == client.user.id
            is_recent = int(message["id"]) >= (oldest or (0 if wanted[1] else since))
            if is_own and is_recent and _essence(message["content"], message.get("components", [])) == wanted:
                return int(message["id"])
    except discord.HTTPException as failure:
        if not is_refusal(failure):
            raise
    return None


async def _history(client: discord.Client, channel_id: int, since: int) -> AsyncIterator[Any]:
    """The newest messages, and then those that people's talk has pushed out of them, from `since` on."""
    page = await client.http.logs_from(channel_id, _PAGE)
    for message in page:
        yield message
    seen_from = min((int(it["id"]) for it in page), default=0)
    for _ in range(_MOST_PAGES):
        if len(page) < _PAGE or since >= seen_from:
            return
        page = await client.http.logs_from(channel_id, _PAGE, after=since)
        for message in page:
            yield message
        since = max((int(it["id"]) for it in page), default=since)


def _essence(text: str, rows: list[Any]) -> tuple[str, list[str | None]]:
    """Buttons name the subject and its version, and the first line the occasion. The rest has clocks."""
    controls = [it.get("custom_id") for row in rows for it in row.get("components", ())]
    return _CHANGING.sub("", text.partition("\n")[0] if controls else text).strip(), controls
