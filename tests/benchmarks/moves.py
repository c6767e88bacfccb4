"""The CPU that a committed move costs: against a bot that only answers, and late in a long game."""

import asyncio
import tempfile
from pathlib import Path
from statistics import median

from tests.benchmarks.load import CHANNELS, PLIES, Load, Targets, costs, game, line, running
from tests.wire import User

ROUNDS = 9
WINDOW = 20  # plies measured, around the one named


async def fixed_answers(floor):
    user, channels = User("ann"), [await floor.discord.channel() for _ in range(CHANNELS)]
    return Load(floor, [[(user, channel, "floor", {})] * PLIES for channel in channels])


async def moves_around(bot, ply, games=3):
    """The same positions and moves for any `ply`: only the length of the history before them differs."""
    first, whole = 400 - WINDOW // 2, 400 + WINDOW // 2
    lanes = []
    for seed in range(CHANNELS):
        start = first - (ply - WINDOW // 2)
        pgn = f'[FEN "{line(seed, whole).upto(start).board.fen()}"] ' + " ".join(
            game(seed, whole)[start:first]
        )
        tables = [await bot.table("chess import", pgn=f"{pgn} *") for _ in range(games)]
        moves = game(seed, whole)[first:]
        lanes.append([(*table, "chess move", {"move": it}) for table in tables for it in moves])
    return Load(bot, lanes)


async def against_the_floor(folder):
    async with running() as floor, running(folder / "games.db") as bot:
        return [
            await costs(await fixed_answers(floor), await bot.typed_moves(it)) for it in range(1 + ROUNDS)
        ]


async def early_and_late(folder):
    async with running(folder / "early.db") as early, running(folder / "late.db") as late:
        return [await costs(await moves_around(early, 10), await moves_around(late, 400)) for _ in range(4)]


async def main():
    targets = Targets()
    for name, compare, limit in (
        ("move / floor", against_the_floor, 2.8),
        ("ply 400 / ply 10", early_and_late, 1.3),
    ):
        with tempfile.TemporaryDirectory() as folder:
            _warming_up, *rounds = await compare(Path(folder))
        print("CPU in µs:", ", ".join(f"{measured:.0f} / {base:.0f}" for base, measured in rounds))
        targets.at_most(name, median(measured / base for base, measured in rounds), limit)
    targets.exit()


if __name__ == "__main__":
    asyncio.run(main())
