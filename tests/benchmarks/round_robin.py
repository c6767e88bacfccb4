"""A round robin through the real process to its podium, while commands elsewhere are timed.

python -m tests.benchmarks.round_robin [PLAYERS]

Every game is two moves and a resignation, and someone asks for the standings throughout. Discord's rate
limits are off, but the bot keeps its own pace of 40 requests a second.
"""

import asyncio
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from games.tournaments.round_robin import rounds_for
from tests.benchmarks.load import Targets, game
from tests.process.club_night import BOSS
from tests.process.host import Host, is_error
from tests.wire import User

POLL_SECONDS, MOVE_SECONDS, LOOK_SECONDS, PLIES = 0.1, 0.1, 1, 80
PARTS = 4  # of the event, which are timed apart
POSTED = (
    "SELECT game.id, channel_id, white_id, black_id, round FROM tournament_pairings INDEXED BY open_pairings"
    " JOIN chess_games AS game ON game.id = game_id WHERE tournament_pairings.result IS NULL AND expires"
)


class Run:
    def __init__(self, host, players):
        self.host, self.players = host, {it.id: it for it in (User(f"player{n}") for n in range(players))}
        self.rounds, self.part, self.unanswered = rounds_for(players), 0, 0
        self.delays = defaultdict(lambda: defaultdict(list))  # in ms, by what was timed and by part

    async def timed(self, what, user, channel, command, **options):
        try:
            reply = await self.host.slash(user, channel, command, **options)
        except TimeoutError:
            self.unanswered += 1
            return None
        self.delays[what][self.part].append(1000 * reply.ack_seconds)
        return reply.messages[-1]

    async def open(self):
        self.channel = await self.host.channel()
        options = {"name": "League", "format": "round-robin", "clock": "30+0", "pause": "0s", "rated": True}
        lobby = await self.host.do(BOSS, self.channel, "tournament create", **options)
        for player in self.players.values():
            assert not is_error(await self.host.tap(player, lobby, "tournament-join"))
        await self.host.do(BOSS, self.channel, "tournament start")

    async def play_boards(self):
        begun = set()
        async with asyncio.TaskGroup() as boards:
            while self.host.sql("SELECT state FROM tournaments") != [("over",)]:
                for game_id, thread_id, white, black, number in self.host.sql(POSTED):
                    if game_id not in begun:
                        begun.add(game_id)
                        self.part = (number - 1) * PARTS // self.rounds
                        boards.create_task(self.play(thread_id, self.players[white], self.players[black]))
                await asyncio.sleep(POLL_SECONDS)

    async def play(self, thread_id, white, black):
        host, thread = self.host, self.host._world.channels[thread_id]
        await host.play(thread, "e4 e5", white, black)
        loser = max(white, black, key=lambda it: it.id)
        question = await host.do(loser, thread, "chess resign")
        began = time.perf_counter()
        assert not is_error(await host.tap(loser, question, question.custom_ids[0].split(":")[0]))
        self.delays["a game's end"][self.part].append(1000 * (time.perf_counter() - began))

    async def move_elsewhere(self):
        for number in range(sys.maxsize):
            user, channel = User(f"bystander{number}"), await self.host.channel()
            await self.host.do(user, channel, "chess start")
            for move in game(0, PLIES):
                await asyncio.sleep(MOVE_SECONDS)
                await self.timed("a move elsewhere", user, channel, "chess move", move=move)

    async def look(self):
        while True:
            for player in self.players.values():
                await asyncio.sleep(LOOK_SECONDS)
                await self.timed("the standings", player, self.channel, "tournament standings")


async def main(players=128):
    game(0, PLIES)
    with TemporaryDirectory() as folder:
        async with (
            Host(Path(folder), keep=5000, rate_limits=False) as host,
            host.running(LOG_LEVEL="WARNING"),
        ):
            run, began = Run(host, players), time.perf_counter()
            await run.open()
            async with asyncio.TaskGroup() as group:
                beside = [group.create_task(work()) for work in (run.move_elsewhere, run.look)]
                await run.play_boards()
                for task in beside:
                    task.cancel()
            ((games, points),) = host.sql("SELECT sum(played) / 2, total(points) FROM tournament_entrants")
    assert games == points == players * (players - 1) // 2
    print(f"{players} players, {run.rounds} rounds, {games:,} games, {time.perf_counter() - began:.0f} s")
    for what, parts in run.delays.items():
        print(f"Median of {what} in each quarter, ms:", *(f"{median(it):.1f}" for it in parts.values()))
    moves = [it for part in run.delays["a move elsewhere"].values() for it in part]
    targets = Targets()
    targets.at_most("commands not answered in time", run.unanswered, 0)
    targets.at_most(
        f"99th percentile of {len(moves):,} moves elsewhere, ms", quantiles(moves, n=100)[98], 100
    )
    targets.at_most("slowest move elsewhere, ms", max(moves), 1000)
    targets.exit()


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
