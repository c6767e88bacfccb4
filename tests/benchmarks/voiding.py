"""How long voiding takes in a server with a long history, and how long other moves wait meanwhile.

python -m tests.benchmarks.voiding [games] [players]
"""

import asyncio
import itertools
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from games.chess.setup import Setup
from games.core.caller import Place
from storage import ratings
from storage.deadlines import due_by
from tests.games.moderation.club_history import WINNERS, played
from tests.games.table import GUILD, Table, by

MODERATOR, ONLOOKER = by(10**6, moderator=True), by(10**6, Place(GUILD + 1, 99))
MOVES = ("Nf3", "Nf6", "Ng1", "Ng8")


def is_busy(tx):
    return ratings.oldest_stale(tx, GUILD) or due_by(tx, "void", float("inf"), 1)


async def meanwhile(table, name):
    services, waits = table.services, []
    began = time.perf_counter()
    working = asyncio.create_task(services.scheduler.run_due())
    for channel_id in itertools.count(time.time_ns()):
        caller = ONLOOKER._replace(place=Place(GUILD + 1, channel_id))
        await services.starting.start(caller, Setup())
        for move in MOVES:
            asked = time.perf_counter()
            await services.playing.move(caller, move)
            waits.append(1000 * (time.perf_counter() - asked))
        if not await table.read(is_busy):
            break
    await working
    p99 = statistics.quantiles(waits, n=100, method="inclusive")[98]
    print(
        f"{name}: {time.perf_counter() - began:.1f} s; {len(waits)} moves elsewhere, "
        f"median {statistics.median(waits):.1f} ms, p99 {p99:.1f} ms, longest {max(waits):.1f} ms"
    )


async def main(games=20_000, players=200):
    rng = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        async with Table(Path(folder) / "games.db") as table:
            for done in range(0, games, 100):
                pairs = [rng.sample(range(1, players + 1), 2) for _ in range(min(100, games - done))]
                await asyncio.gather(*(played(table, *it, rng.choice([*WINNERS])) for it in pairs))
            rulings = table.services.moderation.rulings
            await rulings.void(MODERATOR, 1)
            await meanwhile(table, f"The first of {games} games")
            ruling = await rulings.void_all(MODERATOR, 1)
            await meanwhile(table, f"One player's {ruling.act.games} games")


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
