"""Let 2,000 flags fall at once in the real bot, under Discord's 50 requests a second.

python -m tests.benchmarks.flags [GAMES]
"""

import asyncio
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from games.chess.setup import Setup
from games.core.caller import Place
from storage.names import NAMES, Name
from tests.games.table import Table
from tests.process.host import Host
from tests.wire import GUILD_ID

_CHANNELS_A_SERVER = 400
_LEAST_A_SECOND = 10  # after so long, whatever has not arrived counts as lost


async def about_to_flag(host, channels, seconds=1):
    """In the stopped bot's database: a rated game in each channel, whose White has so long left."""
    table = Table(host.database)
    table.wall = time.time()

    def seat_all(tx):
        services = table.services
        for number, channel in enumerate(channels):
            place, players = (
                Place(channel.guild_id, channel.id, channel.parent_id or None),
                (2 * number + 1, 2 * number + 2),
            )
            played = game = services.seating.seat(tx, place, *players, Setup(clock="3+0", rated=True), "en")
            for move in ("e4", "e5"):
                played = played.after_move(played.line.board.parse_san(move), services.time)
            table.store.save(tx, game, played.changed(white_left=seconds, white_warned=True))
            for player in players:
                NAMES.put(tx, Name(player, channel.guild_id, f"player {player}"))

    async with table:
        table.services.outbox.attended = False
        await table.write(seat_all)


def results(host):
    """How many messages in each channel tell of a fallen flag."""
    return Counter(
        it.channel_id for it in host.written if it.action == "create" and "Time ran out" in it.content
    )


async def fall(host, games, kind="text"):
    """How many channels got their result never, once, twice..."""
    channels = [
        await host.channel(kind, guild_id=GUILD_ID + (number // _CHANNELS_A_SERVER << 22))
        for number in range(games)
    ]
    await about_to_flag(host, channels)
    async with host.running(LOG_LEVEL="WARNING"):
        with suppress(TimeoutError):
            async with asyncio.timeout(20 + games / _LEAST_A_SECOND):
                while host.sql("SELECT 1 FROM chess_games WHERE state = 'live' UNION SELECT 1 FROM letters"):
                    await asyncio.sleep(0.2)
    posted = results(host)
    return Counter(posted[it.id] for it in channels)


async def main(games):
    with TemporaryDirectory() as folder:
        async with Host(Path(folder), rest_delay=(0.02, 0.2)) as host:
            copies = await fall(host, games)
    requests, limited = host.counts["requests"], host.counts[429]
    never, once = copies[0], copies[1]
    print(f"{games} flags: {once} posted once, {never} never, {games - never - once} more often")
    print(f"{limited} of {requests} requests got a 429 ({limited / requests:.2%})")
    print(f"The last came {host.written[-1].at - host.written[0].at:.0f} s after the first")
    if once != games or limited >= requests / 100:
        sys.exit(1)


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 2000))
