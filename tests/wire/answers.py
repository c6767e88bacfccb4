"""The routes that answer an interaction through its token. Channel permissions do not bind them."""

import time

from tests.wire import client, forms, limits
from tests.wire.faults import ApiError, check_form
from tests.wire.limits import Json
from tests.wire.model import EPHEMERAL, LOADING, Message, Reply
from tests.wire.permissions import Permission
from tests.wire.world import Files, World

MESSAGE, DEFERRED_MESSAGE, DEFERRED_UPDATE, UPDATE, CHOICES, MODAL = 4, 5, 6, 7, 8, 9
ACK_SECONDS, TOKEN_SECONDS = 3, 15 * 60
_GUEST_FOLLOW_UPS = 5


def callback(world: World, reply: Reply | None, kind: int, data: Json, files: Files) -> Json:
    if reply and reply.callback:
        raise ApiError(400, 40060, "Interaction has already been acknowledged.")
    if not reply or (elapsed := time.perf_counter() - reply.sent_at) > ACK_SECONDS:
        raise ApiError(404, 10062, "Unknown interaction")
    if kind in (MESSAGE, DEFERRED_MESSAGE):
        loading = {"flags": data.get("flags", 0) | LOADING} if kind == DEFERRED_MESSAGE else {}
        reply.original = _create(world, reply, data | loading, files)
    elif kind in (DEFERRED_UPDATE, UPDATE):
        if not reply.source:
            raise ApiError(400, 50035, "Invalid Form Body: no message to update")
        reply.original = world.edit(reply.source, data, files) if kind == UPDATE else reply.source
    elif kind == CHOICES:
        check_form(limits.choices(data["choices"]))
    elif kind == MODAL:
        if reply.event["type"] not in (client.COMMAND, client.COMPONENT):
            raise ApiError(400, 50035, "Invalid Form Body: only a command or a component opens a modal")
        check_form(forms.problems(data))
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
    if time.perf_counter() - reply.sent_at > TOKEN_SECONDS:
        raise ApiError(401, 50027, "Invalid Webhook Token")
    message = reply.original if not rest or rest[1] == "@original" else world.messages.get(int(rest[1]))
    if rest and message is not reply.original and not any(message is it for it in reply.messages):
        message = None  # a token reaches only its own messages
    if method == "POST" and not (message and message.flags & LOADING):
        if reply.user_installed_only and reply.follow_ups >= _GUEST_FOLLOW_UPS:
            raise ApiError(400, 40094, "This interaction has hit the maximum number of follow up messages")
        message = _create(world, reply, body, files)
        reply.follow_ups += 1
        answer: Json | None = world.message_json(message)
    else:  # the first follow-up after "thinking..." edits that message and keeps its visibility
        answer = world.use(method, message, body, files)
    if message and method != "GET":
        reply.messages.append(message)
        reply.changed.set()
    return answer


def _create(world: World, reply: Reply, body: Json, files: Files) -> Message:
    is_guest = reply.channel.guild_id and reply.user_installed_only
    if is_guest and not reply.channel.permissions_of(reply.user) & Permission.USE_EXTERNAL_APPS:
        body = body | {"flags": (body.get("flags") or 0) | EPHEMERAL}
    message = world.create(reply.channel, reply.user, body, files)
    message.owners = reply.owners
    return message
