"""Where each game was last shown."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import NamedTuple

import discord
from lru import LRU

from bot.connection.private_api import followup_later
from bot.delivery.exchange import TOKEN_SECONDS, Exchange

SubjectKey = tuple[str, int]  # the kind and subject of its letters


class Post(NamedTuple):
    channel_id: int
    message_id: int
    version: int
    can_attach: bool = True
    webhook: Callable[[], discord.Webhook] | None = None
    webhook_until: float = 0
    can_post: bool = True  # in that channel, without a token
    can_read: bool = True  # that channel's history
    shown_at: float | None = None  # on Discord's clock, if it is known

    @classmethod
    def by_token(cls, exchange: Exchange, message_id: int = 0, version: int = 0) -> "Post":
        token, until = followup_later(exchange.interaction), exchange.received + TOKEN_SECONDS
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
        return self.webhook() if self.webhook and self.is_fresh else None


class Posts:
    def __init__(self) -> None:
        self._newest: LRU[SubjectKey, Post] = LRU(1024)
        self._under_way: dict[SubjectKey, list[asyncio.Event]] = {}

    def get(self, key: SubjectKey) -> Post | None:
        return self._newest.get(key)

    def any_under_way(self) -> bool:
        return bool(self._under_way)

    def remember(self, key: SubjectKey, post: Post) -> bool:
        """False if a later position has been shown meanwhile."""
        if (known := self._newest.get(key)) and known.version > post.version:
            return False
        self._newest[key] = post
        return True

    @asynccontextmanager
    async def in_order(self, key: SubjectKey) -> AsyncIterator[None]:
        """Keeps a game's messages in order, by waiting for those that began before."""
        earlier = list(self._under_way.get(key, ()))
        with self.answering(key):
            for sent in earlier:
                await sent.wait()
            yield

    @contextmanager
    def answering(self, key: SubjectKey) -> Iterator[None]:
        """Others wait for an answer, but an interaction cannot afford to wait for them."""
        (under_way := self._under_way.setdefault(key, [])).append(sent := asyncio.Event())
        try:
            yield
        finally:
            sent.set()
            under_way.remove(sent)
            if not under_way:
                del self._under_way[key]
