"""Whatever the bot owes a channel is stored with the change that caused it, until it has arrived."""

import logging
import time
from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import Any, NamedTuple

import orjson
from lru import LRU

from games.core.events import Events
from games.core.play_time import DAY, MINUTE, PlayTime
from games.core.scheduler import Scheduler
from storage import letters
from storage.db.connection import Tx
from storage.db.database import Database
from storage.db.table import Table
from storage.letters import LETTERS, Letter

log = logging.getLogger(__name__)

_DEADLINE = "outbox"  # its subject is a channel
_CHANNELS_AT_ONCE = 32
_HELD_SECONDS = MINUTE  # longer than any answer to an interaction is tried for
_KEPT_SECONDS = 30 * DAY
_MOST_OWN_FAULTS, _OWN_FAULT_SECONDS = 3, 1


class Notice(NamedTuple):
    """What a letter says, and where. With the stored subject, `facts` are enough to draw the message."""

    kind: str
    subject: int
    guild_id: int
    channel_id: int
    facts: Mapping[str, Any]

    @classmethod
    def of(cls, letter: Letter) -> "Notice":
        """Damaged facts read as none, so that they fail their own letter and no other."""
        try:
            facts = dict(orjson.loads(letter.facts))
        except (ValueError, TypeError):
            facts = {}
        return cls(letter.kind, letter.subject, letter.guild_id, letter.channel_id, facts)


class Delivered(NamedTuple):
    """An event: the channel has been shown this."""

    notice: Notice
    message_id: int
    at: float  # play time


class Refused(NamedTuple):
    """An event: the channel cannot be shown this, for now or for good."""

    notice: Notice


class Seen(NamedTuple):
    """Those who have to act could see this version of a subject from then on."""

    subject: int
    version: int | None
    at: float  # play time
    channel_id: int | None = None  # None for a private view


Recall = Callable[[Tx, Notice], object | None]


