"""The REST API: reads a request, applies any ordered fault, and finds the route."""

import json
from typing import Any

from aiohttp import web

from tests.wire import answers, channels, limits
from tests.wire.faults import ApiError, Fault, RateLimited, check_form, raise_ordered
from tests.wire.gateway import Gateway
from tests.wire.limits import Json
from tests.wire.model import User, snowflake
from tests.wire.world import Files


class Rest:
    def __init__(self, gateway: Gateway, shards: int) -> None:
        self._gateway, self._world, self._shards = gateway, gateway.world, shards
        self.requests: list[str] = []
        self.rejected: list[str] = []
        self.faults: list[Fault] = []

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
        try:
            raise_ordered(self.faults, line)
            if self._gateway.token_rejected and not path.startswith(("interactions/", "webhooks/")):
                raise ApiError(401, 0, "401: Unauthorized")
            answer = await self._route(request.method, path.split("/"), body, files)
        except ApiError as error:
            self.rejected.append(f"{line}: {' '.join(map(str, error.args))}")
            return _error_response(error)
        return web.Response(status=204) if answer is None else _json_response(200, answer)

    async def _route(self, method: str, path: list[str], body: Any, files: Files) -> Any:
        world = self._world
        match method, path:
            case "POST", ["interactions", _, token, "callback"]:
                reply = world.replies.get(token)
                answer = answers.callback(world, reply, body["type"], body.get("data") or {}, files)
                if reply and reply.original and reply.original is not reply.source:
                    await channels.reopen(self._gateway, reply.original)
                return answer
            case _, ["webhooks", _, token, *rest]:
                reply = world.replies.get(token)
                followed = answers.webhook(world, method, reply, rest, body, files)
                if reply and method == "POST":
                    await channels.reopen(self._gateway, reply.messages[-1])
                return followed
            case _, ["channels", *rest]:
                return await channels.route(self._gateway, method, rest, body, files)
            case "GET", ["users", "@me"]:
                return world.me.json()
            case "GET", ["users", user_id] | ["guilds", _, "members", user_id]:
                if not (user := world.users.get(int(user_id))):
                    raise ApiError(404, 10013, "Unknown User")
                return user.json() if path[0] == "users" else user.member()
            case "GET", ["oauth2", "applications", "@me"]:
                return {
                    "id": str(world.me.id),
                    "name": "app",
                    "description": "",
                    "icon": None,
                    "verify_key": "",
                    "bot_public": True,
                    "bot_require_code_grant": False,
                    "owner": User("owner", id=1).json(),
                }
            case "GET", ["gateway", "bot"]:
                starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
                return {"url": self._gateway.url, "shards": self._shards, "session_start_limit": starts}
            case "GET" | "PUT", ["applications", app_id, *guild, "commands"]:
                scope, extra = (guild[1], {"guild_id": guild[1]}) if guild else ("global", {})
                if method == "PUT":
                    check_form(
                        problem for spec in body if spec["type"] == 1 for problem in limits.command(spec)
                    )
                    extra |= {"application_id": app_id, "version": "1"}
                    world.commands[scope] = [_as_stored(spec, is_global=not guild) | extra for spec in body]
                return world.commands.get(scope, [])
        raise ApiError(*channels.NO_ROUTE)


def _as_stored(spec: Json, *, is_global: bool) -> Json:
    """Discord adds fields of its own, and a server's commands have no contexts."""
    permissions = spec.get("default_member_permissions")
    stored = {"description": "", "nsfw": False, "name_localizations": None} | _without_empty_fields(spec)
    stored["default_member_permissions"] = None if permissions is None else str(permissions)
    stored["id"] = str(snowflake())
    if is_global:
        return {"dm_permission": True, "contexts": None, "integration_types": [0]} | stored
    return {key: value for key, value in stored.items() if key not in ("contexts", "integration_types")}


def _without_empty_fields(node: Json) -> Json:
    kept = {key: value for key, value in node.items() if value is not False and value not in (None, [], {})}
    return kept | {key: list(map(_without_empty_fields, kept[key])) for key in kept.keys() & {"options"}}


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
    response = _json_response(status, answer | {"retry_after": error.retry_after, "global": False})
    # Without Via, discord.py takes a 429 for a ban by Cloudflare and does not retry.
    response.headers.update({"Via": "1.1 google", "Retry-After": str(error.retry_after)})
    return response


def _json_response(status: int, answer: object) -> web.Response:
    # discord.py parses JSON only if the header is exactly this, with no charset.
    return web.Response(status=status, body=json.dumps(answer).encode(), content_type="application/json")
