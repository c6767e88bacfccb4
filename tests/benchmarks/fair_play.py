"""The CPU that fair play adds to a move between people, and that of a check, among many live games."""

import asyncio
import itertools
import random
import tempfile
import time
from pathlib import Path
from statistics import median
from unittest.mock import patch

from games.chess.fair_play import check as fair_play
from games.chess.fair_play import position_index
from games.chess.setup import Setup
from games.core.caller import Place
from storage.live_positions import LIVE_POSITIONS, LivePosition
from tests.benchmarks.load import Targets, game, line
from tests.games.table import GUILD, Table, by

CROWD = 5000  # other live games, with 20 positions each
ROUNDS, GAMES, PLIES = 7, 16, 60
_ids = itertools.count(100)


def seat(table, tx):
    place = Place(GUILD, next(_ids))
    return table.services.seating.seat(tx, place, next(_ids), next(_ids), Setup(), "en")


def fill(table, tx, rng):
    for _ in range(CROWD):
        row = seat(table, tx).row
        for ply in range(10, 30):
            LIVE_POSITIONS.add(
                tx, LivePosition(row.id, ply, rng.getrandbits(63), False, GUILD, row.active_at, bytes(56))
            )


async def move_cost(table):
    """In the service alone, in microseconds. Drawing and sending the board come on top."""

    async def play(seed, duel):
        for ply, move in enumerate(game(seed, PLIES)):
            await table.services.playing.move(by(duel.player(ply % 2 == 0), duel.place), move)

    duels = await table.write(lambda tx: [seat(table, tx) for _ in range(GAMES)])
    before = time.process_time()
    await asyncio.gather(*itertools.starmap(play, enumerate(duels)))
    return (time.process_time() - before) / (GAMES * PLIES) * 1e6


async def check_cost(table, times=200):
    def job(tx):
        asked, before = line(GAMES, PLIES), time.thread_time()
        for _ in range(times):
            fair_play.require_fair_line(tx, asked, 1, GUILD, table.wall)
        return (time.thread_time() - before) / times * 1e6

    return await table.read(job)


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with Table(Path(folder) / "games.db") as table, Table(Path(folder) / "empty.db") as empty:
            await table.write(lambda tx: fill(table, tx, random.Random(1)))
            checks = [(await check_cost(empty), await check_cost(table)) for _ in range(ROUNDS)]
            await move_cost(table)
            rounds = []
            for _ in range(ROUNDS):
                with patch.object(position_index, "_index", lambda tx, game: None):
                    bare = await move_cost(table)
                rounds.append((bare, await move_cost(table)))
    bare, guarded = map(median, zip(*rounds, strict=True))
    alone, crowded = map(median, zip(*checks, strict=True))
    print(f"CPU in µs: move {bare:.0f}, guarded {guarded:.0f}; check {alone:.0f}, in a crowd {crowded:.0f}")
    targets = Targets()
    targets.at_most("ms added to a move", median(after - before for before, after in rounds) / 1000, 0.25)
    targets.at_most(f"check among {CROWD} games / among none", crowded / alone, 1.3)
    targets.exit()


if __name__ == "__main__":
    asyncio.run(main())
