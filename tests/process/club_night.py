"""A Swiss through the real process, which is killed again and again, and an audit of what was posted."""

import asyncio
import signal
import time
from collections import Counter
from contextlib import contextmanager, suppress

import discord

from tests.process.host import is_error
from tests.wire import MEMBER_PERMISSIONS, User

BOSS = User("boss", permissions=MEMBER_PERMISSIONS | discord.Permissions(manage_events=True).value)
_GAMES = "e4 f6 d4 g5 Qh5", "f3 e5 g4 Qh4", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"
_POLL_SECONDS = 0.05
_UNFINISHED = (
    "SELECT 1 FROM letters WHERE kind != 'chess' UNION SELECT 1 FROM tournaments WHERE state != 'over'"
)
_POSTED = (
    "SELECT id, channel_id, white_id, black_id, plies FROM chess_games"
    " WHERE state = 'live' AND terms IS NOT NULL AND (plies OR expires IS NOT NULL)"
)


class ClubNight:
    def __init__(self, host, rng, players, rounds, think=(0.0, 0.0)):
        self.host, self._rng, self._rounds, self._think = host, rng, rounds, think
        self._players = {it.id: it for it in (User(f"player{n}") for n in range(players))}
        self.kills, self.pairing_seconds = 0, {}  # by round, unless a kill came between
        self.unanswered = 0

    async def play(self, lifetimes, beside=()):
        """Each run of the bot lasts the next of `lifetimes`. `beside` are other things to do meanwhile."""
        self.channel = await self.host.channel()
        for run, lifetime in enumerate(lifetimes):
            async with self.host.running(code=-signal.SIGKILL) as bot:
                if not run:
                    await self._open()
                tasks = [asyncio.create_task(work()) for work in (self._organise, self._play_boards, *beside)]
                done, _ = await asyncio.wait(tasks, timeout=lifetime, return_when=asyncio.FIRST_COMPLETED)
                bot.kill()
                await bot.wait()
                for task in tasks:
                    task.cancel()
                    with suppress(asyncio.CancelledError, ConnectionError):
                        await task
            if done:
                return
            self.kills += 1
        raise AssertionError("The event did not finish")

    @contextmanager
    def patience(self):
        """An answer that misses Discord's three seconds is counted, and the event goes on."""
        try:
            yield
        except TimeoutError:
            self.unanswered += 1

    def audit(self):
        host, messages = self.host, [it for it in self.host.messages.values() if not it.ephemeral]
        ids = Counter(custom_id for it in messages for custom_id in it.custom_ids)
        pairings = host.sql("SELECT id, round, white, black, game_id, result FROM tournament_pairings")
        seats = Counter((round_, seed) for _, round_, *seeds, _, _ in pairings for seed in seeds if seed)
        if len(seats) != len(self._players) * self._rounds or set(seats.values()) != {1}:
            yield "not everyone was paired once in each round"
        games = [it for it in pairings if it[3]]
        if host.sql("SELECT count(*) FROM chess_games WHERE terms IS NOT NULL") != [(len(games),)]:
            yield "a pairing does not have exactly one game"
        for pairing_id, *_, game_id, result in games:
            calls = ids[f"tournament-leave:1::call-{pairing_id}"]
            boards = ids[f"chess-resign:{game_id}:0:"]
            if (calls, boards) != (1, 1) or result not in ("1-0", "0-1", "1/2-1/2"):
                yield f"game {game_id} was called {calls} times, posted {boards} times, and ended {result}"
        if len(posted := host.public(self.channel)) != 2 + len(pairings) - len(games):
            yield f"the channel has {len(posted)} messages, not the standings, each bye and the podium"

    async def _open(self):
        options = {"name": "Club night", "rounds": self._rounds, "clock": "30+0", "pause": "manual"}
        lobby = await self.host.do(BOSS, self.channel, "tournament create", rated=True, **options)
        for player in self._players.values():
            assert not is_error(await self.host.tap(player, lobby, "tournament-join"))

    def _progress(self):
        return self.host.sql(
            "SELECT coalesce(max(round), 0), count(*) - count(result) FROM tournament_pairings"
        )[0]

    async def _organise(self):
        while (progress := self._progress()) != (self._rounds, 0):
            if not progress[1]:
                began = time.perf_counter()
                with self.patience():
                    await self.host.do(BOSS, self.channel, "tournament start")
                    while self._progress()[0] == progress[0]:
                        await asyncio.sleep(_POLL_SECONDS)
                    self.pairing_seconds[progress[0] + 1] = time.perf_counter() - began
            await asyncio.sleep(_POLL_SECONDS)
        while self.host.sql(_UNFINISHED):
            await asyncio.sleep(_POLL_SECONDS)

    async def _play_boards(self):
        begun = set()
        async with asyncio.TaskGroup() as boards:
            while True:
                for game in self.host.sql(_POSTED):
                    if game[0] not in begun:
                        begun.add(game[0])
                        boards.create_task(self._play(*game))
                await asyncio.sleep(4 * _POLL_SECONDS)

    async def _play(self, game_id, thread_id, white, black, plies):
        thread, moves = self.host._world.channels[thread_id], _GAMES[game_id * 7 % 11 % 3].split()
        while plies < len(moves):
            await asyncio.sleep(self._rng.uniform(*self._think))
            player = self._players[black if plies % 2 else white]
            with suppress(ConnectionError), self.patience():  # the kill
                board = await self.host.do(player, thread, "chess move", move=moves[plies])
                assert self.unanswered or not is_error(board), board.content
            ((plies,),) = self.host.sql("SELECT plies FROM chess_games WHERE id = ?", game_id)
