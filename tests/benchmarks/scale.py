"""Start-up and a move on a full database against an empty one, and memory over a long run.

python -m tests.benchmarks.scale [GAMES...]
"""

import asyncio
import random
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

import chess

from games.chess.sealing import sealed
from games.uptime import DAY
from storage.chess_games import GAMES, GameRow
from storage.connection import connect
from storage.schema import prepare
from tests.benchmarks.load import CHANNELS, Targets, game, line, running
from tests.wire import GUILD_ID, Channel, User

LIVE = 10_000
PLIES = 40  # in every stored game
ROUNDS = 5
INTERACTIONS = 200_000


def fill(path, games):
    """Finished duels over 2,000 servers, and among them live open boards, each with a running clock."""
    prepare(path)
    now, rng, played = time.time(), random.Random(1), line(0, 80)
    finished = GameRow(0, 0, 0, None, "duel", "over", "standard", chess.STARTING_FEN, 0, "en", now, now, now)
    finished = finished._replace(version=PLIES, plies=PLIES, begun=True, result="1-0", reason="resignation")
    for ply in range(PLIES + 1):
        finished = sealed(finished, played.upto(ply))
    with closing(connect(path)) as tx:
        tx.execute("BEGIN")
        for number in range(1, games + 1):
            white, black = rng.sample(range(1, 50_000), 2)
            row = finished._replace(guild_id=number % 2000 + 1, channel_id=10**7 + rng.randrange(20_000))
            row = row._replace(starter_id=white, white_id=white, black_id=black)
            if number % (games // LIVE) == 0:
                row = row._replace(
                    mode="open", state="live", guild_id=GUILD_ID, channel_id=number, result="*"
                )
                row = row._replace(clock="7d", white_left=7 * DAY, black_left=7 * DAY, turn_started=now)
                row = row._replace(reason=None, white_id=None, black_id=None)
            GAMES.add(tx, row)
        tx.execute("CREATE TEMP TABLE played (sequence PRIMARY KEY, move)")
        tx.executemany("INSERT INTO played VALUES (?, ?)", enumerate(played.moves[:PLIES], 1))
        tx.execute("INSERT INTO chess_log SELECT id, sequence, move, NULL FROM chess_games CROSS JOIN played")
        tx.execute(
            "INSERT INTO deadlines SELECT 'chess', id, ?, 0 FROM chess_games WHERE state = 'live'",
            (now + DAY,),
        )
        tx.execute("COMMIT")
        return [
            channel for (channel,) in tx.execute("SELECT channel_id FROM chess_games WHERE state = 'live'")
        ]


async def cold_move_cost(bot, channel_ids, move):
    """One move in each stored live game, none of which is in memory."""
    user, channels = User("ann"), [Channel(0, id=it) for it in channel_ids]
    bot.discord.channels.update({it.id: it for it in channels})

    async def play(own):
        for channel in own:
            await bot.do(user, channel, "chess move", move=move)

    return await bot.cost((play(channels[n::CHANNELS]) for n in range(CHANNELS)), len(channels))


async def measure(path, live=(), round_number=0):
    async with running(path) as bot:
        await bot.move_cost(rounds=1, plies=20)
        warm = await bot.move_cost()
        cold = await cold_move_cost(bot, live, game(0, 80)[PLIES + round_number]) if live else 0
        return bot.start_seconds, warm, cold, bot.mebibytes()


async def soak(path):
    """Games, pictures, buttons, errors, suggestions and bridges, with the memory after each tenth."""
    async with running(path) as bot:
        done, sizes = 0, []

        async def visit(seed):
            nonlocal done
            user, channel = await bot.table()
            while done < INTERACTIONS:
                await bot.do(user, channel, "chess board", style=("letters", "symbols", "picture")[done % 3])
                await bot.do(user, channel, "bridge start", length="20")
                for move in game(seed, 80)[:8]:
                    await bot.discord.autocomplete(user, channel, "chess move", "move", move[0])
                    await bot.discord.slash(user, channel, "chess move", move=f"z{done}")
                    board = (await bot.do(user, channel, "chess move", move=move)).message
                    await bot.discord.press(user, channel, board.custom_ids[0], message=board)
                for command, options in (
                    ("bridge quit", {}),
                    ("chess end", {}),
                    ("chess start", {"rules": "standard"}),
                ):
                    await bot.do(user, channel, command, **options)
                done += 37
                if done // (INTERACTIONS // 10) > len(sizes):
                    sizes.append(bot.mebibytes())

        await asyncio.gather(*map(visit, range(CHANNELS)))
        return sizes


async def main(counts):
    targets = Targets()
    for games in counts:
        with tempfile.TemporaryDirectory() as folder:
            live = fill(full := Path(folder) / "full.db", games)
            print(f"{games:,} games, {len(live):,} live, {full.stat().st_size / 2**20:.0f} MiB")
            pairs = []
            for number in range(ROUNDS):
                prepare(empty := Path(folder) / f"empty{number}.db")
                pairs.append((await measure(empty), await measure(full, live, number)))
            for name, side in zip(("empty", "full"), zip(*pairs, strict=True), strict=True):
                figures = map(median, zip(*side, strict=True))
                print(
                    "{}: start {:.2f} s, move {:.0f} µs, cold move {:.0f} µs, {:.0f} MiB".format(
                        name, *figures
                    )
                )
            targets.at_most("start-up, full / empty", median(b[0] / a[0] for a, b in pairs), 1.3)
            targets.at_most("move, full / empty", median(b[1] / a[1] for a, b in pairs), 1.3)
            print(f"cold move with a clock / move on empty: {median(b[2] / a[1] for a, b in pairs):.2f}")
            if games == 1_000_000:
                sizes = await soak(full)
                print(f"MiB over {INTERACTIONS:,} interactions:", *(f"{it:.1f}" for it in sizes))
                targets.at_most("largest, MiB", max(sizes), 150)
                targets.at_most("growth over the second half, MiB", sizes[-1] - sizes[4], 3)
    targets.exit()


if __name__ == "__main__":
    asyncio.run(main(list(map(int, sys.argv[1:])) or [100_000, 1_000_000]))
