"""Play clocked, rated games through the real bot while Discord fails, then audit the stand-in's log.

python -m tests.benchmarks.storm [SECONDS [SEED]]

Each clock is cut to 12 seconds, which is less than the longer faults last. In one game of three a player
walks away, and should lose on time. The others answer each board that they see, and should reach mate.
"""

import asyncio
import random
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.process.audit import FLAG, MATE, Played, audit
from tests.process.host import Host
from tests.wire import FOREVER, UNAVAILABLE, ApiError, ClientRefused, Cut, Fault, Hang, RateLimited, User

_TABLES, _CLOCK_SECONDS = 30, 12
_MOVES = ["e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7#"]
_RETRY_SECONDS = 3.5  # a player tries again on "did not respond"
_SURELY_NOTICED_SECONDS = 9  # a shorter silence can fall between two heartbeats
_CALM_SECONDS = 180  # for the last games to end
_ERRORS = UNAVAILABLE, ApiError(502, 0, "Bad Gateway"), Cut()
_DRIZZLE = [
    *(Fault("*", error, FOREVER, after, 0.025) for error in _ERRORS for after in (False, True)),
    Fault("*", RateLimited(0.5), FOREVER, chance=0.03),
    Fault("*", RateLimited(35), FOREVER, chance=0.005),
]


class Storm:
    def __init__(self, host, seconds, seed):
        self.host, self.rng, self.ends_at = host, random.Random(seed), time.time() + seconds
        self.games, self.dark, self.blows = [], [], Counter()
        self._is_up = False

    async def run(self):
        host, down_since = self.host, None
        tables = asyncio.gather(*(self._keep_playing() for _ in range(_TABLES)))
        with (host.folder / "log").open("w") as log:
            while True:
                async with host.bot(
                    "gambridge",
                    "run",
                    env=host.settings,
                    cwd=host.folder,
                    stderr=log,
                    start_seconds=_CALM_SECONDS,
                ) as bot:
                    if down_since:
                        self.dark.append((down_since, time.time()))
                    self._is_up = True
                    if not await self._rage():
                        await asyncio.wait([tables], timeout=_CALM_SECONDS)
                        tables.cancel()
                        with suppress(asyncio.CancelledError):
                            await tables
                        with suppress(TimeoutError):  # for a second copy to come
                            await host.until(lambda: not host.sql("SELECT 1 FROM letters"), _CALM_SECONDS)
                        return
                    bot.kill()
                    self._is_up, down_since = False, time.time()
                await asyncio.sleep(self.rng.uniform(0, 12))

    async def _rage(self):
        """True when it is time for a kill, False when the storm is over."""
        host, rng = self.host, self.rng
        host.faults += _DRIZZLE
        try:
            while time.time() < self.ends_at:
                await asyncio.sleep(rng.uniform(6, 16))
                blow, seconds = rng.choice(("outage", "silence", "kill")), rng.choice((4, 14))
                self.blows[blow] += 1
                if blow == "kill":
                    return True
                if blow == "outage":
                    with host.outage(rng.choice((UNAVAILABLE, Cut(), Hang()))):
                        await asyncio.sleep(seconds)
                    continue
                began = time.time()
                host.silence(new_sockets=True)
                await asyncio.sleep(seconds)
                await host.revive()
                if seconds >= _SURELY_NOTICED_SECONDS:
                    self.dark.append((began, time.time()))
            return False
        finally:
            host.faults.clear()  # a bot that cannot log in ends, for its service manager to start again

    async def _keep_playing(self):
        while time.time() < self.ends_at:
            await self._play(await self.host.channel())

    async def _play(self, channel):
        host, rng, players = self.host, self.rng, (User("white"), User("black"))
        plies = rng.randrange(2, len(_MOVES)) if rng.random() < 1 / 3 else len(_MOVES)
        game, first = Played(channel.id, _MOVES[:plies], _CLOCK_SECONDS), len(host.written)
        self.games.append(game)

        def shown(*texts):
            log = (it for it in host.written[first:] if it.channel_id == channel.id)
            return any(text in it.content for it in log for text in texts)

        def accept():
            offered = [it for message in host.public(channel) for it in message.custom_ids]
            return host.send_press(players[1], channel, next(it for it in offered if "accept" in it))

        options = {"opponent": players[1], "color": "white", "clock": "3+0", "rated": True}
        await self._insist(
            lambda: host.send_slash(players[0], channel, "chess start", **options),
            lambda: shown("challenges you"),
        )
        await self._insist(accept, lambda: shown("White to move"))
        cut = "UPDATE chess_games SET white_left = ?1, black_left = ?1 WHERE channel_id = ?2"
        host.sql(cut, _CLOCK_SECONDS, channel.id)
        for ply, move in enumerate(game.moves):
            await asyncio.sleep(rng.uniform(0.2, 2))
            game.tried_at[ply] = time.time()
            await self._insist(
                lambda ply=ply, move=move: host.send_slash(
                    players[ply % 2], channel, "chess move", move=move
                ),
                lambda ply=ply: shown(game.board_after(ply + 1), FLAG),
            )
        while not shown(MATE, FLAG):
            await asyncio.sleep(0.5)

    async def _insist(self, act, is_done):
        again_at = 0
        while not is_done():
            if self._is_up and time.time() >= again_at:
                again_at = time.time() + _RETRY_SECONDS
                with suppress(ClientRefused, StopIteration):  # the button is gone
                    await act()
            await asyncio.sleep(0.1)


async def main(seconds=300, seed=1):
    with TemporaryDirectory() as folder:
        async with Host(Path(folder), seed=seed, rest_delay=(0.01, 0.1)) as host:
            host.settings["LOG_LEVEL"] = "WARNING"
            await (storm := Storm(host, seconds, seed)).run()
        endings = Counter(
            reason for (reason,) in host.sql("SELECT reason FROM chess_games WHERE state = 'over'")
        )
        tracebacks = (host.folder / "log").read_text().count("Traceback")
        faults = [(game, fault) for game in storm.games for fault in audit(game, host.written, storm.dark)]
        for game, fault in faults:
            print(f"Channel {game.channel_id}, {' '.join(game.moves)}: {fault}")
    counts, walked = host.counts, sum(it.ending == FLAG for it in storm.games)
    failed = sum(count for status, count in counts.items() if status in (502, 503, "cut"))
    print(f"{seconds} s, seed {seed}:", ", ".join(f"{count} × {blow}" for blow, count in storm.blows.items()))
    print(f"{counts['requests']} requests: {failed} got a 5xx or were cut, {counts[429]} got a 429")
    print(
        f"{len(storm.games)} games, in {walked} of which a player walked away. They ended by {dict(endings)}"
    )
    print(f"{len(faults)} faults found by the audit, {tracebacks} tracebacks in the bot's log")
    if faults:
        sys.exit(1)


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
