"""How soon moves are acknowledged at 200 a second, while the computer thinks and reviews run."""

import asyncio
import gc
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import quantiles

from tests.benchmarks.load import Targets, game, running

RATE, SECONDS, BOARDS = 200, 60, 200
PLIES = RATE * SECONDS // BOARDS


async def play_the_computer(bot, level, work):
    while True:
        user, channel = await bot.table(level=level)
        while moves := await bot.discord.autocomplete(user, channel, "chess move", "move", ""):
            board = (await bot.do(user, channel, "chess move", move=moves[-1]["value"])).message
            await bot.discord.until(lambda board=board: "thinking" not in board.content, 30)
            work["computer moves"] += 1


async def review(bot, work):
    while True:
        table = await bot.table("chess import", pgn=" ".join(game(work["reviews begun"], PLIES)) + " 1-0")
        work["reviews begun"] += 1
        message = (await bot.do(*table, "chess review")).message
        await bot.discord.until(lambda message=message: message.files, 600)


async def board(bot, table, moves, first_at):
    """Keeps to its timetable, and counts a late start as delay."""
    delays = []
    for ply, move in enumerate(moves):
        due = first_at + ply * BOARDS / RATE
        await asyncio.sleep(due - time.perf_counter())
        reply = await bot.do(*table, "chess move", move=move)
        delays.append(reply.sent_at + reply.ack_seconds - due)
    return delays


async def main():
    games, work = [game(seed, PLIES) for seed in range(BOARDS)], Counter()
    with tempfile.TemporaryDirectory() as folder:
        async with running(Path(folder) / "games.db", keep=None) as bot:
            tables = [await bot.table() for _ in games]
            gc.disable()  # the driver's own pauses would count as the bot's
            busy = [play_the_computer(bot, 3, work), play_the_computer(bot, 8, work), review(bot, work)]
            background = list(map(asyncio.create_task, busy))
            start = time.perf_counter() + 2
            played = await asyncio.gather(
                *(board(bot, tables[n], games[n], start + n / RATE) for n in range(BOARDS))
            )
            for task in background:
                assert task.cancel(), task.exception()
    delays = [1000 * it for own in played for it in own]
    cuts = quantiles(delays, n=100)
    print(f"{len(delays):,} moves beside {dict(work)}; median {cuts[49]:.1f} ms")
    targets = Targets()
    targets.at_most("99th percentile, ms", cuts[98], 100)
    targets.at_most("slowest, ms", max(delays), 3000)
    targets.exit()


if __name__ == "__main__":
    asyncio.run(main())
