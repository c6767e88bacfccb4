"""The routes under /channels, where the bot's permissions count."""

import time
from collections.abc import Mapping

from tests.wire import threads
from tests.wire.faults import ApiError, check_form
from tests.wire.gateway import Gateway
from tests.wire.limits import Json
from tests.wire.model import PRIVATE_THREAD, PUBLIC_THREAD, Channel, Message
from tests.wire.permissions import Permission, require
from tests.wire.world import Files, World

NO_ROUTE = (404, 0, "the stand-in does not implement this route")
_NONCE_LENGTH = 25


async def route(
    gateway: Gateway, method: str, path: list[str], query: Mapping[str, str], body: Json, files: Files
) -> Json | list[Json] | None:
    world = gateway.world
    channel = world.channel(path[0])
    if not world.reaches(channel):
        raise ApiError(403, 50001, "Missing Access")
    require(channel.app_permissions, Permission.ATTACH_FILES if files else 0)
    match method, path[1:]:
        case "GET", []:
            return channel.json()
        case "PATCH", [] if channel.is_thread:
            return await threads.modify(gateway, channel, body)
        case "DELETE", [] if channel.is_thread:
            require(channel.app_permissions, Permission.MANAGE_THREADS)  # even for a thread of its own
            world.remove_channel(channel)
            await gateway.announce_channel("THREAD_DELETE", channel)
            return channel.json()
        case "POST", ["typing"]:
            return None
        case "PUT", ["thread-members", user_id]:
            return threads.add_member(world, channel, user_id)
        case "POST", ["threads"]:
            kind = body.get("type", PRIVATE_THREAD)
            return await threads.start(gateway, channel, kind, world.snowflake(), body)
        case "POST", ["messages", message_id, "threads"]:
            starter = world.existing(_public_message(world, channel, message_id))
            return await threads.start(gateway, channel, PUBLIC_THREAD, starter.id, body)
        case "POST", ["messages"]:
            return await _post(gateway, channel, body, files)
        case "GET", ["messages"] if "around" not in query:
            return _history(world, channel, query)
        case "GET" | "PATCH" | "DELETE", ["messages", message_id]:
            message = world.existing(_public_message(world, channel, message_id))
            if method == "GET":
                require(channel.app_permissions, Permission.READ_HISTORY)
            elif message.author and method == "PATCH":
                raise ApiError(403, 50005, "Cannot edit a message authored by another user")
            elif message.author:
                require(channel.app_permissions, Permission.MANAGE_MESSAGES)
            return world.use(method, message, body, files)
    raise ApiError(*NO_ROUTE)


def open_dm(world: World, body: Json) -> Json:
    """Opening succeeds even where DMs are closed: it is the message that fails."""
    if not (user := world.users.get(int(body["recipient_id"]))):
        raise ApiError(400, 50033, "Invalid Recipient(s)")
    if user.bot:
        raise ApiError(400, 50007, "Cannot send messages to this user")
    return world.dm(user).json()


async def _post(gateway: Gateway, channel: Channel, body: Json, files: Files) -> Json:
    world, nonce = gateway.world, body.get("nonce")
    require(
        channel.app_permissions, Permission.SEND_IN_THREADS if channel.is_thread else Permission.SEND_MESSAGES
    )
    for person in channel.people:
        if person.id in world.closed_dms:
            raise ApiError(403, 50007, "Cannot send messages to this user")
        if not world.met_in[person.id] & {0, *world.guild_ids}:
            raise ApiError(403, 50278, "Cannot send messages to this user due to having no mutual guilds")
    check_form([f"nonce is over {_NONCE_LENGTH}"] if len(str(nonce)) > _NONCE_LENGTH else [])
    message = _sent_before(world, str(nonce)) if nonce is not None else None
    if not (message and body.get("enforce_nonce")):
        message = world.create(channel, None, body, files)
        if nonce is not None:
            world.nonces.setdefault(str(nonce), (time.monotonic(), message))
        await threads.reopen(gateway, message)
    # Only this answer has the nonce: Discord does not keep it with the message.
    return world.message_json(message) | ({} if nonce is None else {"nonce": nonce})


def _sent_before(world: World, nonce: str) -> Message | None:
    """As documented, a nonce is compared with all of the bot's recent messages, in any channel."""
    oldest = time.monotonic() - world.tuning.nonce_seconds
    while world.nonces and next(iter(world.nonces.values()))[0] <= oldest:
        world.nonces.popitem(last=False)
    return world.nonces[nonce][1] if nonce in world.nonces else None


def _history(world: World, channel: Channel, query: Mapping[str, str]) -> list[Json]:
    limit = int(query.get("limit", 50))
    check_form([] if 1 <= limit <= 100 else ["limit must be 1-100"])
    check_form(["before and after exclude each other"] if "before" in query and "after" in query else [])
    if not channel.app_permissions & Permission.READ_HISTORY:
        return []
    after, before = int(query.get("after", 0)), int(query.get("before", 1 << 64))
    found = [it for it in world.messages.values() if it.channel.id == channel.id and not it.ephemeral]
    found = sorted((it for it in found if after < it.id < before), key=lambda it: it.id)
    return [world.fetched_json(it) for it in reversed(found[:limit] if "after" in query else found[-limit:])]


def _public_message(world: World, channel: Channel, message_id: str) -> Message | None:
    message = world.messages.get(int(message_id))
    return message if message and message.channel == channel and not message.ephemeral else None
