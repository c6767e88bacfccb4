"""Whether the board's address leads to this machine's port, WebSocket and all."""

from contextlib import AsyncExitStack
from typing import Literal

import aiohttp
from aiohttp import web

from bot.web.connection import SIGNED_OUT

_TIMEOUT = aiohttp.ClientTimeout(total=5)

Outcome = Literal["works", "ready", "unreachable", "no-socket"]


async def probe(url: str, host: str, port: int) -> tuple[Outcome, str]:
    """With the reason for a failure. While the bot is not running, this answers in its place."""
    async with AsyncExitStack() as stack:
        runner = web.ServerRunner(web.Server(_as_the_bot, access_log=None), shutdown_timeout=1)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        success: Outcome = "ready"
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError:
            success = "works"
        client = await stack.enter_async_context(aiohttp.ClientSession(timeout=_TIMEOUT))
        try:
            async with client.get(f"{url}/session", allow_redirects=False) as answer:
                if answer.status != web.HTTPUnauthorized.status_code:
                    return "unreachable", f"HTTP {answer.status}"
        except (aiohttp.ClientError, TimeoutError) as error:
            return "unreachable", str(error) or type(error).__name__
        try:
            async with client.ws_connect(f"{url}/socket", origin=url) as socket:
                code = (await socket.receive(_TIMEOUT.total)).data
        except (aiohttp.ClientError, TimeoutError) as error:
            return "no-socket", str(error) or type(error).__name__
        return (success, "") if code == SIGNED_OUT else ("no-socket", str(code))


async def _as_the_bot(request: web.BaseRequest) -> web.StreamResponse:
    """What it says to someone who is not signed in."""
    socket = web.WebSocketResponse()
    if not socket.can_prepare(request):
        return web.Response(status=web.HTTPUnauthorized.status_code)
    await socket.prepare(request)
    await socket.close(code=SIGNED_OUT)
    return socket
