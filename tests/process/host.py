"""A host's machine: the real `gambridge` program, its database and its log, behind the stand-in."""

import asyncio
import os
import sqlite3
import sys
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager, closing, contextmanager
from typing import NamedTuple

from tests.wire import Discord, User

TOKEN = "MTIzNDU2.not-a-real.token_0"
ANN, BOB = User("ann"), User("bob")
FOOLS_MATE = "f3 e5 g4 Qh4"


class Finished(NamedTuple):
    code: int
    out: str
    err: str


class Host(Discord):
    def __init__(self, folder, **options):
        super().__init__(**{"rate_limits": True} | options)
        self.folder, self.database = folder, folder / "gambridge.db"
        self.settings = {
            "DISCORD_TOKEN": TOKEN,
            "DISCORD_GUILD_ID": "",
            "GAMBRIDGE_DB": str(self.database),
            "LOG_LEVEL": "DEBUG",
            "LC_ALL": "C.UTF-8",
        }
        self.log = ""  # of the latest run

    @asynccontextmanager
    async def running(self, *, code=0, wait=True, forked=True, **settings):
        """The bot, which must end with `code` and without a traceback unless a test takes it from `log`."""
        self.log, env = "", self.settings | settings
        how = {"env": env, "cwd": self.folder, "stderr": PIPE, "wait": wait, "forked": forked}
        async with self.bot("gambridge", "run", **how) as process:
            reading = asyncio.create_task(self._read_log(process.stderr))
            yield process
        await reading
        assert process.returncode == code, self.log
        assert "Traceback" not in self.log, self.log

    async def ready(self):
        """Commands work from the first moment, but the list of servers comes two seconds later."""
        await self.until(lambda: "Ready: " in self.log)

    async def refused(self, **settings):
        """Run a bot that should not start. Returns its one message."""
        env = self.settings | settings
        async with self.bot("gambridge", "run", env=env, cwd=self.folder, stderr=PIPE, wait=False) as process:
            _, err = await asyncio.wait_for(process.communicate(), 30)
        assert process.returncode > 0
        (message,) = [line for line in err.decode().splitlines() if " INFO " not in line]
        assert message.startswith("[ERROR] ")
        return message

    async def gambridge(self, *arguments, typed=""):
        """Any command of the program but `run` and `check`, which speak to Discord."""
        assert arguments[0] not in ("run", "check")
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "bot", *arguments),
            env=os.environ | self.settings,
            cwd=self.folder,
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
        )
        out, err = await process.communicate(typed.encode())
        return Finished(process.returncode, out.decode(), err.decode())

    async def check(self, **settings):
        env, pipes = self.settings | settings, {"stdout": PIPE, "stderr": PIPE}
        async with self.bot("gambridge", "check", env=env, cwd=self.folder, wait=False, **pipes) as process:
            out, err = await process.communicate()
        return Finished(process.returncode, out.decode(), err.decode())

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.database)) as connection, connection:
            return connection.execute(query, values).fetchall()

    @contextmanager
    def locked_database(self):
        with closing(sqlite3.connect(self.database)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection

    def game(self, channel, column):
        """A column of the channel's latest chess game."""
        return self._latest("chess_games", channel, column)

    def bridge(self, channel, column):
        return self._latest("bridges", channel, column)

    def public(self, channel):
        return [it for it in self.messages.values() if it.channel == channel and not it.ephemeral]

    async def shown(self, channel, text):
        """Wait for a public message with that text."""

        def found():
            return [it for it in self.public(channel) if text in it.content]

        await self.until(found, 20)
        return found()[-1]

    async def do(self, user, channel, command, /, **options):
        return (await self.slash(user, channel, command, **options)).messages[-1]

    async def tap(self, user, message, action, *values, detail=""):
        """Use the control with that action, and return the answer."""
        custom_id = next(
            it for it in message.custom_ids if it.startswith(f"{action}:") and it.endswith(detail)
        )
        return (await self.press(user, message.channel, custom_id, values, message=message)).messages[-1]

    async def play(self, channel, moves, *players):
        players = players or (ANN,)
        for turn, move in enumerate(moves.split()):
            board = await self.do(players[turn % len(players)], channel, "chess move", move=move)
            assert not is_error(board), board.content
        return board

    async def open_board(self, moves="", channel=None):
        channel = channel or await self.channel()
        board = await self.do(ANN, channel, "chess start")
        return await self.play(channel, moves) if moves else board

    async def duel(self, moves="", channel=None, **options):
        """Ann has White against Bob."""
        channel = channel or await self.channel()
        challenge = await self.do(ANN, channel, "chess start", opponent=BOB, color="white", **options)
        board = await self.tap(BOB, challenge, "challenge-accept")
        return await self.play(channel, moves, ANN, BOB) if moves else board

    def _latest(self, table, channel, column):
        return self.sql(f"SELECT {column} FROM {table} WHERE channel_id = ? ORDER BY id", channel.id)[-1][0]

    async def _read_log(self, stream):
        async for line in stream:
            self.log += line.decode()


def is_error(message, saying=""):
    return message.ephemeral and message.content.startswith("```\n[ERROR] ") and saying in message.content
