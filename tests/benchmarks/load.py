"""What the speed benchmarks share: a running bot, games to play on it, and a meter."""

import asyncio
import random
import sys
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path

import chess
import psutil

from games.chess.rules.line import Line
from tests.wire import FLOOR_BOT, Discord, User

CHANNELS = 32
MIB = 2**20
_people = (User(f"player{n}") for n in count())


@dataclass
class Running:
    discord: Discord
    process: psutil.Process
    start_seconds: float  # from the launch to the first answer

    def cpu(self):
        times = self.process.cpu_times()
        return times.user + times.system

    def mebibytes(self):
        return self.process.memory_info().rss / MIB

    def tree(self):
        return [self.process, *self.process.children(recursive=True)]

    def tree_cpu(self):
        """Of every thread, as Linux counts it: finer than the clock ticks of `cpu`."""
        threads = (
            it for process in self.tree() for it in Path(f"/proc/{process.pid}/task").glob("*/schedstat")
        )
        return sum(int(it.read_text().split()[0]) for it in threads) / 1e9

    async def cost(self, tasks, interactions):
        """The bot's CPU for each interaction, in microseconds, with the tasks all running at once."""
        before = self.cpu()
        await asyncio.gather(*tasks)
        return (self.cpu() - before) / interactions * 1e6

    async def do(self, user, channel, command, **options):
        reply = await self.discord.slash(user, channel, command, **options)
        assert "[ERROR]" not in reply.message.content, reply.message.content
        return reply

    async def table(self, command="chess start", **options):
        """A new channel with a game in it."""
        table = next(_people), await self.discord.channel()
        await self.do(*table, command, **options)
        return table

    async def play(self, table, moves):
        for move in moves:
            await self.do(*table, "chess move", move=move)

    async def move_cost(self, rounds=2, plies=80):
        """Typed moves on open boards, in all the channels at once."""
        tables = [[await self.table() for _ in range(rounds)] for _ in range(CHANNELS)]

        async def one_after_another(seed, games):
            for table in games:
                await self.play(table, game(seed, plies))

        for seed in range(CHANNELS):
            game(seed, plies)
        return await self.cost(
            (one_after_another(*it) for it in enumerate(tables)), CHANNELS * rounds * plies
        )


@asynccontextmanager
async def running(database=None, keep=1000):
    """Gambridge on that database; with none, the bot that only answers with fixed text."""
    env = {"DISCORD_TOKEN": "benchmark", "GAMBRIDGE_DB": str(database), "LOG_LEVEL": "WARNING"}
    async with Discord(keep=keep) as discord:
        channel, began = await discord.channel(), time.perf_counter()
        async with discord.bot(*(("gambridge", "run") if database else (FLOOR_BOT,)), env=env) as process:
            await discord.slash(next(_people), channel, "chess status" if database else "floor")
            yield Running(discord, psutil.Process(process.pid), time.perf_counter() - began)
        assert not discord.rejected, discord.rejected


@cache
def line(seed, plies):
    """Seeded random moves that never end the game, and seldom capture, so that the board stays full."""
    rng, played = random.Random(seed), Line.replay("standard", chess.STARTING_FEN)
    while len(played.moves) < plies:
        board = played.board
        moves = sorted(board.legal_moves, key=lambda move: rng.random() + 0.1 * board.is_capture(move))
        longer = next((it for it in map(played.after, moves) if not it.ending), None)
        played = longer or played.upto(len(played.moves) - 10)
    return played


@cache
def game(seed, plies):
    return [board.san(move) for board, move in line(seed, plies).steps()]


class Targets:
    def __init__(self):
        self.missed = False

    def at_most(self, name, value, limit):
        self.missed |= value > limit
        print(f"{name}: {value:.2f} (at most {limit}){'  MISSED' if value > limit else ''}", flush=True)

    def exit(self):
        sys.exit(self.missed)
