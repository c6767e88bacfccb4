"""Start-up and a move on a full database against an empty one, and memory over a long run.

python -m tests.benchmarks.scale [GAMES...]
"""

import asyncio
import random
import sys
import tempfile
import time
from contextlib import closing
from functools import reduce
from pathlib import Path
from statistics import median

import chess

from games.chess.snapshot import with_snapshot
from games.core.play_time import DAY
from storage.chess_games import GAMES, GameRow
from storage.db.connection import connect
from storage.db.schema import prepare
from tests.benchmarks.load import CHANNELS, PLIES, Load, Targets, costs, game, line, running
from tests.wire import GUILD_ID, Channel, User

LIVE = 10_000
STORED_PLIES = 40
COLD = CHANNELS * PLIES  # moves in a round: as many as the typed ones that they are compared with
LINES = 2579  # different ones, so that no position comes twice in a round
ROUNDS = 9
SHARES = 3  # of the live games, which the rounds take in turn
INTERACTIONS = 200_000


def fill(path, games):
    """Finished duels over 2,000 servers, and among them live open boards, each with a running clock.

    Returns the channel of each live one, with its next moves.
    """
    prepare(path)
    now, rng, lines = (
        time.time(),
        random.Random(1),
        [line(-1 - it, STORED_PLIES + ROUNDS // SHARES) for it in range(LINES)],
    )
    blank = GameRow(0, 0, 0, None, "duel", "over", "standard", chess.STARTING_FEN, 0, "en", now, now, now)
    blank = blank._replace(version=STORED_PLIES, plies=STORED_PLIES, begun=True)
    blank = blank._replace(result="1-0", reason="resignation")
    finished = [reduce(with_snapshot, map(it.upto, range(STORED_PLIES + 1)), blank) for it in lines]
    live = []
    with closing(connect(path)) as tx:
        tx.execute("BEGIN")
        for number in range(1, games + 1):
            white, black = rng.sample(range(1, 50_000), 2)
            row = finished[number % LINES]._replace(id=number)
            row = row._replace(guild_id=number % 2000 + 1, channel_id=10**7 + rng.randrange(20_000))
            row = row._replace(starter_id=white, white_id=white, black_id=black)
            if number % (games // LIVE) == 0:
                row = row._replace(
                    mode="open", state="live", guild_id=GUILD_ID, channel_id=number, result="*"
                )
                row = row._replace(clock="7d", white_left=7 * DAY, black_left=7 * DAY, turn_started=now)
                row = row._replace(reason=None, white_id=None, black_id=None)
                live.append(
                    (number, game(-1 - number % LINES, STORED_PLIES + ROUNDS // SHARES)[STORED_PLIES:])
                )
            GAMES.add(tx, row)
        tx.execute("CREATE TEMP TABLE played (line, sequence, move, PRIMARY KEY (line, sequence))")
        for number, played in enumerate(lines):
            tx.executemany(
                f"INSERT INTO played VALUES ({number}, ?, ?)", enumerate(played.moves[:STORED_PLIES], 1)
            )
        logs = f"SELECT id, sequence, move, NULL FROM chess_games CROSS JOIN played ON line = id % {LINES}"
        tx.execute(f"INSERT INTO chess_log {logs}")
        tx.execute(
            "INSERT INTO deadlines SELECT 'chess', id, ?, 0 FROM chess_games WHERE state = 'live'",
            (now + DAY,),
        )
        tx.execute("COMMIT")
    return live


def cold_moves(bot, live):
    """One move in each of these stored games, none of which is in memory."""
    user, channels = User("ann"), [(Channel(0, id=it), move) for it, move in live]
    bot.discord.channels.update({it.id: it for it, _ in channels})
    moves = [(user, channel, "chess move", {"move": move}) for channel, move in channels]
    return Load(bot, [moves[it::CHANNELS] for it in range(CHANNELS)])


async def compare(empty_path, full_path, live):
    """A start, a move and a cold move: each on the empty database, and on the full one."""
    async with running(empty_path) as empty, running(full_path) as full:
        await costs(await empty.typed_moves(0), await full.typed_moves(0))  # to warm up
        return {
            "start-up, full / empty": (empty.start_seconds, full.start_seconds),
            "move, full / empty": await costs(await empty.typed_moves(1), await full.typed_moves(1)),
            "cold move with a clock / move on empty": await costs(
                await empty.typed_moves(2), cold_moves(full, live)
            ),
        }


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
            rounds = []
            for number in range(ROUNDS):
                prepare(empty := Path(folder) / f"empty{number}.db")
                turns = [(channel, moves.pop(0)) for channel, moves in live[number % SHARES :: SHARES][:COLD]]
                rounds.append(await compare(empty, full, turns))
            for name in rounds[0]:
                pairs = [it[name] for it in rounds]
                print(", ".join(f"{measured:.4g} / {base:.4g}" for base, measured in pairs))
                targets.at_most(name, median(measured / base for base, measured in pairs), 1.3)
            if games == 1_000_000:
                sizes = await soak(full)
                print(f"MiB over {INTERACTIONS:,} interactions:", *(f"{it:.1f}" for it in sizes))
                targets.at_most("largest, MiB", max(sizes), 150)
                targets.at_most("growth over the second half, MiB", sizes[-1] - sizes[4], 3)
    targets.exit()


if __name__ == "__main__":
    asyncio.run(main(list(map(int, sys.argv[1:])) or [100_000, 1_000_000]))
