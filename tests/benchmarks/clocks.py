"""What each way to move is charged at 1+0, against the time that its player took, behind a slow Discord."""

import asyncio
import itertools
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.benchmarks.load import Targets, line, running
from tests.wire import User, limits

WAYS = ("typed", "menus", "pad")
LATENCY = (0.15, 0.4)
THINK_SECONDS = float(sys.argv[1]) if sys.argv[1:] else 1
PLIES = 42
TOLERANCE = 0.1


def menu_with(message, version, move):
    menus = (it for it in limits.walk(message.components) if f":{version}:" in it.get("custom_id", ""))
    fitting = (it for it in menus if move in (option["value"] for option in it.get("options", ())))
    return next((it["custom_id"] for it in fitting), None)


async def press(discord, user, message, action):
    control = next(it for it in message.custom_ids if it.startswith(action))
    return (await discord.press(user, message.channel, control, message=message)).messages[-1]


async def play(bot, ways):
    """Each player watches only their own view. Returns the channel, and the seconds that each took."""
    discord, players, taken = bot.discord, [User("white"), User("black")], [0, 0]
    channel = await discord.channel()
    start = {"opponent": players[1], "color": "white", "clock": "1+0"}
    challenge = (await bot.do(players[0], channel, "chess start", **start)).message
    board = await press(discord, players[1], challenge, "challenge-accept")
    pads = [
        await press(discord, it, board, "chess-move") if way == "pad" else None
        for it, way in zip(players, ways, strict=True)
    ]

    def view(side, ply):
        public = (
            it for it in reversed(discord.messages.values()) if it.channel == channel and not it.ephemeral
        )
        shown = [pads[side]] if pads[side] else public
        return next((it for it in shown if any(f":{ply}:" in control for control in it.custom_ids)), None)

    for ply, move in enumerate(line(0, PLIES).moves):
        side = ply % 2
        await discord.until(lambda side=side, ply=ply: view(side, ply), 30)
        seen = time.perf_counter()
        await asyncio.sleep(THINK_SECONDS)
        taken[side] += time.perf_counter() - seen if ply >= 2 else 0
        message = view(side, ply)
        if ways[side] != "typed" and (menu := menu_with(message, ply, move)):
            await discord.send_press(players[side], channel, menu, [move], message=message)
        else:
            await discord.send_slash(players[side], channel, "chess move", move=move)
    await discord.until(lambda: view(0, PLIES), 30)
    return channel, taken


async def main():
    targets, pairs = Targets(), list(itertools.combinations_with_replacement(WAYS, 2))
    with tempfile.TemporaryDirectory() as folder:
        async with running(database := Path(folder) / "clocks.db", keep=None) as bot:
            bot.discord.tuning.rest_delay = LATENCY
            bot.discord.tuning.gateway_delay = tuple(it / 2 for it in LATENCY)
            played = await asyncio.gather(*(play(bot, ways) for ways in pairs))
        with closing(sqlite3.connect(database)) as stored:
            for ways, (channel, taken) in zip(pairs, played, strict=True):
                query = "SELECT white_left, black_left FROM chess_games WHERE channel_id = ?"
                for side, left in enumerate(stored.execute(query, (channel.id,)).fetchone()):
                    share = (60 - left) / taken[side]
                    name = f"{ways[side]} against {ways[not side]}, charged {share:.2f} of it; off by"
                    targets.at_most(name, abs(share - 1), TOLERANCE)
    targets.exit()


if __name__ == "__main__":
    asyncio.run(main())
