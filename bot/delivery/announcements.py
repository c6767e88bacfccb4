"""The seam through which games put their messages on screen. They plug in under `bot/shows/`."""

import importlib
import pkgutil
from abc import ABC, abstractmethod
from dataclasses import replace
from functools import cache
from typing import Any, ClassVar, Generic, Protocol, TypeVar

import discord

from bot.delivery.look import Look
from bot.delivery.message_sender import Outgoing
from bot.delivery.names import Naming
from bot.delivery.screen import Screen
from bot.i18n.words import Words
from games.core.outbox import Notice
from games.core.refusal import Refusal
from games.services import Services

_T = TypeVar("_T")
_PLUG_INS = "bot.cogs"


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

    @abstractmethod
    def notice(self, news: _T) -> Notice:
        """What the outbox holds for this news."""

    @abstractmethod
    def spoken(self, news: _T) -> Spoken: ...

    @abstractmethod
    async def draw(self, look: Look, news: _T) -> Outgoing | None:
        """As an answer to whoever caused it. None if there was an errand to run, and nothing to show."""

    def unasked(self, outgoing: Outgoing, news: _T, on_screen: bool) -> Outgoing:
        """How it differs when it answers nobody. `on_screen`: the subject was shown a short while ago."""
        return replace(outgoing, anew=True)

    def note(self, say: Words, news: _T) -> Screen | None:
        """A private answer, for news that reaches the channel by the outbox alone."""
        return None


class ErrorContext(Generic[_T]):
    """What an error shows of the game that it concerns."""

    behind: ClassVar[tuple[type, ...]]  # kinds of a refusal's subject, or of refusal

    def lines(self, say: Words, subject: _T, refusal: Refusal) -> tuple[str, ...]:
        return ()

    def question(self, say: Words, subject: _T, refusal: Refusal) -> Screen | None:
        """To ask instead of refusing."""
        return None


def all_shows(client: discord.Client, services: Services, naming: Naming) -> dict[type, Announcement[Any]]:
    _load_plug_ins()
    shows = [kind(client, services, naming) for kind in Announcement.__subclasses__()]
    return _by_kind([(kind, announcement) for announcement in shows for kind in announcement.draws])


def backdrop_of(refusal: Refusal) -> ErrorContext[Any]:
    backdrops = _backdrops()
    return backdrops.get(type(refusal.subject)) or backdrops.get(type(refusal)) or ErrorContext()


@cache
def _backdrops() -> dict[type, ErrorContext[Any]]:
    _load_plug_ins()
    return _by_kind([(kind, it()) for it in ErrorContext.__subclasses__() for kind in it.behind])


def _by_kind(pairs: list[tuple[type, _T]]) -> dict[type, _T]:
    if len(found := dict(pairs)) < len(pairs):
        raise TypeError(f"Two plug-ins draw the same kind: {pairs}")
    return found


def _load_plug_ins() -> None:
    for module in pkgutil.walk_packages(importlib.import_module(_PLUG_INS).__path__, f"{_PLUG_INS}."):
        importlib.import_module(module.name)
