"""The memory of the bot and of all its child processes, with 100 games against the computer at once."""

import asyncio
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil

from games.chess.engine.stockfish import find_stockfish
from games.chess.setup import LEVELS
from tests.benchmarks.fairness import PATIENCE, ask_for_review
from tests.benchmarks.load import MIB, Targets, running

GAMES, MOVES_EACH = 100, 3


async def play(bot, number):
    """Every level, on picture boards."""
    table = await bot.table(level=LEVELS[number % len(LEVELS)], color="white")
    await bot.do(*table, "chess board", style="picture")
    for _ in range(MOVES_EACH):
        if moves := await bot.discord.autocomplete(*table, "chess move", "move", ""):
            board = (await bot.do(*table, "chess move", move=moves[-1]["value"])).message
            await bot.discord.until(lambda board=board: "thinking" not in board.content, PATIENCE)


async def review(bot):
    message = await ask_for_review(bot, 0, 40)
    await bot.discord.until(lambda: message.files, PATIENCE)


async def main():
    assert find_stockfish(None), "Stockfish is not installed"
    own, whole, targets = 0, [], Targets()
    with tempfile.TemporaryDirectory() as folder:
        async with running(Path(folder) / "games.db", keep=None) as bot:
            work = asyncio.gather(review(bot), *(play(bot, number) for number in range(GAMES)))
            while not work.done():
                await asyncio.sleep(0.1)
                with suppress(psutil.NoSuchProcess):
                    sizes = [it.memory_info().rss / MIB for it in bot.tree()]
                    own, whole = max(own, sizes[0]), max(whole, sizes, key=sum)
            await work
    print("At the peak, resident MiB by process:", *(f"{it:.0f}" for it in whole))
    targets.at_most("the bot's process, MiB", own, 150)
    targets.at_most("the whole tree, MiB", sum(whole), 350)
    targets.exit()


if __name__ == "__main__":
    asyncio.run(main())
