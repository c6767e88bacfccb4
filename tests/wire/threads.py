"""What the bot may do to threads."""

from tests.wire.faults import TOO_MANY_THREADS, ApiError, check_form
from tests.wire.gateway import Gateway
from tests.wire.limits import Json
from tests.wire.model import PUBLIC_THREAD, TEXT, Channel, Message
from tests.wire.permissions import Permission, require
from tests.wire.world import ARCHIVED, LOCKED, World


async def start(gateway: Gateway, parent: Channel, kind: int, thread_id: int, body: Json) -> Json:
    world = gateway.world
    if parent.type != TEXT:
        raise ApiError(400, 50024, "Cannot execute action on this channel type")
    require(
        parent.app_permissions,
        Permission.CREATE_PUBLIC_THREADS if kind == PUBLIC_THREAD else Permission.CREATE_PRIVATE_THREADS,
    )
    if thread_id in world.channels:
        raise ApiError(400, 160004, "A thread has already been created for this message")
    _check_name(body["name"])
    if len(world.active_threads(parent.guild_id)) >= world.tuning.active_threads:
        raise ApiError(*TOO_MANY_THREADS.args)
    thread = parent.thread(kind, thread_id)
    thread.name, thread.owner_id = body["name"], world.me.id
    world.channels[thread.id] = thread
    await gateway.announce_channel("THREAD_CREATE", thread, newly_created=True)
    return thread.json()


async def modify(gateway: Gateway, thread: Channel, body: Json) -> Json:
    archived, locked = body.get("archived", thread.archived), body.get("locked", thread.locked)
    if thread.archived and archived:
        raise ApiError(*ARCHIVED)
    if thread.bars_bot:
        raise ApiError(*LOCKED)
    name = body.get("name", thread.name)
    needs_owner = archived or name != thread.name
    if locked != thread.locked or (needs_owner and thread.owner_id != gateway.world.me.id):
        require(thread.app_permissions, Permission.MANAGE_THREADS)
    _check_name(name)
    thread.name = name
    await gateway.set_archived(thread, archived, locked)
    return thread.json()


def add_member(world: World, thread: Channel, user_id: str) -> None:
    if not thread.is_thread:
        raise ApiError(400, 50024, "Cannot execute action on this channel type")
    if thread.archived:
        raise ApiError(*ARCHIVED)
    member_id = world.me.id if user_id == "@me" else int(user_id)
    if member_id != world.me.id:
        require(thread.app_permissions, Permission.SEND_IN_THREADS)
        if not world.may_view(member_id, thread):
            raise ApiError(403, 50001, "Missing Access")
    thread.members.add(member_id)


def active(world: World, guild_id: int) -> Json:
    threads = sorted(filter(world.reaches, world.active_threads(guild_id)), key=lambda it: -it.id)
    joined = [it.member_json(world.me.id) for it in threads if it.has_member(world.me.id)]
    return {"threads": [it.json() for it in threads], "members": joined, "has_more": False}


async def reopen(gateway: Gateway, message: Message) -> None:
    """A new message that everyone sees takes its thread out of the archive."""
    if message.channel.archived and not message.ephemeral:
        await gateway.set_archived(message.channel, False, message.channel.locked)


def _check_name(name: str) -> None:
    check_form([] if 1 <= len(name) <= 100 else ["a thread's name needs 1-100 characters"])
