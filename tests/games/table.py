"""Open services with no front end: a clock that the test turns, and an outbox that it attends.

    game = await table.duel("e4 e5", clock="3+0", rated=True)
    await table.wait(180)
    assert table.news()[-1].game.row.reason == "time"

After calling a service directly, `await table.settle()` delivers what it posted.
"""

import itertools
import random
import sqlite3
from contextlib import AsyncExitStack, closing
from typing import NamedTuple

from games.chess.setup import Setup
from games.core.caller import Caller, Place, Role
from games.core.outbox import Delivered, Notice
from games.core.places import TryLater
from games.core.play_time import BEAT_SECONDS, MINUTE
from games.services import open_services
from storage import letters
from storage.deadlines import Heartbeat
from tests.blank import blank_if_missing

NOON = 20_000 * 86400 + 12 * 3600
ANN, BOB, CAT, DAN = 1, 2, 3, 4
GUILD = 7
HERE, THERE = Place(GUILD, 10), Place(GUILD, 11)
THREAD = Place(GUILD, 12, HERE.channel_id)
FOOLS_MATE = "f3 e5 g4 Qh4"


def by(user_id, at=HERE, *, moderator=False, language="en"):
    """A moderator is one in every channel, and is never asked whether they are sure."""

    async def role_in(channel_id):
        return Role.MODERATOR if moderator else Role.MEMBER

    return Caller(user_id, at, language, moderator, role_in=role_in, confirmed=moderator)


class Shown(NamedTuple):
    notice: Notice
    news: object


class Table:
    def __init__(self, path, stockfish=None):
        self.path, self.stockfish = path, stockfish
        self.wall, self.rng = float(NOON), random.Random(1)
        self.shown = []  # what the outbox has delivered unasked, in order
        self.failing = set()  # channels in which Discord fails, answers too; tried again every second
        self.forbidden = set()  # channels in which the bot may only answer; tried again every minute
        self.makes_threads = True
        self._ids = itertools.count(1000)

    async def __aenter__(self):
        await self._start()
        return self

    async def __aexit__(self, *exc):
        await self._running.aclose()

    async def restart(self, down=0):
        """Also as after a kill: whatever has not been settled is still owed."""
        await self._running.aclose()
        self.wall += down
        await self._start()

    async def wait(self, seconds):
        """Let time pass with the bot up."""
        downtime = self.wall - self.services.time.now()
        self.wall += seconds
        self.services.time.beat(Heartbeat(self.wall - BEAT_SECONDS, downtime))
        await self.services.scheduler.run_due()

    async def settle(self):
        """Callers get their answers, and whatever is due is served."""
        answers = [
            self._delivered(it)
            for it in await self.read(letters.everything)
            if it.held and it.channel_id not in self.failing
        ]
        await self.services.outbox.settle(answers)
        for letter in await self.read(letters.everything):
            if letter.held:
                await self.services.outbox.unhold(Notice.of(letter))
        await self.services.scheduler.run_due()

    def news(self, at=None):
        """What was delivered unasked, anywhere or in one place."""
        return [it.news for it in self.shown if not at or it.notice.channel_id == at.channel_id]

    def hear(self, kind):
        """A list that gathers the events of that kind, until a restart."""
        heard = []
        self.services.events.on(kind, lambda tx, event: heard.append(event))
        return heard

    async def write(self, job):
        return await self.core.database.write(job)

    async def read(self, job):
        return await self.core.database.read(job)

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.path)) as connection, connection:
            return connection.execute(query, values).fetchall()

    async def game(self, game):
        """As it is stored now, or None. Takes a game or its id."""
        game_id = game if isinstance(game, int) else game.row.id
        return await self.write(lambda tx: self.store.find(tx, game_id))

    async def do(self, use_case):
        """Await a chess service's call, settle, and return its game as it is then."""
        news = await use_case
        await self.settle()
        return await self.game(news.game)

    async def duel(self, moves="", white=ANN, black=BOB, at=HERE, **setup):
        starting = self.services.starting
        challenge = await starting.start(by(white, at), Setup(opponent=black, color="white", **setup))
        return await self.play(await self.do(starting.accept(by(black, at), challenge.game.row.id)), moves)

    async def seat(self, white=ANN, black=BOB, at=HERE, conditions=None, **setup):
        seat = self.services.seating.seat
        game = await self.write(lambda tx: seat(tx, at, white, black, Setup(**setup), "en", conditions))
        await self.settle()
        return await self.game(game)

    async def play(self, game, moves):
        """Each move is made by whoever is on move."""
        game = await self.game(game)
        for move in moves.split():
            mover = by(game.player(game.turn) or game.row.starter_id, game.place)
            game = await self.do(self.services.playing.move(mover, move))
        return game

    async def _start(self):
        blank_if_missing(self.path)
        self._running = AsyncExitStack()
        self.services = await self._running.enter_async_context(
            open_services(self.path, self.stockfish, wall=lambda: self.wall, rng=self.rng)
        )
        self.core, self.store = self.services.seating._core, self.services.seating._store
        self.services.outbox.attend(self._serve)
        self.services.seating.attend(self._make_thread)
        await self.services.scheduler.restore()
        await self.services.outbox.recover()
        await self.services.scheduler.run_due()

    async def _serve(self, channel_id):
        outbox = self.services.outbox
        found = await outbox.next_in(channel_id)
        while found:
            letter, news = found
            if (refused := channel_id in self.forbidden) or channel_id in self.failing:
                failed = letter._replace(failures=letter.failures + 1)
                await outbox.postpone(failed, MINUTE if refused else 1, refused=refused)
                return
            self.shown.append(Shown(Notice.of(letter), news))
            found = await outbox.next_in(channel_id, letter, self._delivered(letter))

    async def _make_thread(self, game):
        if (game.row.parent_id or game.row.channel_id) in self.failing:
            raise TryLater(1)
        return next(self._ids) if self.makes_threads else None

    def _delivered(self, letter):
        return Delivered(Notice.of(letter), next(self._ids), self.services.time.now())
