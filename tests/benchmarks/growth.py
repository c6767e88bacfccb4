"""The CPU of the inbox, insights, standings and leaderboards when one server has ten times the data."""

import asyncio
import random
import tempfile
import time
from contextlib import AsyncExitStack, closing
from pathlib import Path
from statistics import median

import chess

from games.core.play_time import DAY
from storage import bridges, exercises, insights, names, ratings, solvers, tournaments
from storage.chess_games import GAMES, GameRow
from storage.db.connection import connect
from storage.db.schema import prepare
from storage.standings import BOARDS
from tests.benchmarks.load import Targets, running
from tests.process.club_night import BOSS
from tests.wire import GUILD_ID, User

SIZES = 10_000, 100_000  # rated games. There is a player for each 100, and a past tournament
ASKER = User("ann")
ROUNDS, REPEATS = 9, 20
OWN_GAMES, ENTRANTS = 5, 16
ASKED = {
    "inbox": ("games", {}),
    "insights": ("insights", {}),
    "standings": ("tournament standings", {}),
    **{f"leaderboard of {it}": ("leaderboard", {"board": it}) for it in BOARDS},
}


def fill(path, games):
    """The asker played one game in fifty, and made a slip in every tenth of those."""
    prepare(path)
    now, rng = time.time(), random.Random(1)
    players = [ASKER.id, *range(1, games // 100)]
    finished = GameRow(0, GUILD_ID, 7, None, "duel", "over", "standard", chess.STARTING_FEN, 0, "en", 0, 0, 0)
    with closing(connect(path)) as tx:
        tx.execute("BEGIN")
        for number in range(games):
            white, black = rng.sample(players[1:], 2)
            white, when = ASKER.id if number % 50 == 0 else white, now - (games - number) * 60
            row = finished._replace(starter_id=white, white_id=white, black_id=black, state_at=when)
            row = GAMES.add(tx, row._replace(begun=True, rated=True, result="1-0", reason="resignation"))
            insights.OPENINGS.put(tx, insights.GameOpening(row.id, rng.choice(("Sicilian Defense", ""))))
            for player in (white, black):
                rating = rng.gauss(1500, 30)
                change = ratings.RatingChange(row.id, player, GUILD_ID, when, rating, rating + 5)
                ratings.CHANGES.put(tx, change._replace(opponent_rating=1500))
            if number % 500 == 0:
                slip = (row.id, "standard", chess.STARTING_FEN, "f2f3", "[]", 2, "allows-fork", 0, now)
                exercises.EXERCISES.add(tx, exercises.ExerciseRow(0, white, *slip))
        for player in players:
            _add_records(tx, rng, player, now)
            _add_tournament(tx, rng.sample(players, ENTRANTS), now)
        tx.execute("COMMIT")


def _add_records(tx, rng, player, now):
    rating, today = (rng.gauss(1500, 200), rng.uniform(50, 150), 0.06), int(now // DAY)
    ratings.RATINGS.put(tx, ratings.RatingRow(GUILD_ID, player, *rating, 200, now))
    solvers.SOLVERS.put(tx, solvers.Solver(player, *rating, now, solved=20))
    names.NAMES.put(tx, names.Name(player, GUILD_ID, f"player{player}"))
    solvers.list_on_server(tx, GUILD_ID, player)
    daily = bridges.BridgeRow(0, GUILD_ID, 7, "daily", "over", player, "en", "UDU", position=3, day=today)
    run = (
        bridges.BRIDGES.add(tx, daily).id,
        GUILD_ID,
        player,
        today,
        now,
        rng.randrange(3),
        rng.randrange(600),
    )
    tx.execute("INSERT INTO daily_runs VALUES (?, ?, ?, ?, ?, ?, ?, 0)", run)
    bridges.RECORDS.put(tx, bridges.BridgeRecord(GUILD_ID, player, 9, rng.randrange(30), today, 2))


def _add_tournament(tx, players, now):
    terms = "Past", "swiss", "standard", "10+5", True, 4, None, 60, None, False, now
    row = tournaments.TournamentRow(0, GUILD_ID, 7, BOSS.id, "en", *terms, state="over")
    event = tournaments.TOURNAMENTS.add(tx, row).id
    for seed, player in enumerate(players, 1):
        tournaments.ENTRANTS.add(tx, tournaments.Entrant(0, event, player, 1500, seed=seed, place=seed))
        for round_ in (1, 2):
            pairing = tournaments.Pairing(0, event, round_, seed, seed, seed % ENTRANTS + 1, "1-0", 0, 40)
            tournaments.PAIRINGS.add(tx, pairing)


async def begin_playing(bot):
    for _ in range(OWN_GAMES):
        await bot.do(ASKER, await bot.discord.channel(), "chess start", level=1)
    channel = await bot.discord.channel()
    await bot.do(BOSS, channel, "tournament create", name="Today", clock="1d")
    for player in (ASKER, *(User(f"rival{n}") for n in range(ENTRANTS - 1))):
        await bot.do(player, channel, "tournament join")
    await bot.do(BOSS, channel, "tournament start")
    return channel


async def cost(bot, channel, command, options):
    """With its workers, which draw the charts."""
    before = bot.tree_cpu()
    for _ in range(REPEATS):
        await bot.do(ASKER, channel, command, **options)
    return (bot.tree_cpu() - before) / REPEATS * 1000


async def main():
    targets = Targets()
    async with AsyncExitStack() as stack:
        folder, bots = Path(stack.enter_context(tempfile.TemporaryDirectory())), []
        for games in SIZES:
            fill(folder / f"{games}.db", games)
        for games in SIZES:
            bot = await stack.enter_async_context(running(folder / f"{games}.db"))
            for player in range(1, games // 100):  # a leaderboard asks whether they are members
                bot.discord._world.users[player] = User(f"player{player}", id=player)
            bots.append((bot, await begin_playing(bot)))
        for name, asked in ASKED.items():
            _, *pairs = [[await cost(*it, *asked) for it in bots] for _ in range(1 + ROUNDS)]
            small, large = map(median, zip(*pairs, strict=True))
            targets.at_most(f"{name}, {large:.1f} ms / {small:.1f} ms", median(b / a for a, b in pairs), 1.5)
    targets.exit()


if __name__ == "__main__":
    asyncio.run(main())