class Outbox:
    """Until a front end calls `attend`, nobody is owed anything: a terminal shows each result itself."""

    def __init__(self, database: Database, play_time: PlayTime, scheduler: Scheduler, events: Events) -> None:
        self.attended = False
        self._database, self._time, self._scheduler, self._events = database, play_time, scheduler, events
        self._recalls: dict[str, Recall] = {}
        self._timers: dict[str, Callable[[Tx, Seen], None]] = {}
        self._messages_in: dict[str, Table[Any]] = {}
        self._last_number = 0
        self._held: LRU[tuple[str, int, str], int] = LRU(4096)  # numbers, until answers ask

    def recall_with(self, kind: str, recall: Recall) -> None:
        """`recall` turns a letter of that kind back into news, or into None if it is outdated."""
        self._recalls[kind] = recall

    def keep_message_id(self, kind: str, table: Table[Any]) -> None:
        """In the subject's row, so that its message can be edited or tidied away after a restart."""
        self._messages_in[kind] = table

    def start_timer_with(self, kind: str, start: Callable[[Tx, Seen], None]) -> None:
        """`start` is called when a letter with the fact `waits` arrives: unseen time is never charged."""
        self._timers[kind] = start

    def recall(self, tx: Tx, notice: Notice) -> object | None:
        return self._recalls[notice.kind](tx, notice)

    def post(
        self, tx: Tx, notice: Notice, *, answering: bool = False, urgent: bool = False, within: float = 0
    ) -> None:
        """Owe a message, in place of any unsent one about the same subject.

        With `answering`, it is sent only if the answer to the caller's interaction fails to deliver it.
        Channels with something `urgent`, which a person sits waiting for, are served first.
        One that may come `within` some seconds waits for them, and so takes the place of several.
        """
        if not self.attended:
            return
        self._last_number = number = max(time.time_ns(), self._last_number + 1)
        LETTERS.put(tx, letter := Letter(*notice[:4], _encode(notice.facts), number, held=answering))
        if answering:
            self._held[letter.kind, letter.subject, letter.facts] = number
        elif within:
            self._scheduler.set_at_latest(tx, _DEADLINE, notice.channel_id, self._time.now() + within)
        else:
            self._serve_at(tx, notice.channel_id, self._time.now() - (DAY if urgent else 0))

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

    def number_of(self, notice: Notice) -> int:
        """Of the letter that was held back for the answer which shows this; 0 if none was. Ask once."""
        return self._held.pop((notice.kind, notice.subject, _encode(notice.facts)), 0)

    async def recover(self) -> None:
        """After a start: the last run may have sent any of the letters that it left."""

        def job(tx: Tx) -> None:
            for letter in letters.everything(tx):
                self._last_number = max(self._last_number, letter.number)
                self._unhold(tx, letter._replace(failures=0, not_before=0), doubted=True)

        await self._database.write(job)

    async def unhold_unanswered(self) -> None:
        """For an interaction that broke off between saving and answering."""
        before = time.time_ns() - _HELD_SECONDS * 10**9

        def job(tx: Tx) -> None:
            for letter in letters.held_before(tx, before):
                self._unhold(tx, letter, doubted=True)

        if await self._database.read(lambda tx: letters.held_before(tx, before)):
            await self._database.write(job)

    async def unhold(self, notice: Notice, *, doubted: bool = False) -> bool:
        """The answer will not deliver this. False if nothing is owed about its subject."""

        def job(tx: Tx) -> bool:
            letter = LETTERS.get(tx, notice.kind, notice.subject)
            if letter and letter.facts == _encode(notice.facts):
                self._unhold(tx, letter, doubted=doubted)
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
                self._arrived(tx, delivered)
            now = self._time.now()
            while (letter := letters.next_in(tx, channel_id, now)) and letter.not_before <= now:
                if news := self._open(tx, letter):
                    return letter, news
            self._serve_at(tx, channel_id, letter.not_before if letter else None)
            return None

        return await self._database.write(job)

    async def step_aside(self, letter: Letter, seconds: float | None = None) -> None:
        """The letter failed for what it says, so the channel's others pass it.

        It is tried again after `seconds`. With none the fault is the bot's own, and it soon gives up.
        """
        await self._database.write(lambda tx: self._step_aside(tx, letter, seconds))

    async def postpone(self, letter: Letter, seconds: float, *, refused: bool = False) -> None:
        """Store the letter's `failures` and `doubted`, and come back to its channel later."""

        def job(tx: Tx) -> None:
            if not _is_current(tx, letter):  # its successor is due already
                return
            self._store_failed(tx, letter)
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
                self._arrived(tx, delivered)

        await self._database.write(job)

    def _arrived(self, tx: Tx, delivered: Delivered) -> None:
        kind, subject, _, channel_id, facts = delivered.notice
        self._events.emit(tx, delivered)
        if facts.get("waits"):
            self._timers[kind](tx, Seen(subject, facts.get("version"), delivered.at, channel_id))
        if table := self._messages_in.get(kind):
            table.note_message(tx, subject, channel_id, delivered.message_id)

    def _open(self, tx: Tx, letter: Letter) -> object | None:
        """Its news. A letter that has none is taken out of the way."""
        try:
            if letter.failures and letter.expires and letter.expires < self._time.now():
                self._give_up(tx, letter)
            elif news := self.recall(tx, Notice.of(letter)):
                return news
            else:
                letters.remove(tx, letter)
        except Exception:
            log.exception("Could not read %s", letter)
            self._step_aside(tx, letter._replace(failures=letter.failures + 1), None)
        return None

    def _step_aside(self, tx: Tx, letter: Letter, seconds: float | None) -> None:
        if not _is_current(tx, letter):
            return
        if seconds is None and letter.failures >= _MOST_OWN_FAULTS:
            self._give_up(tx, letter)
            return
        self._store_failed(tx, letter._replace(not_before=self._time.now() + (seconds or _OWN_FAULT_SECONDS)))
        if seconds:
            self._events.emit(tx, Refused(Notice.of(letter)))

    def _store_failed(self, tx: Tx, letter: Letter) -> None:
        expires = letter.expires or (self._time.now() + _KEPT_SECONDS if letter.failures else None)
        LETTERS.put(tx, letter._replace(expires=expires))

    def _give_up(self, tx: Tx, letter: Letter) -> None:
        log.warning("Giving up on %s", letter)
        letters.remove(tx, letter)
        self._events.emit(tx, Refused(Notice.of(letter)))

    def _unhold(self, tx: Tx, letter: Letter, *, doubted: bool) -> None:
        LETTERS.put(tx, letter._replace(held=False, doubted=letter.doubted or doubted))
        self._serve_at(tx, letter.channel_id, self._time.now())

    def _serve_at(self, tx: Tx, channel_id: int, due: float | None) -> None:
        self._scheduler.set(tx, _DEADLINE, channel_id, due)


def _is_current(tx: Tx, letter: Letter) -> bool:
    stored = LETTERS.get(tx, letter.kind, letter.subject)
    return stored is not None and stored.number == letter.number


def _encode(facts: Mapping[str, Any]) -> str:
    return orjson.dumps(facts).decode()
