"""The REST API: reads a request, applies any ordered fault, and finds the route."""

import asyncio
import json
import math
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from email.utils import formatdate
from typing import Any

from aiohttp import web

from tests.wire import answers, channels, commands, scheduled_events, threads
from tests.wire.faults import FOREVER, ApiError, Cut, Fault, Hang, RateLimited, take_ordered
from tests.wire.gateway import Gateway
from tests.wire.limits import Json
from tests.wire.model import SOMEONE, User
from tests.wire.rates import Rates
from tests.wire.recording import record
from tests.wire.world import Files


class Rest:
    def __init__(self, gateway: Gateway, shards: int) -> None:
        self._gateway, self._world, self._shards = gateway, gateway.world, shards
        self.requests: list[str] = []
        self.rejected: list[str] = []
        self.faults: list[Fault] = []
        self.counts: Counter[str | int] = Counter()
        self._rates = Rates(self._world)
        self._released = asyncio.Event()

    def release(self) -> None:
        self._released.set()
        self._released = asyncio.Event()

    async def cdn(self, request: web.Request) -> web.Response:
        return web.Response(body=self._world.uploads[int(request.match_info["id"])].data)

    async def handle(self, request: web.Request) -> web.Response:
        path = request.match_info["path"]
        self.requests.append(line := f"{request.method} /{path}")
        if self._world.keep is not None:
            del self.requests[: -self._world.keep]
        try:
            body, files = await _read(request)
        except ConnectionError:  # the bot was killed in mid-request
            return web.Response(status=400)
        self.counts["requests"] += 1
        record(request, body)
        headers: dict[str, str] = {}
        if lag := self._world.draw(self._world.tuning.rest_delay) / 2:
            await asyncio.sleep(lag)
        try:
            await self._strike(line, after=False)
            if self._gateway.token_rejected and not path.startswith(("interactions/", "webhooks/")):
                raise ApiError(401, 0, "401: Unauthorized")
            if self._world.tuning.rate_limits:
                self._rates.spend(request.method, path.split("/"), headers)
            answer = await self._route(request.method, path.split("/"), request.query, body, files)
            await self._strike(line, after=True)
            response = web.Response(status=204) if answer is None else _json_response(200, answer)
        except ApiError as error:
            self.rejected.append(f"{line}: {' '.join(map(str, error.args))}")
            if isinstance(error, RateLimited) and error.scope == "global":
                self.counts["global 429"] += 1
            response = _error_response(error)
        except Cut:
            self.rejected.append(f"{line}: cut")
            self.counts["cut"] += 1
            if request.transport:
                request.transport.abort()
            return web.Response(status=500)  # reaches nobody
        self.counts[response.status] += 1
        if self._world.tuning.skew:
            headers["Date"] = formatdate(self._world.now(), usegmt=True)
        response.headers.update(headers)
        if lag:
            await asyncio.sleep(lag)
        return response

    async def _strike(self, line: str, *, after: bool) -> None:
        failure = take_ordered(self.faults, line, self._world.rng, after=after)
        if isinstance(failure, Hang):
            with suppress(TimeoutError):
                async with asyncio.timeout(None if failure.seconds == FOREVER else failure.seconds):
                    await self._released.wait()
        elif failure:
            raise failure.with_traceback(None)

    async def _route(
        self, method: str, path: list[str], query: Mapping[str, str], body: Any, files: Files
    ) -> Any:
        world = self._world
        match method, path:
            case "POST", ["interactions", _, token, "callback"]:
                reply = world.replies.get(token)
                answer = answers.callback(world, reply, body["type"], body.get("data") or {}, files)
                if reply and reply.original and reply.original is not reply.source:
                    await threads.reopen(self._gateway, reply.original)
                return answer
            case _, ["webhooks", _, token, *rest]:
                reply = world.replies.get(token)
                followed = answers.webhook(world, method, reply, rest, body, files)
                if reply and method == "POST":
                    await threads.reopen(self._gateway, reply.messages[-1])
                return followed
            case _, ["channels", *rest]:
                return await channels.route(self._gateway, method, rest, query, body, files)
            case "GET", ["users", "@me"]:
                return world.me.json()
            case "GET", ["users", "@me", "guilds"]:
                return world.own_guilds()[: int(query.get("limit", 200))]
            case "POST", ["users", "@me", "channels"]:
                return channels.open_dm(world, body)
            case "GET", ["users", user_id]:
                return self._user(user_id).json()
            case _, ["guilds", guild_id, *_] if int(guild_id) not in world.guild_ids:
                raise ApiError(404, 10004, "Unknown Guild")
            case "GET", ["guilds", guild_id, "members", user_id]:
                return world.member_json(self._user(user_id), int(guild_id))
            case "GET", ["guilds", guild_id, "threads", "active"]:
                return threads.active(world, int(guild_id))
            case _, ["guilds", guild_id, "scheduled-events", *rest]:
                return scheduled_events.route(world, method, int(guild_id), rest, body)
            case "GET", ["oauth2", "applications", "@me"]:
                return {
                    "id": str(world.me.id),
                    "name": "app",
                    "description": "",
                    "icon": None,
                    "verify_key": "",
                    "bot_public": True,
                    "bot_require_code_grant": False,
                    "owner": User("owner", id=SOMEONE).json(),
                } | world.portal
            case "GET", ["gateway", "bot"]:
                starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
                return {"url": self._gateway.url, "shards": self._shards, "session_start_limit": starts}
            case "GET" | "PUT", ["applications", _, *guild, "commands"]:
                guild_id = guild[1] if guild else None
                if method == "PUT":
                    commands.overwrite(world, guild_id, body)
                return world.commands.get(guild_id or "global", [])
        raise ApiError(*channels.NO_ROUTE)

    def _user(self, user_id: str) -> User:
        if not (user := self._world.users.get(int(user_id))):
            raise ApiError(404, 10013, "Unknown User")
        return user


async def _read(request: web.Request) -> tuple[Any, Files]:
    if request.content_type != "multipart/form-data":
        return await request.json() if request.can_read_body else None, {}
    form: Any = await request.post()
    files = {
        key[6:-1]: (part.filename, part.file.read()) for key, part in form.items() if key.startswith("files[")
    }
    return json.loads(form["payload_json"]), files


def _error_response(error: ApiError) -> web.Response:
    status, code, text = error.args
    answer: Json = {"code": code, "message": text}
    if not isinstance(error, RateLimited):
        return _json_response(status, answer)
    is_global = error.scope == "global"
    response = _json_response(status, answer | {"retry_after": error.retry_after, "global": is_global})
    response.headers["Via"] = "1.1 google"  # without it, discord.py takes a 429 for a ban by Cloudflare
    response.headers["Retry-After"] = str(math.ceil(error.retry_after))
    response.headers["X-RateLimit-Scope"] = error.scope
    if is_global:
        response.headers["X-RateLimit-Global"] = "true"
    return response


def _json_response(status: int, answer: object) -> web.Response:
    # discord.py parses JSON only if the header is exactly this, with no charset.
    return web.Response(status=status, body=json.dumps(answer).encode(), content_type="application/json")
