"""The browser board's HTTP side: its files, signing in and out, and the door to the socket."""

import logging
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

from aiohttp import hdrs, web

from bot.web.bundle import INDEX, assets
from bot.web.connection import LONGEST_MESSAGE, Connection
from bot.web.pages import PATHS, Pages
from bot.web.site import Site
from games.core.refusal import Refusal
from games.web.sign_in import SESSION_SECONDS
from storage.db.errors import Unavailable

log = logging.getLogger(__name__)

_Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

_OPEN_FILES = 10_000
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self';"
        " font-src 'self'; media-src 'self'; manifest-src 'self';"
        " base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Server": "Gambridge",
}


class WebPortUnusable(Refusal):
    port: int
    reason: str


@asynccontextmanager
async def serving(site: Site, address: str, host: str, port: int) -> AsyncIterator[None]:
    """`address` is what people's browsers ask for, which a proxy may pass on to `host` and `port`."""
    _allow_more_sockets()
    # aiohttp's own log of a malformed request would quote it, with its cookie, and anyone could fill it.
    quiet = logging.Logger("aiohttp.server", logging.CRITICAL)
    runner = web.AppRunner(
        _Routes(site, address).app, access_log=None, logger=quiet, keepalive_timeout=75, shutdown_timeout=1
    )
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port, backlog=1024).start()
        except OSError as error:
            raise WebPortUnusable(port, os.strerror(error.errno or 0)) from error
        log.info("Serving the browser board at %s, from %s port %d", address, host, port)
        yield
    finally:
        await runner.cleanup()


def _allow_more_sockets() -> None:
    """A process may usually open 1,024 files until it asks for more, and each page takes one."""
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit, and macOS may refuse
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))


class _Routes:
    def __init__(self, site: Site, address: str) -> None:
        self._pages, self._sign_in, self._assets = Pages(site), site.services.web.sign_in, assets()
        self._origin, self._is_secure = address, address.startswith("https:")
        # A cookie goes to every port of its host. With the prefix, no sibling domain can plant one.
        self._cookie = f"{'__Host-' if self._is_secure else ''}gambridge{urlsplit(address).port or ''}"
        self.app = app = web.Application(middlewares=[_failing_quietly], client_max_size=LONGEST_MESSAGE)
        app.router.add_get(f"/{{page:{PATHS}}}", self._file)
        for path in self._assets:
            app.router.add_get(path, self._file)
        app.router.add_get("/session", self._is_signed_in)
        app.router.add_post("/session", self._enter)
        app.router.add_delete("/session", self._leave)
        app.router.add_get("/socket", self._socket)
        app.on_response_prepare.append(_secure)
        app.on_shutdown.append(self._hang_up)

    async def _file(self, request: web.Request) -> web.Response:
        asset = self._assets.get(request.path) or self._assets[INDEX]
        headers = {"ETag": f'W/"{asset.etag}"', "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if any(it.value == asset.etag for it in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        body = asset.body
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            body, headers["Content-Encoding"] = asset.gzipped, "gzip"
        charset = "utf-8" if asset.type.startswith("text/") else None
        return web.Response(body=body, headers=headers, content_type=asset.type, charset=charset)

    async def _is_signed_in(self, request: web.Request) -> web.Response:
        return web.Response(status=204 if await self._pages.session(self._key(request)) else 401)

    async def _enter(self, request: web.Request) -> web.Response:
        self._require_own_page(request)
        try:
            link = str((await request.json())["key"])
        except (ValueError, LookupError, TypeError, RecursionError):
            raise web.HTTPBadRequest from None
        if not (key := await self._sign_in.redeem(link, self._key(request))):
            raise web.HTTPForbidden
        return self._with_cookie(key, SESSION_SECONDS)

    async def _leave(self, request: web.Request) -> web.Response:
        self._require_own_page(request)
        await self._sign_in.sign_out(self._key(request))
        return self._with_cookie("", 0)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        """A stranger's socket is accepted and closed, since a page cannot read why a handshake failed."""
        self._require_own_page(request)
        async with Connection.accept(request) as connection:
            await self._pages.serve(connection, self._key(request))
        return connection.socket

    async def _hang_up(self, app: web.Application) -> None:
        self._pages.close()

    def _require_own_page(self, request: web.Request) -> None:
        if request.headers.get(hdrs.ORIGIN) != self._origin:
            raise web.HTTPForbidden

    def _key(self, request: web.Request) -> str:
        return request.cookies.get(self._cookie, "")

    def _with_cookie(self, key: str, seconds: int) -> web.Response:
        response = web.Response(status=204)
        response.set_cookie(
            self._cookie, key, max_age=seconds, httponly=True, secure=self._is_secure, samesite="Strict"
        )
        return response


@web.middleware
async def _failing_quietly(request: web.Request, handler: _Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPException:
        raise
    except Exception as error:
        if not isinstance(error, Unavailable | ConnectionError | web.RequestPayloadError):
            log.exception("A browser's request failed")
        raise web.HTTPServiceUnavailable from None


async def _secure(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
