"""The routes under /channels, where the bot's permissions count."""

from tests.wire.faults import ApiError, check_form
from tests.wire.gateway import Gateway
from tests.wire.limits import Json
from tests.wire.model import PRIVATE_THREAD, PUBLIC_THREAD, TEXT, Channel, Message, snowflake
from tests.wire.permissions import Permission, require
from tests.wire.world import Files, World

NO_ROUTE = (404, 0, "the stand-in does not implement this route")


async def route(gateway: Gateway, method: str, path: list[str], body: Json, files: Files) -> Json | None:
    world = gateway.world
    channel = world.channel(path[0])
    require(channel.app_permissions, Permission.ATTACH_FILES if files else 0)
    match method, path[1:]:
        case "GET", []:
            return channel.json()
        case "PATCH", [] if channel.is_thread:
            channel.name = body.get("name", channel.name)
            await gateway.set_archived(
                channel, body.get("archived", channel.archived), body.get("locked", channel.locked)
            )
            return channel.json()
        case "DELETE", [] if channel.is_thread:
            require(channel.app_permissions, Permission.MANAGE_THREADS)  # even for a thread of its own
            world.remove_channel(channel)
            await gateway.announce("THREAD_DELETE", channel.json())
            return channel.json()
        case "POST", ["typing"]:
            return None
        case "PUT", ["thread-members", user_id]:
            channel.members.add(world.me.id if user_id == "@me" else int(user_id))
            return None
        case "POST", ["threads"]:
            return await _start_thread(gateway, channel, body.get("type", PRIVATE_THREAD), snowflake(), body)
        case "POST", ["messages", message_id, "threads"]:
            starter = world.existing(_public_message(world, channel, message_id))
            return await _start_thread(gateway, channel, PUBLIC_THREAD, starter.id, body)
        case "POST", ["messages"]:
            require(
                channel.app_permissions,
                Permission.SEND_IN_THREADS if channel.is_thread else Permission.SEND_MESSAGES,
            )
            message = world.create(channel, None, body, files)
            await reopen(gateway, message)
            return world.message_json(message)
        case "GET" | "PATCH" | "DELETE", ["messages", message_id]:
            return world.use(method, _public_message(world, channel, message_id), body, files)
    raise ApiError(*NO_ROUTE)


async def reopen(gateway: Gateway, message: Message) -> None:
    """A new message that everyone sees takes its thread out of the archive."""
    if message.channel.archived and not message.ephemeral:
        await gateway.set_archived(message.channel, False)


def _public_message(world: World, channel: Channel, message_id: str) -> Message | None:
    message = world.messages.get(int(message_id))
    return message if message and message.channel == channel and not message.ephemeral else None


async def _start_thread(gateway: Gateway, parent: Channel, kind: int, thread_id: int, body: Json) -> Json:
    if parent.type != TEXT:
        raise ApiError(400, 50024, "Cannot execute action on this channel type")
    require(
        parent.app_permissions,
        Permission.CREATE_PUBLIC_THREADS if kind == PUBLIC_THREAD else Permission.CREATE_PRIVATE_THREADS,
    )
    if thread_id in gateway.world.channels:
        raise ApiError(400, 160004, "A thread has already been created for this message")
    check_form([] if 1 <= len(body["name"]) <= 100 else ["a thread's name needs 1-100 characters"])
    thread = Channel(kind, parent.app_permissions, parent.id, thread_id, parent.guild_id, body["name"])
    gateway.world.channels[thread.id] = thread
    await gateway.announce("THREAD_CREATE", thread.json() | {"newly_created": True})
    return thread.json()
