"""The seam through which a feature puts its public messages, and its part of an error, on screen."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any, ClassVar, Generic, Protocol, TypeVar, cast

import discord

from bot.delivery.look import Look
from bot.delivery.message_sender import Outgoing
from bot.delivery.names import Naming
from bot.delivery.screen import Row, Screen
from bot.i18n.words import Words
from games.core.outbox import Notice
from games.core.refusal import Refusal
from games.services import Services

_T = TypeVar("_T")


class Spoken(Protocol):
    """Something that belongs to a server, and was begun in a language."""

    @property
    def guild_id(self) -> int: ...

    @property
    def language(self) -> str: ...


class Announcement(ABC, Generic[_T]):
    """One kind of public message. Its news comes from a service, or is recalled from the outbox."""

    draws: ClassVar[tuple[type, ...]]

    def __init__(self, client: discord.Client, services: Services, naming: Naming) -> None:
        self.client, self.services, self.naming = client, services, naming

    def notice(self, news: Any) -> Notice:
        """What the outbox holds for this news."""
        return cast(Notice, news.notice)

    @abstractmethod
    def spoken(self, news: _T) -> Spoken: ...

    @abstractmethod
    async def draw(self, look: Look, news: _T) -> Outgoing | None:
        """As an answer to whoever caused it. None if there is nothing to show after all."""

    def unasked(self, outgoing: Outgoing, news: _T, on_screen: bool) -> Outgoing:
        """How it differs when it answers nobody. `on_screen`: the subject was shown a short while ago."""
        return replace(outgoing, anew=True)

    def note(self, say: Words, news: _T) -> Screen | None:
        """A private answer, for news that reaches the channel by the outbox alone."""
        return None


class ErrorContext(Generic[_T]):
    """What an error shows of the game that it concerns."""

    concerns: ClassVar[tuple[type, ...]]  # kinds of a refusal's subject, or of refusal

    def lines(self, say: Words, subject: _T, refusal: Refusal) -> tuple[str, ...]:
        return ()

    def rows(self, say: Words, refusal: Refusal) -> list[Row]:
        """What goes under the error. This is asked by the kind of refusal, whatever its subject."""
        return []

    def question(self, say: Words, subject: _T, refusal: Refusal) -> Screen | None:
        """To ask instead of refusing."""
        return None


def by_kind(pairs: list[tuple[type, _T]]) -> dict[type, _T]:
    if len(found := dict(pairs)) < len(pairs):
        raise TypeError(f"Two features draw the same kind: {pairs}")
    return found
