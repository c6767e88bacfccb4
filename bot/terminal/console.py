"""Asking a person at a keyboard, or a pipe."""

import asyncio
import signal
import sys
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from bot.i18n.words import Words
from bot.text.errors import PREFIX, explain
from games.core.caller import TERMINAL, Caller, Place
from games.core.refusal import Refusal
from games.core.workers import WorkerFailed
from storage.db.errors import Unavailable

T = TypeVar("T")

NEW_OR_SAVED = {
    "new": ("n", "new game", "새 게임", "새게임", "새로"),
    "saved": ("s", "c", "continue", "load", "resume", "이어하기", "계속", "저장"),
}


class NotAChoice(Refusal):
    choices: tuple[str, ...]


class Console:
    def __init__(self, say: Words) -> None:
        self.say = say
        self.caller = Caller(TERMINAL, Place(0, TERMINAL), say.language)

    def show(self, *parts: str) -> None:
        for part in filter(None, parts):
            print(part, flush=True)

    async def read(self, question: str) -> str:
        """Raises EOFError, KeyboardInterrupt or CancelledError when the person leaves."""
        # Nothing else needs the event loop meanwhile, but asyncio's own handler would not interrupt input().
        handler = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            if (task := asyncio.current_task()) and task.cancelling():
                await asyncio.sleep(0)  # a Ctrl-C from just before, which asyncio delivers at an await
            self.show(question)
            if not sys.stdin:
                raise EOFError
            return input().lstrip("\ufeff")
        finally:
            signal.signal(signal.SIGINT, handler)

    @contextmanager
    def showing_errors(self) -> Iterator[None]:
        """Those after which play can go on."""
        try:
            yield
        except Refusal as refusal:
            self.show(explain(self.say, refusal))
        except Unavailable:
            self.show(f"{PREFIX} {self.say('error-storage-is-down')}")
        except WorkerFailed:
            self.show(f"{PREFIX} {self.say('terminal-worker-failed')}")

    async def ask(self, question: str, use: Callable[[str], Awaitable[T]]) -> T:
        """Ask until `use` takes the answer."""
        while True:
            with self.showing_errors():
                return await use(await self.read(question))

    async def choose(self, question: str, spellings: Mapping[str, tuple[str, ...]]) -> str:
        async def pick(answer: str) -> str:
            for choice, others in spellings.items():
                if answer.strip().lower() in (choice, *others):
                    return choice
            raise NotAChoice(tuple(spellings))

        return await self.ask(question, pick)
