"""The CPU that a committed move costs: against a bot that only answers, and late in a long game."""

import asyncio
import tempfile
from pathlib import Path
from statistics import median

from tests.benchmarks.load import CHANNELS, Targets, game, line, running
from tests.wire import User

ROUNDS = 5
WINDOW = 20  # plies measured, around the one named


async def floor_cost(bot, each=80):
    user, channels = User("ann"), [await bot.discord.channel() for _ in range(CHANNELS)]

    async def ask(channel):
        for _ in range(each):
            await bot.do(user, channel, "floor")

    return await bot.cost(map(ask, channels), CHANNELS * each)


async def cost_around(bot, ply, games=2):
    """The same positions and moves for any `ply`: only the length of the history before them differs."""
    first, whole = 400 - WINDOW // 2, 400 + WINDOW // 2
    tables = []
    for seed in range(CHANNELS):
        start = first - (ply - WINDOW // 2)
        pgn = f'[FEN "{line(seed, whole).upto(start).board.fen()}"] ' + " ".join(
            game(seed, whole)[start:first]
        )
        tables.append([await bot.table("chess import", pgn=f"{pgn} *") for _ in range(games)])

    async def play(seed, own):
        for table in own:
            await bot.play(table, game(seed, whole)[first:])

    return await bot.cost((play(*it) for it in enumerate(tables)), CHANNELS * games * WINDOW)


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with running() as floor, running(Path(folder) / "games.db") as bot:
            await floor_cost(floor)
            await bot.move_cost(rounds=1)
            rounds = [
                (
                    await floor_cost(floor),
                    await bot.move_cost(rounds=1),
                    await cost_around(bot, 10),
                    await cost_around(bot, 400),
                )
                for _ in range(ROUNDS)
            ]
    print(
        "CPU in µs: floor {:.0f}, move {:.0f}, ply 10 {:.0f}, ply 400 {:.0f}".format(
            *map(median, zip(*rounds, strict=True))
        )
    )
    targets = Targets()
    targets.at_most("move / floor", median(move / floor for floor, move, _, _ in rounds), 2.5)
    targets.at_most("ply 400 / ply 10", median(late / early for _, _, early, late in rounds), 1.3)
    targets.exit()


if __name__ == "__main__":
    asyncio.run(main())
