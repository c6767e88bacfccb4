"""The bot in this process, fed mocked interactions, with a clock that the test turns.

There is no gateway. Answers go to the stand-in, which holds them to Discord's limits.
"""

import asyncio
import logging
import random
import sqlite3
from contextlib import AsyncExitStack, closing
from unittest.mock import patch

import discord

from bot.client import Gambridge
from bot.delivery import presenter
from games.core.play_time import BEAT_SECONDS
from games.services import open_services
from storage.deadlines import Heartbeat
from tests.blank import blank_if_missing
from tests.wire import MEMBER_PERMISSIONS, Discord, User, forms, limits

NOON = 20_000 * 86400 + 12 * 3600
MANAGER_PERMISSIONS = MEMBER_PERMISSIONS | discord.Permissions(manage_messages=True, manage_guild=True).value

ANN, BOB, CAT = User("ann"), User("bob"), User("cat")
MINA = User("mina", locale="ko")
MOD = User("mod", permissions=MANAGER_PERMISSIONS)
FOOLS_MATE = "f3 e5 g4 Qh4"


class _Faults(logging.Handler):
    def __init__(self):
        super().__init__(logging.WARNING)
        self.records = []

    def emit(self, record):
        if record.name.split(".")[0] in ("bot", "games", "storage") or record.levelno >= logging.ERROR:
            self.records.append(self.format(record))


class Club(Discord):
    def __init__(self, path, stockfish=None):
        super().__init__()
        self.path, self.stockfish = path, stockfish
        self.wall, self.rng = float(NOON), random.Random(1)
        self.serves_deadlines = True
        self._faults = _Faults()
        self.logged = self._faults.records  # warnings and worse; a test clears those that it expects

    async def __aenter__(self):
        await super().__aenter__()
        self._outer = AsyncExitStack()
        self._outer.enter_context(patch.object(discord.http.Route, "BASE", f"{self.url}/api/v10"))
        self._outer.enter_context(patch.object(presenter, "_TALLY_SECONDS", 0))
        logging.getLogger().addHandler(self._faults)
        self._outer.callback(logging.getLogger().removeHandler, self._faults)
        self.here = await self.channel()
        await self._start()
        return self

    async def __aexit__(self, *exc):
        await self._running.aclose()
        await self._outer.aclose()
        await super().__aexit__(*exc)

    async def restart(self, down=0):
        await self._running.aclose()
        self.wall += down
        await self._start()

    async def wait(self, seconds):
        """Let time pass with the bot up."""
        downtime = self.wall - self.services.time.now()
        self.wall += seconds
        self.services.time.beat(Heartbeat(self.wall - BEAT_SECONDS, downtime))
        await self.settle()

    async def settle(self):
        while True:
            await asyncio.sleep(0)
            if self.serves_deadlines and not self.client._answering:
                await self.services.scheduler.run_due()
            if not (busy := self.client._answering | self.client.presenter.background):
                return
            await asyncio.wait(busy)

    async def dispatch(self, event, data):
        self.client._connection.parsers[event](data)

    async def do(self, user, command, /, at=None, **options):
        """Run a command, and return the last message that it wrote."""
        reply = await self.slash(user, at or self.here, command, **options)
        await self.settle()
        return reply.messages[-1]

    async def tap(self, user, message, label, value=None):
        """Press the button, or pick `value` in the menu, whose label starts so."""
        return (await self.push(user, message, label, value)).messages[0]

    async def use(self, user, message, label, value=None, *, typing):
        """As `tap`; but a form that opens is submitted, with `typing` in each box that needs it."""
        reply = await self.push(user, message, label, value)
        if reply.messages:
            return reply.messages[0]
        boxes = forms.controls(reply.data).items()
        return await self.fill(
            reply, **{name: typing for name, it in boxes if "style" in it and it["required"]}
        )

    async def fill(self, opened, **values):
        """Submit the form that `push` or `slash` opened, and return the last message that it wrote."""
        reply = await self.submit(opened, values)
        await self.settle()
        return reply.messages[-1]

    async def push(self, user, message, label, value=None):
        """As `tap`, but returns the whole reply, which may be a form."""
        controls = [it for it in _controls(message) if _label(it).startswith(label)]
        fitting = [
            it for it in controls if value is None or value in (o["value"] for o in it.get("options", ()))
        ]
        assert fitting, f"no {label} {value} among {labels(message)} in:\n{message.content}"
        values = [] if value is None else [value]
        reply = await self.press(user, message.channel, fitting[0]["custom_id"], values, message=message)
        await self.settle()
        return reply

    async def pick(self, user, message, move):
        """Pick a move, given in UCI, in whichever menu has it."""
        return await self.tap(user, message, "", move)

    async def suggest(self, user, command, option, typed="", at=None):
        return [it["value"] for it in await self.autocomplete(user, at or self.here, command, option, typed)]

    async def play(self, moves, *players, at=None):
        players = players or (ANN,)
        for turn, move in enumerate(moves.split()):
            message = await self.do(players[turn % len(players)], "chess move", at, move=move)
            assert not is_error(message), message.content
        return message

    async def duel(self, moves="", white=ANN, black=BOB, at=None, **options):
        challenge = await self.do(white, "chess start", at, opponent=black, color="white", **options)
        board = await self.tap(black, challenge, "Accept")
        return await self.play(moves, white, black, at=at) if moves else board

    def know(self, user):
        """Someone who exists on Discord, and has used no command since the bot started."""
        self._world.users[user.id] = user

    def public(self, at=None):
        return [it for it in self.messages.values() if it.channel == (at or self.here) and not it.ephemeral]

    @property
    def newest(self):
        return self.public()[-1]

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.path)) as connection, connection:
            return connection.execute(query, values).fetchall()

    def bridge_path(self):
        return self.sql("SELECT path FROM bridges ORDER BY id DESC")[0][0]

    async def _start(self):
        blank_if_missing(self.path)
        self._running = stack = AsyncExitStack()
        self.services = await stack.enter_async_context(
            open_services(self.path, self.stockfish, wall=lambda: self.wall, rng=self.rng)
        )
        self.client = await stack.enter_async_context(Gambridge(self.services))
        await self.client.login("token")
        await self.settle()


def _controls(message):
    return [it for it in limits.walk(message.components) if "custom_id" in it]


def _label(control):
    return control.get("label") or control["placeholder"]


def as_released(board):
    """The same message as release 1.0 posted it: no menus, and a Move button that asks for a piece."""
    board.components = [row for row in board.components if "options" not in row["components"][0]]
    for control in _controls(board):
        control["custom_id"] = control["custom_id"].removesuffix("pad")
    return board


def labels(message):
    return [_label(it) for it in _controls(message)]


def options(message):
    return [option["value"] for it in limits.walk(message.components) for option in it.get("options", [])]


def pinged(message):
    mentions = message.allowed_mentions
    assert mentions["parse"] == []
    return [int(it) for it in mentions.get("users", []) if f"<@{it}>" in message.content]


def is_error(message, saying=""):
    """Private, and one code block that begins with [ERROR]."""
    text = message.content
    is_block = text.startswith("```\n[ERROR] ") and text.endswith("\n```") and text.count("```") == 2
    return message.ephemeral and is_block and saying in text


def other(direction):
    return "U" if direction == "D" else "D"
