"""A Swiss through the real process, with Discord's rate limits and random kills, beside play elsewhere.

python -m tests.benchmarks.tournament [PLAYERS ROUNDS]
"""

import asyncio
import gc
import random
import sys
import time
from functools import partial
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from tests.benchmarks.load import Targets, game
from tests.process.club_night import ClubNight
from tests.process.host import Host, is_error
from tests.wire import User

LIFETIME_SECONDS, THINKING_SECONDS = (3, 25), (0.5, 2)
BYSTANDERS, PLIES, MOVE_SECONDS = 4, 80, 0.2
LATE = "10062"  # Discord's code for an answer after three seconds


async def bystander(night, number, delays):
    host, user = night.host, User(f"bystander{number}")
    while True:
        with night.patience():
            channel = await host.channel()
            await host.do(user, channel, "chess start")
            for move in game(number, PLIES):
                await asyncio.sleep(MOVE_SECONDS)
                reply = await host.slash(user, channel, "chess move", move=move)
                assert not is_error(reply.message), reply.message.content
                delays.append(1000 * reply.ack_seconds)


async def main(players=128, rounds=7):
    rng, delays, began = random.Random(1), [], time.perf_counter()
    for number in range(BYSTANDERS):
        game(number, PLIES)
    gc.disable()  # the driver's own pauses would count as the bot's
    with TemporaryDirectory() as folder:
        async with Host(Path(folder), keep=None, rate_limits=True) as host:
            host.settings["LOG_LEVEL"] = "WARNING"
            night = ClubNight(host, rng, players, rounds, THINKING_SECONDS)
            beside = [partial(bystander, night, number, delays) for number in range(BYSTANDERS)]
            await night.play((rng.uniform(*LIFETIME_SECONDS) for _ in range(200)), beside)
            rejected = [it for it in host.rejected if not (night.unanswered and LATE in it)]
            if faults := [*night.audit(), *rejected]:
                sys.exit("\n".join(map(str, faults)))
            ((threads,),) = host.sql("SELECT count(*) FROM tournament_threads")
    seconds = time.perf_counter() - began
    print(f"{players} players, {rounds} rounds, {threads} threads, {night.kills} kills, {seconds:.0f} s")
    print("No round paired twice; every call, board, the standings and the podium posted once")
    print("Seconds to pair:", {number: round(it, 2) for number, it in night.pairing_seconds.items()})
    targets = Targets()
    targets.at_most("commands not answered in time", night.unanswered, 0)
    targets.at_most("slowest pairing, s", max(night.pairing_seconds.values()), 2)
    targets.at_most(
        f"99th percentile of {len(delays):,} moves elsewhere, ms", quantiles(delays, n=100)[98], 100
    )
    targets.exit()


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
