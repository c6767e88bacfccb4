"""A stand-in, and plain HTTP and websocket clients that take the place of a bot."""

import asyncio
import json

import aiohttp
import pytest

from tests.wire import Discord, User
from tests.wire.recording import NOT_A_BOT

ANN, BOB = User("ann"), User("bob")
HELLO = {"content": "hello"}
PLAY = {"type": 1, "name": "play", "description": "Play"}


@pytest.fixture
async def discord():
    async with Discord() as discord:
        yield discord


@pytest.fixture
async def http(discord):
    async with aiohttp.ClientSession(f"{discord.url}/api/v10/", headers={NOT_A_BOT: "1"}) as session:
        yield session


@pytest.fixture
def call(http):
    """Makes a request as a bot would, and gives the error code or else the answer."""

    async def call(method, path, body=None, *, file=None):
        content = {"json": body}
        if file:
            form = aiohttp.FormData({"payload_json": json.dumps(body)}, quote_fields=False)
            form.add_field("files[0]", file, filename="board.png")
            content = {"data": form}
        async with http.request(method, path, **content) as response:
            answer = await response.json(content_type=None)
            return answer if response.ok else answer["code"]

    return call


class Peer:
    """A bot's end of the gateway."""

    def __init__(self, discord, http, call):
        self._discord, self._http, self._call = discord, http, call

    async def open(self):
        self.socket = await self._http.ws_connect(f"{self._discord.url}/gateway")

    async def connect(self):
        """Start a session, and return the servers that it is told of."""
        await self.open()
        assert (await self.next())["op"] == 10
        await self.send(2, {"intents": 1})
        self.ready = (await self.next())["d"]
        return [(await self.next())["d"] for _ in self.ready["guilds"]]

    async def send(self, op, data=None):
        await self.socket.send_json({"op": op, "d": data})

    async def next(self, seconds=10):
        return await asyncio.wait_for(self.socket.receive_json(), seconds)

    async def events(self):
        """The names of the events so far."""
        await self.send(1)
        names = []
        while (packet := await self.next())["op"] != 11:
            names.append(packet["t"])
        return names

    async def register(self, *commands):
        return await self._call("PUT", f"applications/{self._discord.me.id}/commands", commands)

    async def answer(self, reply, data=HELLO, kind=4):
        path = f"interactions/{reply.id}/{reply.event['token']}/callback"
        return await self._call("POST", path, {"type": kind, "data": data})

    async def follow_up(self, reply, data=HELLO):
        return await self._call("POST", f"webhooks/{self._discord.me.id}/{reply.event['token']}", data)

    async def serve(self, action, data=HELLO):
        """Answer the interaction that a person's `action` waits on."""
        acting = asyncio.create_task(action)
        while (packet := await self.next())["t"] != "INTERACTION_CREATE":
            pass
        path = f"interactions/{packet['d']['id']}/{packet['d']['token']}/callback"
        await self._call("POST", path, {"type": 4, "data": data})
        return await acting


@pytest.fixture
async def peer(discord, http, call):
    """Connected, with the command /play."""
    peer = Peer(discord, http, call)
    await peer.connect()
    await peer.register(PLAY)
    return peer
