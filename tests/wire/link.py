"""One websocket of the gateway, which can be slow or silently dead."""

import asyncio
import json
import time
import zlib
from collections import deque
from contextlib import suppress
from typing import Any

from aiohttp import web

from tests.wire.world import World

_SENDS, _SENDS_SECONDS = 120, 60


class Link:
    def __init__(self, request: web.Request, world: World) -> None:
        assert request.transport
        self.socket = web.WebSocketResponse(compress=False)
        self.transport, self._world = request.transport, world
        self._deflate = zlib.compressobj() if request.query.get("compress") == "zlib-stream" else None
        self._heard: deque[float] = deque(maxlen=_SENDS + 1)
        self._waiting: deque[tuple[float, str]] = deque()
        self._pump: asyncio.Task[None] | None = None
        self._alive = asyncio.Event()
        self._alive.set()

    @property
    def silent(self) -> bool:
        return not self._alive.is_set()

    def silence(self) -> None:
        self._alive.clear()
        self.transport.pause_reading()  # so that not even a closing handshake is answered

    def revive(self) -> None:
        self._alive.set()
        self.transport.resume_reading()

    def end(self) -> None:
        if self._pump:
            self._pump.cancel()

    def hears_too_much(self) -> bool:
        """Count one packet from the bot."""
        self._heard.append(time.monotonic())
        return len(self._heard) > _SENDS and self._heard[-1] - self._heard[0] < _SENDS_SECONDS

    async def send(
        self, op: int, data: Any = None, event: str | None = None, sequence: int | None = None
    ) -> None:
        text = json.dumps({"op": op, "d": data, "t": event, "s": sequence})
        delay = self._world.draw(self._world.tuning.gateway_delay)
        if not (delay or self._waiting or self.silent):
            await self._write(text)
            return
        self._waiting.append((time.monotonic() + delay, text))
        if len(self._waiting) == 1:
            self._pump = asyncio.create_task(self._send_waiting())

    async def _send_waiting(self) -> None:
        with suppress(ConnectionError):
            while self._waiting:
                due, text = self._waiting[0]
                await asyncio.sleep(due - time.monotonic())
                await self._alive.wait()
                await self._write(text)
                self._waiting.popleft()

    async def _write(self, text: str) -> None:
        if self._deflate:
            await self.socket.send_bytes(
                self._deflate.compress(text.encode()) + self._deflate.flush(zlib.Z_SYNC_FLUSH)
            )
        else:  # discord.py accepts plain text even when it asked for zstd-stream
            await self.socket.send_str(text)
