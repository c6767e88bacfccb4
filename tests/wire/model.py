"""The things that exist on Discord, and their JSON."""

import asyncio
import itertools
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from tests.wire import limits
from tests.wire.limits import Json
from tests.wire.permissions import MEMBER_PERMISSIONS, Permission

EPHEMERAL, LOADING = 1 << 6, 1 << 7
TEXT, DM, GROUP_DM, ANNOUNCEMENT, FORUM = 0, 1, 3, 5, 15
ANNOUNCEMENT_THREAD, PUBLIC_THREAD, PRIVATE_THREAD = 10, 11, 12
GUILD_ID = 720720 * 400_000 << 22  # on shard 0 for any shard count up to 16
STAMP = "2026-01-01T00:00:00+00:00"
SOMEONE = 1  # the id of whoever owns the servers, and the threads that the bot did not make
_EPOCH_MS = 1420070400000
_serial = itertools.count()


def snowflake(at: float | None = None) -> int:
    return (int((time.time() if at is None else at) * 1000) - _EPOCH_MS) << 22 | next(_serial) % (1 << 22)


def created_at(some_id: int) -> float:
    return ((some_id >> 22) + _EPOCH_MS) / 1000


def stamp(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat(timespec="microseconds")


@dataclass(frozen=True)
class User:
    name: str
    locale: str = "en-US"
    permissions: int = MEMBER_PERMISSIONS
    bot: bool = False
    id: int = field(default_factory=snowflake)
    global_name: str | None = None
    nick: str | None = None  # in every server, but see `Discord.set_nick`

    def json(self) -> Json:
        return {
            "id": str(self.id),
            "username": self.name,
            "global_name": self.global_name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.bot,
        }

    def member(self) -> Json:
        return {
            "user": self.json(),
            "nick": self.nick,
            "roles": [],
            "joined_at": STAMP,
            "flags": 0,
            "permissions": str(self.permissions),
        }


@dataclass(frozen=True)
class Role:
    """A server's @everyone has the server's id."""

    name: str
    mentionable: bool = False
    permissions: int = 0
    id: int = field(default_factory=snowflake)

    def json(self) -> Json:
        return {
            "id": str(self.id),
            "name": self.name,
            "mentionable": self.mentionable,
            "permissions": str(self.permissions),
        }


@dataclass(unsafe_hash=True)
class Channel:
    """Change one through `Discord`, which also tells the bot."""

    type: int
    app_permissions: int = field(default=MEMBER_PERMISSIONS, compare=False)
    parent_id: int = 0
    id: int = field(default_factory=snowflake)
    guild_id: int = GUILD_ID  # 0 in a DM
    name: str = field(default="table", compare=False)
    archived: bool = field(default=False, compare=False)
    locked: bool = field(default=False, compare=False)
    members: set[int] = field(default_factory=set, compare=False)  # who was added to this thread
    owner_id: int = field(default=SOMEONE, compare=False)
    overwrites: dict[int, tuple[int, int]] = field(default_factory=dict, compare=False)  # allow and deny
    people: tuple[User, ...] = field(default=(), compare=False)  # of a DM; none stands for anybody
    among_people: bool = field(default=False, compare=False)  # a DM that the bot is not in
    archive_minutes: int = field(default=60, compare=False)  # of quiet, after which a thread is archived
    quiet_seconds: float = field(default=0, compare=False)  # see `Discord.idle`

    @property
    def is_thread(self) -> bool:
        return self.type in (ANNOUNCEMENT_THREAD, PUBLIC_THREAD, PRIVATE_THREAD)

    @property
    def public_thread_type(self) -> int:
        return ANNOUNCEMENT_THREAD if self.type == ANNOUNCEMENT else PUBLIC_THREAD

    @property
    def bars_bot(self) -> bool:
        return self.locked and not self.app_permissions & Permission.MANAGE_THREADS

    def thread(self, kind: int, thread_id: int) -> "Channel":
        return Channel(
            kind, self.app_permissions, self.id, thread_id, self.guild_id, overwrites=self.overwrites
        )

    def has_member(self, user_id: int) -> bool:
        return user_id == self.owner_id or user_id in self.members

    def permissions_of(self, user: User) -> int:
        held = user.permissions
        for target in (self.guild_id, user.id):  # @everyone's overwrite, and then the person's
            allow, deny = self.overwrites.get(target, (0, 0))
            held = held & ~deny | allow
        return held if held & Permission.VIEW_CHANNEL else 0

    def member_json(self, user_id: int) -> Json:
        return {"id": str(self.id), "user_id": str(user_id), "join_timestamp": STAMP, "flags": 0}

    def json(self, seen_by: User | None = None) -> Json:
        data = {"id": str(self.id), "type": self.type}
        if self.type == GROUP_DM:
            return data | {"name": self.name, "icon": None, "owner_id": str(self.people[0].id)}
        if self.type == DM:
            others = [it.json() for it in self.people if not (self.among_people and it == seen_by)]
            return data | ({"recipients": others} if others else {})
        data |= {"guild_id": str(self.guild_id), "name": self.name, "position": 0}
        if self.is_thread:
            state = {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": self.archive_minutes,
                "archive_timestamp": STAMP,
                "create_timestamp": stamp(created_at(self.id)),
            }
            return data | {
                "parent_id": str(self.parent_id),
                "owner_id": str(self.owner_id),
                "message_count": 0,
                "member_count": 1,
                "thread_metadata": state,
            }
        if self.overwrites and not seen_by:  # an interaction's channel is partial
            data["permission_overwrites"] = [
                {"id": str(it), "type": int(it != self.guild_id), "allow": str(allow), "deny": str(deny)}
                for it, (allow, deny) in self.overwrites.items()
            ]
        return data


@dataclass(frozen=True)
class Upload:
    filename: str
    data: bytes = field(repr=False)
    description: str | None = None
    id: int = field(default_factory=snowflake)


@dataclass
class Message:
    channel: Channel
    viewer: User | None = None  # set on ephemeral messages only
    content: str = ""
    embeds: list[Json] = field(default_factory=list)
    components: list[Json] = field(default_factory=list)
    files: list[Upload] = field(default_factory=list)
    allowed_mentions: Json | None = None
    flags: int = 0
    id: int = field(default_factory=snowflake)
    author: User | None = None  # None for the bot
    pinged: frozenset[int] = frozenset()  # whom it called when it was created; an edit calls nobody
    pinged_roles: frozenset[int] = frozenset()
    pinged_everyone: bool = False
    edited_at: float | None = None
    owners: Json = field(default_factory=dict)  # those of the interaction that it answers
    unseen: str = ""  # characters with no width that end its content

    @property
    def ephemeral(self) -> bool:
        return self.viewer is not None

    @property
    def custom_ids(self) -> list[str]:
        return [item["custom_id"] for item in limits.walk(self.components) if "custom_id" in item]


class Written(NamedTuple):
    """One change to one of the bot's public messages, as it stood just then."""

    action: Literal["create", "edit", "delete"]
    at: float  # on the host's clock, as time.time()
    channel_id: int
    message_id: int
    content: str
    components: list[Json]
    pinged: frozenset[int]


@dataclass
class Reply:
    """One interaction and what the bot has done with it so far."""

    user: User
    channel: Channel
    source: Message | None  # the message whose component was used
    callback: int | None = None  # 4 message, 5 and 6 deferred, 7 update, 8 choices, 9 modal
    ack_seconds: float = 0.0
    data: Json = field(default_factory=dict)  # the callback's own payload: choices, a modal...
    original: Message | None = None
    messages: list[Message] = field(default_factory=list)  # everything written through this token, in order
    id: int = field(default_factory=snowflake)
    sent_at: float = field(default_factory=time.perf_counter)
    event: Json = field(default_factory=dict, repr=False)  # as the gateway sent it
    changed: asyncio.Event = field(default_factory=asyncio.Event, repr=False)
    owners: Json = field(default_factory=dict)  # who installed the app: "0" a server, "1" a person
    follow_ups: int = 0

    @property
    def user_installed_only(self) -> bool:
        return "0" not in self.owners

    @property
    def message(self) -> Message:
        return self.messages[0]

    async def until(self, condition: Callable[[], object], seconds: float = 10) -> None:
        async with asyncio.timeout(seconds):
            while not condition():
                self.changed.clear()
                await self.changed.wait()
