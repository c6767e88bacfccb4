"""One WebSocket: messages in and out, and dropping a peer that is silent or does not read."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import orjson
from aiohttp import WSCloseCode, WSMsgType, web

Message = dict[str, Any]

SIGNED_OUT, TOO_MANY_PAGES = 4401, 4429  # close codes after which a page does not come back by itself
PING_SECONDS: float = 2
LONGEST_MESSAGE = 2048
_MOST_UNANSWERED = 2
_MOST_UNSENT = 200  # messages
_PING = orjson.dumps({"t": "ping"})


class Connection:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.socket, self._transport = socket, transport
        self._unsent: asyncio.Queue[bytes] = asyncio.Queue(_MOST_UNSENT)
        self._unanswered = 0
        self._closing: asyncio.Task[bool] | None = None

    @classmethod
    @asynccontextmanager
    async def accept(cls, request: web.Request) -> AsyncIterator["Connection"]:
        # Compression would cost each socket memory, and each watcher a pass of their own.
        socket = web.WebSocketResponse(max_msg_size=LONGEST_MESSAGE, compress=False, timeout=1)
        await socket.prepare(request)
        assert request.transport, "it has only just been written to"
        connection = cls(socket, request.transport)
        tasks = [asyncio.create_task(it) for it in (connection._keep_writing(), connection._keep_pinging())]
        try:
            yield connection
            if connection._closing:
                await connection._closing
        finally:
            for task in tasks:
                task.cancel()

    @property
    def is_closing(self) -> bool:
        """From this side."""
        return self._closing is not None

    async def messages(self) -> AsyncIterator[Message]:
        """Until the socket is closed, as it is by anything but a JSON object."""
        async for frame in self.socket:
            message = None
            if frame.type is WSMsgType.TEXT:
                with suppress(orjson.JSONDecodeError):
                    message = orjson.loads(frame.data)
            if not isinstance(message, dict):
                self.close(WSCloseCode.UNSUPPORTED_DATA)
            if self._closing:
                return
            assert message is not None
            if message.get("t") == "pong":
                self._unanswered = 0
            yield message

    def send(self, message: Message | bytes) -> None:
        """It never waits, so that one reader cannot hold up another."""
        try:
            self._unsent.put_nowait(message if isinstance(message, bytes) else orjson.dumps(message))
        except asyncio.QueueFull:
            self._transport.abort()

    def close(self, code: int) -> None:
        self._closing = self._closing or asyncio.create_task(self.socket.close(code=code, drain=False))

    async def _keep_writing(self) -> None:
        with suppress(ConnectionError):
            while (data := await self._unsent.get()) and not self._closing:
                await self.socket.send_frame(data, WSMsgType.TEXT)

    async def _keep_pinging(self) -> None:
        """A page sees no ping frame, so could not tell a dead line. Counted, so a stall here drops nobody."""
        while True:
            await asyncio.sleep(PING_SECONDS)
            if self._unanswered >= _MOST_UNANSWERED:
                self._transport.abort()
                return
            self._unanswered += 1
            self.send(_PING)
