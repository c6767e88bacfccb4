"""The things that exist on Discord, and their JSON."""

import asyncio
import itertools
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from tests.wire import limits
from tests.wire.limits import Json
from tests.wire.permissions import MEMBER_PERMISSIONS

EPHEMERAL, LOADING = 1 << 6, 1 << 7
TEXT, DM, PUBLIC_THREAD, PRIVATE_THREAD = 0, 1, 11, 12
GUILD_ID = 720720 * 400_000 << 22  # on shard 0 for any shard count up to 16
STAMP = "2026-01-01T00:00:00+00:00"
_serial = itertools.count()


def snowflake() -> int:
    return (int(time.time() * 1000) - 1420070400000) << 22 | next(_serial) % (1 << 22)


@dataclass(frozen=True)
class User:
    name: str
    locale: str = "en-US"
    permissions: int = MEMBER_PERMISSIONS
    bot: bool = False
    id: int = field(default_factory=snowflake)

    def json(self) -> Json:
        return {
            "id": str(self.id),
            "username": self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.bot,
        }

    def member(self) -> Json:
        return {
            "user": self.json(),
            "roles": [],
            "joined_at": STAMP,
            "flags": 0,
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
    members: set[int] = field(default_factory=set, compare=False)  # whom the bot added to this thread

    @property
    def is_thread(self) -> bool:
        return self.type in (PUBLIC_THREAD, PRIVATE_THREAD)

    def json(self) -> Json:
        data = {"id": str(self.id), "type": self.type}
        if self.type == DM:
            return data
        data |= {"guild_id": str(self.guild_id), "name": self.name, "position": 0}
        if self.is_thread:
            state = {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 60,
                "archive_timestamp": STAMP,
            }
            return data | {
                "parent_id": str(self.parent_id),
                "owner_id": "1",
                "message_count": 0,
                "member_count": 1,
                "thread_metadata": state,
            }
        if self.app_permissions != MEMBER_PERMISSIONS:  # so that the bot's cache reaches the same permissions
            allow, deny = (
                self.app_permissions & ~MEMBER_PERMISSIONS,
                MEMBER_PERMISSIONS & ~self.app_permissions,
            )
            data["permission_overwrites"] = [
                {"id": str(self.guild_id), "type": 0, "allow": str(allow), "deny": str(deny)}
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

    @property
    def ephemeral(self) -> bool:
        return self.viewer is not None

    @property
    def custom_ids(self) -> list[str]:
        return [item["custom_id"] for item in limits.walk(self.components) if "custom_id" in item]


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

    @property
    def message(self) -> Message:
        return self.messages[0]

    async def until(self, condition: Callable[[], object], seconds: float = 10) -> None:
        async with asyncio.timeout(seconds):
            while not condition():
                self.changed.clear()
                await self.changed.wait()
