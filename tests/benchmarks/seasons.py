"""The CPU of `/season standings`, with its picture, in a season of 120 events against one of 12."""

import asyncio
import random
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

from games.services import open_services
from games.tournaments.events import StandingsSettled
from storage.seasons import SEASONS, Season
from storage.tournaments import ENTRANTS, TOURNAMENTS, Entrant, TournamentRow
from tests.benchmarks.load import Targets, running
from tests.wire import GUILD_ID, User

SIZES, MEMBERS, FIELD, ROUNDS, REPEATS = (12, 120), 60, 32, 5, 20


async def fill(path, events):
    rng = random.Random(1)

    def job(tx):
        SEASONS.add(tx, Season(0, GUILD_ID, 1, "en", "Season", 8, 0))
        for _ in range(events):
            plan = (
                0,
                GUILD_ID,
                1,
                1,
                "en",
                "Night",
                "swiss",
                "standard",
                "5+3",
                True,
                5,
                None,
                60,
                None,
                False,
                0,
            )
            row = TOURNAMENTS.add(tx, TournamentRow(*plan, state="over", started_at=1))
            for seed, person in enumerate(rng.sample(range(1, MEMBERS + 1), FIELD), 1):
                ENTRANTS.add(tx, Entrant(0, row.id, person, 1500, seed=seed, points=rng.randrange(11) / 2))
            services.events.emit(tx, StandingsSettled(row))

    async with open_services(path, None) as services:
        await services.seasons._database.write(job)


async def cost(bot, channel):
    before = bot.tree_cpu()
    for _ in range(REPEATS):
        assert (await bot.do(User("player1", id=1), channel, "season standings")).message.files
    return (bot.tree_cpu() - before) / REPEATS * 1000


async def main():
    async with AsyncExitStack() as stack:
        folder, bots = Path(stack.enter_context(tempfile.TemporaryDirectory())), []
        for events in SIZES:
            await fill(folder / f"{events}.db", events)
            bot = await stack.enter_async_context(running(folder / f"{events}.db"))
            bot.discord._world.users.update({it: User(f"player{it}", id=it) for it in range(1, MEMBERS + 1)})
            bots.append((bot, await bot.discord.channel()))
        _, *pairs = [[await cost(*it) for it in bots] for _ in range(1 + ROUNDS)]
    small, large = map(median, zip(*pairs, strict=True))
    targets = Targets()
    targets.at_most(f"the table, {large:.1f} ms / {small:.1f} ms", median(b / a for a, b in pairs), 1.5)
    targets.exit()


if __name__ == "__main__":
    asyncio.run(main())
