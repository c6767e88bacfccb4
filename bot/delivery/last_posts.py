"""Where each game was last shown."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AbstractContextManager, asynccontextmanager
from typing import Any, NamedTuple

import discord

from bot.delivery.exchange import TOKEN_SECONDS, Exchange
from games.core.message_ids import GameKey
from games.core.recent import Recent
from storage.db.errors import Unavailable


class _Token(NamedTuple):
    """All that is needed of an answered interaction, at a small part of its memory."""

    application_id: int
    secret: str
    state: Any

    @property
    def followup(self) -> discord.Webhook:
        return discord.Webhook.from_state(
            {"id": self.application_id, "type": 3, "token": self.secret}, self.state
        )


class Post(NamedTuple):
    channel_id: int
    message_id: int
    version: int
    can_attach: bool = True
    interaction: _Token | None = None
    webhook_until: float = 0
    can_post: bool = True  # in that channel, without a token
    can_read: bool = True  # that channel's history
    shown_at: float | None = None  # on Discord's clock, if it is known

    @classmethod
    def by_token(cls, exchange: Exchange, message_id: int = 0, version: int = 0) -> "Post":
        interaction, until = exchange.interaction, exchange.received + TOKEN_SECONDS
        token = _Token(interaction.application_id, interaction.token, interaction._state)
        channel_id = exchange.caller.place.channel_id
        may = exchange.can_post, exchange.can_read
        return cls(
            channel_id, message_id, version, exchange.can_attach, token, until, *may, exchange.shown_at
        )

    @property
    def is_fresh(self) -> bool:
        """Whether it has a token that can still be used."""
        return time.monotonic() < self.webhook_until

    @property
    def fresh_webhook(self) -> discord.Webhook | None:
        """It needs no permission, and is outside the channel's rate limit."""
        return self.interaction.followup if self.interaction and self.is_fresh else None


class Posts:
    """Message ids are saved in bulk, a little later: losing one costs a spare message, never a move."""

    def __init__(self, save: Callable[[Mapping[GameKey, int]], Awaitable[None]]) -> None:
        self._save = save
        self._newest: Recent[GameKey, Post] = Recent(1024)
        self._unsaved: dict[GameKey, int] = {}
        self._under_way: dict[GameKey, list[_Sending]] = {}

    def get(self, key: GameKey) -> Post | None:
        return self._newest.get(key)

    def remember(self, key: GameKey, post: Post) -> bool:
        """False if a later position has been shown meanwhile."""
        if (known := self._newest.get(key)) and known.version > post.version:
            return False
        self._newest[key] = post
        self._unsaved[key] = post.message_id
        return True

    async def flush(self) -> None:
        unsaved, self._unsaved = self._unsaved, {}
        try:
            if unsaved:
                await self._save(unsaved)
        except Unavailable:
            self._unsaved = unsaved | self._unsaved

    @asynccontextmanager
    async def in_order(self, key: GameKey, *, wait: bool) -> AsyncIterator[None]:
        """Keeps a game's messages in order. An interaction cannot afford to `wait`; the rest can."""
        with self.answering(key) as earlier:
            for event in earlier if wait else ():
                await event.wait()
            yield

    def answering(self, key: GameKey) -> AbstractContextManager[list[asyncio.Event]]:
        """`in_order` without the wait. It yields the ends of those that began before."""
        return _Sending(self._under_way, key)


class _Sending:
    def __init__(self, under_way: dict[GameKey, list["_Sending"]], key: GameKey) -> None:
        self._under_way, self._key = under_way, key
        self._end: asyncio.Event | None = None  # made only when someone comes after, which is rare

    def __enter__(self) -> list[asyncio.Event]:
        turns = self._under_way.setdefault(self._key, [])
        ends = [it.end() for it in turns]
        turns.append(self)
        return ends

    def __exit__(self, *failure: object) -> None:
        (turns := self._under_way[self._key]).remove(self)
        if not turns:
            del self._under_way[self._key]
        if self._end:
            self._end.set()

    def end(self) -> asyncio.Event:
        self._end = self._end or asyncio.Event()
        return self._end
