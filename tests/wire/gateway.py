"""The gateway: one session a shard, which outlives its socket so that the bot can resume."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.wire.limits import Json
from tests.wire.link import Link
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
_AUTHENTICATION_FAILED, _RATE_LIMITED = 4004, 4008
_GUILDS_INTENT = 1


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
            with suppress(ConnectionError):  # the bot has hung up, and may resume
                await self.link.send(DISPATCH, data, event, self.sequence)


class Gateway:
    def __init__(self, world: World) -> None:
        self.world = world
        self.sessions: dict[int, Session] = {}  # by shard
        self.identify: Json = {}
        self.resumes = 0
        self.token_rejected = False
        self.links: set[Link] = set()
        self.silences_new_links = False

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
            await self.dispatch(event, data)

    async def announce_channel(self, event: str, channel: Channel, **extra: object) -> None:
        """The bot hears of every channel of its servers, but only of the threads that it can enter."""
        if self.world.reaches(channel) if channel.is_thread else self.world.has_bot(channel):
            await self.announce(event, channel.json() | extra)

    async def set_archived(self, thread: Channel, archived: bool, locked: bool = False) -> None:
        thread.archived, thread.locked = archived, locked
        await self.announce_channel("THREAD_UPDATE", thread)

    def detach(self) -> list[Link]:
        """Hold events back until the bot resumes, and hand over the sockets to be broken."""
        links = [session.link for session in self.sessions.values() if session.link]
        for session in self.sessions.values():
            session.link = None
        return links

    async def handle(self, request: web.Request) -> web.WebSocketResponse:
        link = Link(request, self.world)
        await link.socket.prepare(request)
        self.links.add(link)
        if self.silences_new_links:
            link.silence()
        try:
            with suppress(ConnectionError):  # tests kill the bot at any moment
                await link.send(
                    HELLO, {"heartbeat_interval": int(self.world.tuning.heartbeat_seconds * 1000)}
                )
                async for frame in link.socket:
                    await self._hear(link, frame.json() if frame.type is WSMsgType.TEXT else {"op": None})
        finally:
            self.links.remove(link)
            link.end()
        return link.socket

    async def _hear(self, link: Link, packet: Json) -> None:
        if link.hears_too_much():
            await link.socket.close(code=_RATE_LIMITED)
        elif packet["op"] == HEARTBEAT:
            await link.send(HEARTBEAT_ACK)
        elif packet["op"] in (IDENTIFY, RESUME) and self.token_rejected:
            await link.socket.close(code=_AUTHENTICATION_FAILED)
        elif packet["op"] == IDENTIFY:
            await self._identify(link, packet["d"])
        elif packet["op"] == RESUME:
            await self._resume(link, packet["d"])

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
        if not session or session.backlog[0][2] > data["seq"] + 1:  # or it missed more than is kept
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
