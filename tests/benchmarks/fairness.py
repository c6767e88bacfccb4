"""Whether the engines serve everyone: 100 computer games at once, and a short review beside long ones."""

import asyncio
import tempfile
import time
from collections import Counter
from pathlib import Path

from games.chess.engine.stockfish import find_stockfish
from tests.benchmarks.load import Targets, game, running

GAMES, LEVEL, REPLIES_EACH = 100, 3, 2
LONG_REVIEWS, LONG_PLIES, SHORT_PLIES = 4, 400, 20
PATIENCE = 600  # seconds


async def replies_a_game(bot):
    """Everyone answers at once, until the computer has made `REPLIES_EACH` moves a game on average."""
    tables = [await bot.table(level=LEVEL, color="white") for _ in range(GAMES)]
    replies, enough = [0] * GAMES, asyncio.Event()

    async def play(index, table):
        while moves := await bot.discord.autocomplete(*table, "chess move", "move", ""):
            board = (await bot.do(*table, "chess move", move=moves[-1]["value"])).message
            await bot.discord.until(lambda board=board: "thinking" not in board.content, PATIENCE)
            replies[index] += 1
            if sum(replies) >= GAMES * REPLIES_EACH:
                enough.set()

    async with asyncio.TaskGroup() as group:
        players = [group.create_task(play(*it)) for it in enumerate(tables)]
        await asyncio.wait_for(enough.wait(), PATIENCE)
        for player in players:
            player.cancel()
    return replies


async def ask_for_review(bot, seed, plies):
    table = await bot.table("chess import", pgn=" ".join(game(seed, plies)) + " 1-0")
    return (await bot.do(*table, "chess review")).message


async def short_review_seconds(bot):
    began, message = time.perf_counter(), await ask_for_review(bot, 0, SHORT_PLIES)
    await bot.discord.until(lambda: message.files, PATIENCE)
    return time.perf_counter() - began


async def main():
    assert find_stockfish(None), "Stockfish is not installed"
    targets = Targets()
    with tempfile.TemporaryDirectory() as folder:
        async with running(Path(folder) / "reviews.db", keep=None) as bot:
            await short_review_seconds(bot)  # starts the processes
            alone = await short_review_seconds(bot)
            long = [await ask_for_review(bot, seed, LONG_PLIES) for seed in range(LONG_REVIEWS)]
            beside = await short_review_seconds(bot)
            assert not any(it.files for it in long), "A long review ended before the short one"
        print(f"A short review: {alone:.1f} s alone, {beside:.1f} s beside {LONG_REVIEWS} long ones")
        targets.at_most("its wait, in equal shares", beside / alone / (LONG_REVIEWS + 1), 1.5)

        async with running(Path(folder) / "games.db", keep=None) as bot:
            replies = await replies_a_game(bot)
    print("Games by replies:", dict(sorted(Counter(replies).items())))
    targets.at_most("games with no reply", replies.count(0), 0)
    targets.at_most("most replies less fewest", max(replies) - min(replies), 2)
    targets.exit()


if __name__ == "__main__":
    asyncio.run(main())
