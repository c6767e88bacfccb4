"""The routes that answer an interaction through its token. Channel permissions do not bind them."""

import time

from tests.wire import limits
from tests.wire.faults import ApiError, check_form
from tests.wire.limits import Json
from tests.wire.model import LOADING, Reply
from tests.wire.world import Files, World

MESSAGE, DEFERRED_MESSAGE, DEFERRED_UPDATE, UPDATE, CHOICES = 4, 5, 6, 7, 8
ACK_SECONDS, _TOKEN_SECONDS = 3, 15 * 60


def callback(world: World, reply: Reply | None, kind: int, data: Json, files: Files) -> Json:
    if reply and reply.callback:
        raise ApiError(400, 40060, "Interaction has already been acknowledged.")
    if not reply or (elapsed := time.perf_counter() - reply.sent_at) > ACK_SECONDS:
        raise ApiError(404, 10062, "Unknown interaction")
    if kind in (MESSAGE, DEFERRED_MESSAGE):
        loading = {"flags": data.get("flags", 0) | LOADING} if kind == DEFERRED_MESSAGE else {}
        reply.original = world.create(reply.channel, reply.user, data | loading, files)
    elif kind in (DEFERRED_UPDATE, UPDATE):
        if not reply.source:
            raise ApiError(400, 50035, "Invalid Form Body: no message to update")
        reply.original = world.edit(reply.source, data, files) if kind == UPDATE else reply.source
    elif kind == CHOICES:
        check_form(limits.choices(data["choices"]))
    reply.callback, reply.data, reply.ack_seconds = kind, data, elapsed
    reply.changed.set()
    about: Json = {"id": str(reply.id)}
    resource: Json = {"type": kind}
    if message := reply.original:
        about |= {
            "response_message_id": str(message.id),
            "response_message_loading": kind == DEFERRED_MESSAGE,
            "response_message_ephemeral": message.ephemeral,
        }
        if kind in (MESSAGE, UPDATE):
            reply.messages.append(message)
            resource["message"] = world.message_json(message)
    return {"interaction": about, "resource": resource}


def webhook(
    world: World, method: str, reply: Reply | None, rest: list[str], body: Json, files: Files
) -> Json | None:
    if not reply or not reply.callback:
        raise ApiError(404, 10015, "Unknown Webhook")
    if time.perf_counter() - reply.sent_at > _TOKEN_SECONDS:
        raise ApiError(401, 50027, "Invalid Webhook Token")
    message = reply.original if not rest or rest[1] == "@original" else world.messages.get(int(rest[1]))
    if method == "POST" and not (message and message.flags & LOADING):
        message = world.create(reply.channel, reply.user, body, files)
        answer: Json | None = world.message_json(message)
    else:  # the first follow-up after "thinking..." edits that message and keeps its visibility
        answer = world.use(method, message, body, files)
    if message and method != "GET":
        reply.messages.append(message)
        reply.changed.set()
    return answer
