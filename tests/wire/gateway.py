"""The gateway: one session a shard, which outlives its socket so that the bot can resume."""

import json
import zlib
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from aiohttp import WSMsgType, web

from tests.wire.limits import Json
from tests.wire.model import Channel, snowflake
from tests.wire.world import World

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID_SESSION, HELLO, HEARTBEAT_ACK = (
    0,
    1,
    2,
    6,
    7,
    9,
    10,
    11,
)
_AUTHENTICATION_FAILED = 4004
_GUILDS_INTENT = 1


class Link:
    """One websocket."""

    def __init__(self, request: web.Request) -> None:
        self.socket = web.WebSocketResponse(compress=False)
        self.transport = request.transport
        self._deflate = zlib.compressobj() if request.query.get("compress") == "zlib-stream" else None

    async def send(
        self, op: int, data: Any = None, event: str | None = None, sequence: int | None = None
    ) -> None:
        text = json.dumps({"op": op, "d": data, "t": event, "s": sequence})
        if self._deflate:
            await self.socket.send_bytes(
                self._deflate.compress(text.encode()) + self._deflate.flush(zlib.Z_SYNC_FLUSH)
            )
        else:  # discord.py accepts plain text even when it asked for zstd-stream
            await self.socket.send_str(text)


@dataclass
class Session:
    link: Link | None  # None from an ordered interruption until the bot is back
    shard: int
    shard_count: int
    id: str = field(default_factory=lambda: str(snowflake()))
    sequence: int = 0
    backlog: deque[tuple[Json, str, int]] = field(default_factory=lambda: deque(maxlen=1000))

    def serves(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.shard_count == self.shard

    async def dispatch(self, event: str, data: Json) -> None:
        self.sequence += 1
        self.backlog.append((data, event, self.sequence))
        if self.link:
            await self.link.send(DISPATCH, data, event, self.sequence)


class Gateway:
    def __init__(self, world: World) -> None:
        self.world = world
        self.sessions: dict[int, Session] = {}  # by shard
        self.identify: Json = {}
        self.resumes = 0
        self.token_rejected = False

    @property
    def url(self) -> str:
        return self.world.url.replace("http", "ws") + "/gateway"

    @property
    def connected(self) -> bool:
        sessions = [self._session(guild_id) for guild_id in (0, *self.world.guild_ids)]
        return all(session and session.link for session in sessions)

    async def dispatch(self, event: str, data: Json) -> None:
        session = self._session(_guild_of(event, data))
        assert session, "no bot is connected"
        await session.dispatch(event, data)

    async def announce(self, event: str, data: Json) -> None:
        """Dispatch a change that also happens while no bot listens."""
        if self._session(_guild_of(event, data)):
            with suppress(ConnectionError):
                await self.dispatch(event, data)

    async def set_archived(self, thread: Channel, archived: bool, locked: bool = False) -> None:
        thread.archived, thread.locked = archived, locked
        await self.announce("THREAD_UPDATE", thread.json())

    def detach(self) -> list[Link]:
        """Hold events back until the bot resumes, and hand over the sockets to be broken."""
        links = [session.link for session in self.sessions.values() if session.link]
        for session in self.sessions.values():
            session.link = None
        return links

    async def handle(self, request: web.Request) -> web.WebSocketResponse:
        link = Link(request)
        await link.socket.prepare(request)
        with suppress(ConnectionError):  # tests kill the bot at any moment
            await link.send(HELLO, {"heartbeat_interval": 41250})
            async for frame in link.socket:
                packet: Json = frame.json() if frame.type is WSMsgType.TEXT else {"op": None}
                if packet["op"] == HEARTBEAT:
                    await link.send(HEARTBEAT_ACK)
                elif packet["op"] in (IDENTIFY, RESUME) and self.token_rejected:
                    await link.socket.close(code=_AUTHENTICATION_FAILED)
                elif packet["op"] == IDENTIFY:
                    await self._identify(link, packet["d"])
                elif packet["op"] == RESUME:
                    await self._resume(link, packet["d"])
        return link.socket

    def _session(self, guild_id: int) -> Session | None:
        return next((session for session in self.sessions.values() if session.serves(guild_id)), None)

    async def _identify(self, link: Link, data: Json) -> None:
        self.identify, shard, me = data, data.get("shard", [0, 1]), self.world.me
        session = Session(link, *shard)
        guild_ids = [guild_id for guild_id in self.world.guild_ids if session.serves(guild_id)]
        ready = {
            "v": 10,
            "user": me.json(),
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in guild_ids],
            "session_id": session.id,
            "shard": shard,
            "resume_gateway_url": self.url,
            "application": {"id": str(me.id), "flags": 0},
        }
        await session.dispatch("READY", ready)
        if data["intents"] & _GUILDS_INTENT:
            for guild_id in guild_ids:
                await session.dispatch("GUILD_CREATE", self.world.guild_json(guild_id))
        self.sessions[session.shard] = session

    async def _resume(self, link: Link, data: Json) -> None:
        session = next(
            (session for session in self.sessions.values() if session.id == data["session_id"]), None
        )
        if not session:
            await link.send(INVALID_SESSION, False)
            return
        seen = data["seq"]
        while missed := [entry for entry in session.backlog if entry[2] > seen]:  # more may come meanwhile
            for payload, event, seen in missed:
                await link.send(DISPATCH, payload, event, seen)
        session.link = link
        self.resumes += 1
        await session.dispatch("RESUMED", {})


def _guild_of(event: str, data: Json) -> int:
    return int(data["id"] if event in ("GUILD_CREATE", "GUILD_DELETE") else data.get("guild_id", 0))
