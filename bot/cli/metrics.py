"""`/health` and Prometheus's `/metrics`. This is imported only when METRICS_PORT is set."""

import logging
import os
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
from aiohttp import web
from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    disable_created_metrics,
)
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.client import Gambridge
from bot.connection.private_api import trace_requests
from games.core.refusal import Refusal
from storage.db.errors import Unavailable

log = logging.getLogger(__name__)

_PREFIX = "gambridge"
_ANSWER_BUCKETS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 2, 3)  # Discord allows 3 seconds
_ANSWER_PATH = re.compile(r"/interactions/([0-9]+)/")
_NO_ANSWER = "none"
_USUAL_STATUSES = ("400", "401", "403", "404", "429", "500", "502", "503", _NO_ANSWER)


class MetricsPortUnusable(Refusal):
    port: int
    reason: str


@asynccontextmanager
async def serving(bot: Gambridge, host: str, port: int) -> AsyncIterator[None]:
    """Enter it before the bot logs in."""
    monitor, app = _Monitor(bot), web.Application()
    app.router.add_get("/health", monitor.health)
    app.router.add_get("/metrics", monitor.metrics)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await (site := web.TCPSite(runner, host, port)).start()
        except OSError as error:
            raise MetricsPortUnusable(port, os.strerror(error.errno or 0)) from error
        log.info("Serving /health and /metrics at %s", site.name)
        yield
    finally:
        await runner.cleanup()


class _Monitor:
    """Only requests to Discord are counted as they happen. The rest is looked up when it is asked for."""

    def __init__(self, bot: Gambridge) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self._bot, registry = bot, CollectorRegistry()
        self._exposition = make_aiohttp_handler(registry)
        ProcessCollector(_PREFIX, registry=registry)

        def gauge(name: str, about: str, *labels: str) -> Gauge:
            return Gauge(f"{_PREFIX}_{name}", about, labels, registry=registry)

        gauge("healthy", "1 while /health answers 200").set_function(lambda: self._is_healthy)
        gauge("servers", "Servers that the bot is a member of").set_function(lambda: len(bot.guilds))
        self._games = gauge("live_games", "Games in play", "game")
        self._depth = gauge("outbox_depth", "Messages that are owed to channels", "state")
        self._age = gauge("outbox_age_seconds", "Age of the oldest message that is owed", "state")
        self._queue = gauge("engine_queue", "Searches that wait for an engine", "work")
        self._answers = Histogram(
            f"{_PREFIX}_answer_seconds",
            "From a command or a press arriving until Discord took its first answer",
            buckets=_ANSWER_BUCKETS,
            registry=registry,
        )
        self._errors = Counter(
            f"{_PREFIX}_discord_errors", "Requests to Discord that failed", ["status"], registry=registry
        )
        for status in _USUAL_STATUSES:  # a series that begins at 1 shows no increase
            self._errors.labels(status)
        trace_requests(bot, trace := aiohttp.TraceConfig())
        trace.on_request_end.append(self._answered)
        trace.on_request_exception.append(self._unanswered)

    async def health(self, request: web.Request) -> web.Response:
        if self._is_healthy:
            return web.Response(text="ok\n")
        return web.Response(status=503, text="Discord or the database does not answer\n")

    async def metrics(self, request: web.Request) -> web.StreamResponse:
        for priority, waiting in self._bot.services.monitoring.engine_queue().items():
            self._queue.labels(priority.name.lower()).set(waiting)
        await self._read_database()
        return await self._exposition(request)

    @property
    def _is_healthy(self) -> bool:
        return self._bot.services.scheduler.clocks_run

    async def _read_database(self) -> None:
        try:
            stored = await self._bot.services.monitoring.stored()
        except Unavailable:  # no figure is better than an old one
            for gauge in (self._games, self._depth, self._age):
                gauge.clear()
            return
        for game, count in stored.live_games.items():
            self._games.labels(game).set(count)
        now = time.time()
        for state, backlog in (("untried", stored.untried), ("failed", stored.failed)):
            self._depth.labels(state).set(backlog.letters)
            self._age.labels(state).set(max(now - (backlog.oldest_written_at or now), 0))

    async def _answered(self, session: object, context: object, end: aiohttp.TraceRequestEndParams) -> None:
        if not end.response.ok:
            self._errors.labels(end.response.status).inc()
        elif (found := _ANSWER_PATH.search(end.url.raw_path)) and (at := self._bot.arrival(int(found[1]))):
            self._answers.observe(time.monotonic() - at)

    async def _unanswered(self, session: object, context: object, failure: object) -> None:
        self._errors.labels(_NO_ANSWER).inc()
