"""The person at one open page, and the base of what they can look at."""

import asyncio
import logging
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

from bot.i18n.words import Words, words
from bot.text.errors import PREFIX, explain, message_id
from bot.web.connection import Connection, Message
from bot.web.site import Site
from games.core.caller import Caller
from games.core.refusal import Refusal
from games.web.session import Session
from storage.db.errors import Unavailable

log = logging.getLogger(__name__)


class PageIsOutdated(Refusal):
    """It sent what this view does not take."""


class PageFailed(Refusal):
    pass


class Visitor:
    def __init__(self, site: Site, connection: Connection, session: Session) -> None:
        self.site, self.services, self.session, self.send = site, site.services, session, connection.send

    @property
    def caller(self) -> Caller:
        return self.session.caller

    @property
    def say(self) -> Words:
        return words(self.caller.language)

    def go(self, path: str) -> None:
        self.send({"t": "go", "path": path})

    def notify(self, text: str) -> None:
        self.send({"t": "notice", "text": text})

    def refuse(self, refusal: Refusal, *, fatal: bool = False) -> None:
        text = explain(self.say, refusal).removeprefix(PREFIX).strip()
        code = message_id(type(refusal)).removeprefix("error-")
        self.send({"t": "error", "text": text, "code": code, "fatal": fatal})

    @contextmanager
    def showing_errors(self, *, fatal: bool = False) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.refuse(refusal, fatal=fatal)
        except Exception as error:
            if not isinstance(error, Unavailable):  # the scheduler reports that
                log.exception("A browser's request failed")
            self.refuse(PageFailed(), fatal=fatal)


class View:
    """What is at one path. It sends its whole state when it opens, and what changes until it is closed."""

    tournament_id: int | None = None  # that it is about

    def __init__(self, visitor: Visitor) -> None:
        self.visitor, self.services = visitor, visitor.services
        self._tasks: set[asyncio.Task[object]] = set()

    @property
    def is_busy(self) -> bool:
        """Whether its person is in the middle of a game, and must not be taken to another."""
        return False

    async def open(self) -> None:
        pass

    async def handle(self, message: Message) -> None:
        raise PageIsOutdated

    def seen(self, version: int) -> None:
        """The page has drawn that position."""

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    def in_background(self, work: Coroutine[Any, Any, object], *, fatal: bool = False) -> None:
        """For what must not hold up the page's next message."""

        def finished(task: asyncio.Task[object]) -> None:
            self._tasks.discard(task)
            if not task.cancelled():
                with self.visitor.showing_errors(fatal=fatal):
                    task.result()

        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(finished)
