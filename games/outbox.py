"""Whatever the bot owes a channel is stored with the change that caused it, until it has arrived."""

import logging
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

import orjson

from games.events import Events
from games.scheduler import Scheduler
from games.uptime import DAY, MINUTE, Uptime
from storage import letters
from storage.connection import Tx
from storage.database import Database
from storage.letters import LETTERS, Letter

log = logging.getLogger(__name__)

_DEADLINE = "outbox"  # its subject is a channel
_CHANNELS_AT_ONCE = 32
_HELD_SECONDS = MINUTE  # longer than any answer to an interaction is tried for
_KEPT_SECONDS = 30 * DAY


class Notice(NamedTuple):
    """What a letter says, and where. With the stored subject, `facts` are enough to draw the message."""

    kind: str
    subject: int
    guild_id: int
    channel_id: int
    facts: Mapping[str, Any]

    @classmethod
    def of(cls, letter: Letter) -> "Notice":
        return cls(
            letter.kind, letter.subject, letter.guild_id, letter.channel_id, orjson.loads(letter.facts)
        )


class Delivered(NamedTuple):
    """An event: the channel has been shown this."""

    notice: Notice
    message_id: int
    at: float  # play time


class Refused(NamedTuple):
    """An event: the bot may not write there. The letter waits for someone to use a command."""

    notice: Notice


Recall = Callable[[Tx, Notice], object | None]


class Outbox:
    """Until a front end calls `attend`, nobody is owed anything: a terminal shows each result itself."""

    def __init__(self, database: Database, uptime: Uptime, scheduler: Scheduler, events: Events) -> None:
        self.attended = False
        self._database, self._time, self._scheduler, self._events = database, uptime, scheduler, events
        self._recalls: dict[str, Recall] = {}
        self._last_number = 0
        self._noted: list[Notice] | None = None

    def recall_with(self, kind: str, recall: Recall) -> None:
        """`recall` turns a letter of that kind back into news, or into None if it is outdated."""
        self._recalls[kind] = recall

    def recall(self, tx: Tx, notice: Notice) -> object | None:
        return self._recalls[notice.kind](tx, notice)

    def post(self, tx: Tx, notice: Notice, *, answering: bool = False, urgent: bool = False) -> None:
        """Owe a message, in place of any unsent one about the same subject.

        With `answering`, it is sent only if the answer to the caller's interaction fails to deliver it.
        Channels with something `urgent`, which a person sits waiting for, are served first.
        """
        if self._noted is not None:
            self._noted.append(notice)
        if not self.attended:
            return
        self._last_number = number = max(time.time_ns(), self._last_number + 1)
        LETTERS.put(tx, Letter(*notice[:4], _encode(notice.facts), number, held=answering))
        if not answering:
            self._serve_at(tx, notice.channel_id, self._time.now() - (DAY if urgent else 0))

    async def send(self, notice: Notice) -> None:
        await self._database.write(lambda tx: self.post(tx, notice))

    @contextmanager
    def noting(self) -> Iterator[list[Notice]]:
        """Within one transaction: what is posted meanwhile."""
        noted: list[Notice] = []
        self._noted = noted
        try:
            yield noted
        finally:
            self._noted = None

    def waiting_in(self, tx: Tx, channel_id: int) -> list[Notice]:
        return list(map(Notice.of, letters.waiting_in(tx, channel_id)))

    def drop_all_in(self, tx: Tx, channel_id: int) -> None:
        for letter in letters.waiting_in(tx, channel_id):
            letters.remove(tx, letter)

    # The front end's side.

    def attend(self, serve: Callable[[int], Awaitable[None]]) -> None:
        """`serve` is given a channel, and calls `next_in` until that has nothing or `postpone` is called."""
        self.attended = True
        self._scheduler.handle(_DEADLINE, serve, places=_CHANNELS_AT_ONCE, needs_proof=False)

    async def recover(self) -> None:
        """After a start: the last run may have sent any of the letters that it left."""

        def job(tx: Tx) -> None:
            for letter in letters.everything(tx):
                self._last_number = max(self._last_number, letter.number)
                self._release(tx, letter._replace(failures=0), doubted=True)

        await self._database.write(job)

    async def release_unanswered(self) -> None:
        """For an interaction that broke off between saving and answering."""
        before = time.time_ns() - _HELD_SECONDS * 10**9

        def job(tx: Tx) -> None:
            for letter in letters.held_before(tx, before):
                self._release(tx, letter, doubted=True)

        if await self._database.read(lambda tx: letters.held_before(tx, before)):
            await self._database.write(job)

    async def release(self, notice: Notice, *, doubted: bool = False) -> bool:
        """The answer will not deliver this. False if nothing is owed about its subject."""

        def job(tx: Tx) -> bool:
            letter = LETTERS.get(tx, notice.kind, notice.subject)
            if letter and letter.facts == _encode(notice.facts):
                self._release(tx, letter, doubted=doubted)
            return letter is not None

        return await self._database.write(job)

    async def next_in(
        self, channel_id: int, done: Letter | None = None, delivered: Delivered | None = None
    ) -> tuple[Letter, object] | None:
        """Strike off the letter that is `done`. Returns the channel's oldest that is left, with its news."""

        def job(tx: Tx) -> tuple[Letter, object] | None:
            if done:
                letters.remove(tx, done)
            if delivered:
                self._events.emit(tx, delivered)
            while letter := letters.next_in(tx, channel_id):
                if letter.failures and time.time() - letter.written_at > _KEPT_SECONDS:
                    log.warning("Giving up on %s", letter)
                elif news := self.recall(tx, Notice.of(letter)):
                    return letter, news
                letters.remove(tx, letter)
            self._serve_at(tx, channel_id, None)
            return None

        return await self._database.write(job)

    async def postpone(self, letter: Letter, seconds: float, *, refused: bool = False) -> None:
        """Store the letter's `failures` and `doubted`, and come back to its channel later."""

        def job(tx: Tx) -> None:
            stored = LETTERS.get(tx, letter.kind, letter.subject)
            if not stored or stored.number != letter.number:  # its successor is due already
                return
            LETTERS.put(tx, letter)
            self._serve_at(tx, letter.channel_id, self._time.now() + seconds)
            if refused:  # those behind it would meet the same answer
                for notice in self.waiting_in(tx, letter.channel_id):
                    self._events.emit(tx, Refused(notice))

        await self._database.write(job)

    async def settle(self, answers: Iterable[Delivered]) -> None:
        """These were shown as answers to interactions."""

        def job(tx: Tx) -> None:
            for delivered in answers:
                notice = delivered.notice
                letters.remove_saying(tx, notice.kind, notice.subject, _encode(notice.facts))
                self._events.emit(tx, delivered)

        await self._database.write(job)

    def _release(self, tx: Tx, letter: Letter, *, doubted: bool) -> None:
        LETTERS.put(tx, letter._replace(held=False, doubted=letter.doubted or doubted))
        self._serve_at(tx, letter.channel_id, self._time.now())

    def _serve_at(self, tx: Tx, channel_id: int, due: float | None) -> None:
        self._scheduler.set(tx, _DEADLINE, channel_id, due)


def _encode(facts: Mapping[str, Any]) -> str:
    return orjson.dumps(facts).decode()
