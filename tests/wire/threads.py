"""What the bot may do to threads."""

from tests.wire.faults import TOO_MANY_ANNOUNCEMENT_THREADS, TOO_MANY_THREADS, ApiError, check_form
from tests.wire.gateway import Gateway
from tests.wire.limits import Json
from tests.wire.model import (
    ANNOUNCEMENT,
    ANNOUNCEMENT_THREAD,
    FORUM,
    PRIVATE_THREAD,
    PUBLIC_THREAD,
    TEXT,
    Channel,
    Message,
)
from tests.wire.permissions import Permission, require
from tests.wire.world import ARCHIVED, LOCKED, World

_ARCHIVE_MINUTES = (60, 1440, 4320, 10080)
_THREAD_TYPES = {TEXT: (PUBLIC_THREAD, PRIVATE_THREAD), ANNOUNCEMENT: (ANNOUNCEMENT_THREAD,)}


async def start(gateway: Gateway, parent: Channel, kind: int, thread_id: int, body: Json) -> Json:
    world = gateway.world
    if parent.type == FORUM:
        check_form([] if body.get("message") else ["a forum's post needs a message"])
        kind, needed = PUBLIC_THREAD, Permission.SEND_MESSAGES
    elif parent.type in _THREAD_TYPES:
        kind = parent.public_thread_type if thread_id in world.messages else kind
        check_form([] if kind in _THREAD_TYPES[parent.type] else [f"no thread of type {kind} here"])
        is_private = kind == PRIVATE_THREAD
        needed = Permission.CREATE_PRIVATE_THREADS if is_private else Permission.CREATE_PUBLIC_THREADS
    else:
        raise ApiError(400, 50024, "Cannot execute action on this channel type")
    require(parent.app_permissions, needed)
    if thread_id in world.channels:
        raise ApiError(400, 160004, "A thread has already been created for this message")
    thread = parent.thread(kind, thread_id)
    thread.name, thread.owner_id = body["name"], world.me.id
    thread.archive_minutes = body.get("auto_archive_duration") or 1440
    _check_fields(thread.name, thread.archive_minutes)
    _require_room(world, thread)
    world.channels[thread.id] = thread
    await gateway.announce_channel("THREAD_CREATE", thread, newly_created=True)
    if parent.type == FORUM:
        world.create(thread, None, body["message"], {})
    return thread.json()


async def modify(gateway: Gateway, thread: Channel, body: Json) -> Json:
    archived, locked = body.get("archived", thread.archived), body.get("locked", thread.locked)
    if thread.archived and archived:
        raise ApiError(*ARCHIVED)
    if thread.bars_bot:
        raise ApiError(*LOCKED)
    name, minutes = body.get("name", thread.name), body.get("auto_archive_duration", thread.archive_minutes)
    needs_owner = archived or (name, minutes) != (thread.name, thread.archive_minutes)
    if locked != thread.locked or (needs_owner and thread.owner_id != gateway.world.me.id):
        require(thread.app_permissions, Permission.MANAGE_THREADS)
    _check_fields(name, minutes)
    if thread.archived:
        require(thread.app_permissions, Permission.SEND_IN_THREADS)
        _require_room(gateway.world, thread)
    thread.name, thread.archive_minutes, thread.quiet_seconds = name, minutes, 0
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
    if message.ephemeral:
        return
    message.channel.quiet_seconds = 0
    if message.channel.archived:
        await gateway.set_archived(message.channel, False, message.channel.locked)


def _check_fields(name: str, archive_minutes: int) -> None:
    check_form([] if 1 <= len(name) <= 100 else ["a thread's name needs 1-100 characters"])
    check_form([] if archive_minutes in _ARCHIVE_MINUTES else [f"no archive time of {archive_minutes}"])


def _require_room(world: World, thread: Channel) -> None:
    if len(world.active_threads(thread.guild_id)) >= world.tuning.active_threads:
        full = TOO_MANY_ANNOUNCEMENT_THREADS if thread.type == ANNOUNCEMENT_THREAD else TOO_MANY_THREADS
        raise ApiError(*full.args)
