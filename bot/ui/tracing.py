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
_MENTION = re.compile(r"<@[0-9]+>")
_CHANGING = re.compile(r"<t:[0-9]+")


async def trace(
    client: discord.Client, channel_id: int, screen: Screen, named: str, written_at: float, oldest: int | None
) -> int | None:
    """The id of the bot's message that shows `screen`. `oldest` is where its subject was shown before.

    `named` is its text with the names that are known now.
    Without Read Message History nothing is found, and only the nonce guards against a second copy.
    """
    since = int((written_at - _SLACK_SECONDS) * 1000 - DISCORD_EPOCH) << 22
    rows = Components(screen.rows).to_components()
    unnamed, controls = _essence(screen.text, rows)
    # Names change. But where nothing else ties a message to its subject, they tell people's results apart.
    wording = unnamed if controls or oldest else _essence(named, rows)[0]
    try:
        async for message in _history(client, channel_id, since):
            is_own = client.user and int(message["author"]["id"]) == client.user.id
            if not is_own or int(message["id"]) < (oldest or (0 if controls else since)):
                continue
            text, own_controls = _essence(message["content"], message.get("components", []))
            if own_controls == controls and (text == unnamed or _reads_as(text, wording)):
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


def _reads_as(text: str, wording: str) -> bool:
    """With any name in the place of a mention."""
    first, *rest = map(re.escape, _MENTION.split(wording))
    # Atomic groups keep a result with many names from making the match slow.
    names = [f"(?>.+?{it})" for it in rest[:-1]] + [f".+{it}" for it in rest[-1:]]
    return re.fullmatch(first + "".join(names), text) is not None


def _essence(text: str, rows: list[Any]) -> tuple[str, list[str | None]]:
    """Buttons name the subject and its version, and the first line the occasion. The rest has clocks."""
    controls = [it.get("custom_id") for row in rows for it in row.get("components", ())]
    return _CHANGING.sub("", text.partition("\n")[0] if controls else text).strip(), controls
