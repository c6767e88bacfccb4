"""Printing people by name. A mention that does not ping often shows as an unknown user.

Screens write mentions, and all but the one who is called are replaced on the way out.
"""

import asyncio
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import discord
from cachetools import TTLCache
from lru import LRU

from bot.connection.failures import DELIVERY_FAILURES
from bot.delivery.screen import MESSAGE_SIZE, Screen
from games.community.names import Names
from storage.db.errors import Unavailable
from storage.names import Name

_MENTION_OR_CODE = re.compile(r"```.*?```|`[^`]*`|<@([0-9]+)>", re.DOTALL)  # code holds what people typed
_MARKUP = re.compile(r"[\\*_~|<>\[\]#:/]|^[-+]|(?<=^\d)\.|(?<=^\d\d)\.")
_LONGEST_NAMES = (32, 16, 8)  # the first with which the message fits
_FETCH_SECONDS = 1
_ASK_AGAIN_SECONDS = 600
_ZERO_WIDTH_SPACE, _JOINER = "\u200b", "\u200d"


class _Known(NamedTuple):
    name: str
    to_store: bool  # once it has been printed
    hearsay: bool = False  # they were only named in an option, so it is not stored until they act


class Naming:
    def __init__(self, client: discord.Client, names: Names) -> None:
        self._client, self._names = client, names
        self._known: LRU[tuple[int, int], _Known] = LRU(8192)  # by person and server
        self._not_found: TTLCache[int, None] = TTLCache(1024, _ASK_AGAIN_SECONDS)
        self._unsaved: dict[tuple[int, int], str] = {}
        self._forgotten: LRU[int, None] = LRU(1024)  # until they act or are named again

    def notice(self, interaction: discord.Interaction) -> None:
        guild_id, user = interaction.guild_id or 0, interaction.user
        self._forgotten.pop(user.id, None)
        self._learn(user.id, guild_id, user.display_name, to_store=True)
        data: Any = interaction.data
        resolved = data.get("resolved") or {}
        for user_id, named in resolved.get("users", {}).items():
            nick = resolved.get("members", {}).get(user_id, {}).get("nick")
            self._forgotten.pop(int(user_id), None)
            self._learn(int(user_id), guild_id, nick or _name_of(named), to_store=False)

    async def names(self, guild_id: int, people: set[int]) -> dict[int, str]:
        """Of those who can be found in time. They are not escaped."""
        if unknown := [
            it for it in people if (it, guild_id) not in self._known and it not in self._forgotten
        ]:
            await self._look_up(guild_id, unknown)
        names = {}
        for user_id in people:
            if user_id in self._forgotten:  # in a message that was begun before that
                names[user_id] = "?"
            elif known := self._known.get(key := (user_id, guild_id)):
                names[user_id] = known.name
                if known.to_store:
                    self._known[key], self._unsaved[key] = known._replace(to_store=False), known.name
        return names

    async def fill(self, screen: Screen, guild_id: int) -> Screen:
        if "<@" not in screen.text:
            return screen
        mentioned = {int(it) for it in _MENTION_OR_CODE.findall(screen.text) if it}
        names = await self.names(guild_id, mentioned - set(screen.called))
        texts = (_filled(screen.text, names, longest) for longest in _LONGEST_NAMES)
        return screen._replace(text=next((it for it in texts if len(it) <= MESSAGE_SIZE), screen.text))

    def forget(self, user_id: int) -> None:
        self._forgotten[user_id] = None
        self._drop(lambda person, _: person == user_id)

    def forget_server(self, guild_id: int) -> None:
        self._drop(lambda _, server: server == guild_id)

    async def flush(self) -> None:
        """A name that is lost here is looked up again."""
        unsaved, self._unsaved = self._unsaved, {}
        if unsaved:
            with suppress(Unavailable):
                await self._names.keep([Name(*key, name) for key, name in unsaved.items()])

    def _drop(self, is_meant: Callable[[int, int], bool]) -> None:
        for held in (self._known, self._unsaved):
            for key in [key for key, _ in held.items() if is_meant(*key)]:
                del held[key]

    def _learn(self, user_id: int, guild_id: int, name: str, *, to_store: bool) -> None:
        known = self._known.get((user_id, guild_id))
        if not known or known.name != name or (known.hearsay and to_store):
            self._known[user_id, guild_id] = _Known(name, to_store, hearsay=not to_store)

    async def _look_up(self, guild_id: int, people: list[int]) -> None:
        with suppress(Unavailable):
            for user_id, _, name in await self._names.find(guild_id, people):
                self._known.setdefault((user_id, guild_id), _Known(name, to_store=False))
        missing = [it for it in people if (it, guild_id) not in self._known and it not in self._not_found]
        with suppress(TimeoutError):
            async with asyncio.timeout(_FETCH_SECONDS):
                await asyncio.gather(*(self._fetch(user_id, guild_id) for user_id in missing))

    async def _fetch(self, user_id: int, guild_id: int) -> None:
        if guild := self._client.get_guild(guild_id):
            with suppress(*DELIVERY_FAILURES):  # they may have left
                self._learn(
                    user_id, guild_id, (await guild.fetch_member(user_id)).display_name, to_store=True
                )
                return
        try:
            self._learn(
                user_id, guild_id, (await self._client.fetch_user(user_id)).display_name, to_store=True
            )
        except DELIVERY_FAILURES:
            self._not_found[user_id] = None


def printable(name: str) -> str:
    """Without what could break a line or reverse the text around it."""
    kept = (it for it in name if it == _JOINER or unicodedata.category(it) not in ("Cc", "Cf", "Zl", "Zp"))
    return "".join(kept).strip() or "?"


def _name_of(user: Any) -> str:
    return str(user.get("global_name") or user["username"])


def _filled(text: str, names: dict[int, str], longest: int) -> str:
    def named(found: re.Match[str]) -> str:
        name = names.get(int(found[1])) if found[1] else None
        return found[0] if name is None else as_text(name, longest)

    return _MENTION_OR_CODE.sub(named, text)


def as_text(name: str, longest: int = _LONGEST_NAMES[0]) -> str:
    """For a message's content, where it must not format, link or ping."""
    name = printable(name).replace("`", "'")
    short = name if len(name) <= longest else f"{name[: longest - 1]}…"
    return _MARKUP.sub(r"\\\g<0>", short).replace("@", f"@{_ZERO_WIDTH_SPACE}")
