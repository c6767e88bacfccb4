"""Proving that players can reach the bot, and it them. discord.py takes a minute or two to notice."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from contextlib import suppress
from socket import SHUT_RDWR

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.connection.failures import DELIVERY_FAILURES, is_refusal
from bot.connection.pacing import PULSE_PATH

log = logging.getLogger(__name__)

_ANSWER_SECONDS = 3  # as long as an interaction lasts
_POLL_SECONDS = 0.01
_MOST_SILENCES = 3


class Pulse:
    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client = client
        self._silences: dict[int, int] = {}  # by shard, in a row
        self._doubts: set[asyncio.Task[bool]] = set()

    async def prove(self, thorough: bool) -> bool:
        """Every shard answers a heartbeat; if `thorough`, the REST API answers too."""
        checks = [self._shard_answers(it.id, it._parent.ws) for it in self._client.shards.values()]
        answers = await asyncio.gather(*checks, *([self._rest_answers()] if thorough else []))
        if self._doubts:
            await asyncio.wait(self._doubts)
        return all(answers)

    async def settle(self, doubt: Coroutine[None, None, bool]) -> bool:
        """Find out whether an interaction has expired. No proof ends before that is known."""
        self._doubts.add(task := asyncio.create_task(doubt))
        task.add_done_callback(self._doubts.discard)
        return await task

    async def _rest_answers(self) -> bool:
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                await self._client.http.request(Route("GET", PULSE_PATH))
        except DELIVERY_FAILURES as failure:
            return is_refusal(failure)
        return True

    async def _shard_answers(self, shard_id: int, socket: DiscordWebSocket) -> bool:
        if not (keeper := socket._keep_alive):
            return False
        asked = time.perf_counter()
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                await socket.send_heartbeat(keeper.beat())
                # The acknowledgement, not just any event: whatever was sent before it has then arrived.
                while keeper._last_ack < asked:
                    await asyncio.sleep(_POLL_SECONDS)
        except (discord.ConnectionClosed, *DELIVERY_FAILURES):
            self._silences[shard_id] = self._silences.get(shard_id, 0) + 1
            if self._silences[shard_id] % _MOST_SILENCES == 0:
                log.warning("Shard %d is silent, so it is reconnected", shard_id)
                _cut(socket)
            return False
        self._silences.pop(shard_id, None)
        return True


def _cut(socket: DiscordWebSocket) -> None:
    """discord.py then resumes. A closing handshake would first wait 30 seconds for its answer."""
    if connection := socket.socket.get_extra_info("socket"):
        with suppress(OSError), connection.dup() as own:  # uvloop's stand-in for the socket cannot shut down
            own.shutdown(SHUT_RDWR)
