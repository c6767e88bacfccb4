"""The stand-in as a test sees it: start a bot, act as people do, and make things go wrong."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, Literal, Self

from aiohttp import web

from tests.wire import client
from tests.wire.answers import ACK_SECONDS, DEFERRED_MESSAGE, DEFERRED_UPDATE
from tests.wire.faults import ClientRefused
from tests.wire.gateway import INVALID_SESSION, RECONNECT, Gateway
from tests.wire.limits import Json
from tests.wire.model import DM, GUILD_ID, PRIVATE_THREAD, PUBLIC_THREAD, TEXT, Channel, Message, Reply, User
from tests.wire.permissions import MEMBER_PERMISSIONS
from tests.wire.rest import Rest
from tests.wire.world import World

_KINDS = {"text": TEXT, "dm": DM, "thread": PUBLIC_THREAD, "private-thread": PRIVATE_THREAD}


class Discord:
    """With `keep`, only that many of the latest replies, messages, files and requests are remembered."""

    def __init__(self, *, keep: int | None = None, shards: int = 1) -> None:
        self._world = World(keep)
        self._gateway = Gateway(self._world)
        self._rest = Rest(self._gateway, shards)
        self.me = self._world.me
        self.commands = self._world.commands  # by scope: "global" or a guild id
        self.channels = self._world.channels  # by id, with the threads that the bot made
        self.messages = self._world.messages
        self.requests = self._rest.requests
        self.rejected = self._rest.rejected  # every request answered with an error; normally empty
        self.faults = self._rest.faults  # append a Fault; clear() ends those that last FOREVER
        self.client_checks = True  # False lets option values through that the client would refuse
        self.deliveries = 1  # how many times in a row each interaction is sent

    @property
    def url(self) -> str:
        return self._world.url

    @property
    def identify(self) -> Json:
        return self._gateway.identify

    @property
    def resumes(self) -> int:
        return self._gateway.resumes

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=25 * 1024 * 1024)
        app.router.add_get("/gateway", self._gateway.handle)
        app.router.add_get("/cdn/{id}/{name}", self._rest.cdn)
        app.router.add_route("*", "/api/v10/{path:.*}", self._rest.handle)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self._world.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *exc: object) -> None:
        await self._runner.cleanup()

    @asynccontextmanager
    async def bot(
        self,
        *argv: str,
        env: Mapping[str, str] | None = None,
        python: str = sys.executable,
        wait: bool = True,
        **popen: Any,
    ) -> AsyncIterator[asyncio.subprocess.Process]:
        """Run the bot until the block ends, then SIGTERM it. Enter again for a restart: messages persist.

        `wait=False` is for a process that should fail to start; it leaves a running bot's connection alone.
        """
        if wait:
            self._gateway.sessions.clear()
        launch, env = Path(__file__).with_name("launch.py"), {**os.environ, **(env or {})}
        process = await asyncio.create_subprocess_exec(python, launch, self.url, *argv, env=env, **popen)
        try:
            async with asyncio.timeout(30):
                while wait and not (self._gateway.connected and any(self.commands.values())):
                    if process.returncode is not None:
                        raise RuntimeError(
                            f"the bot exited with {process.returncode}; rejected: {self.rejected}"
                        )
                    await asyncio.sleep(0.01)
            yield process
        finally:
            await _stop(process)

    async def until(self, condition: Callable[[], object], seconds: float = 10) -> None:
        """Wait for something that no single reply shows, such as a message the bot sends by itself."""
        async with asyncio.timeout(seconds):
            while not condition():
                await asyncio.sleep(0.01)

    # What people do. Each interaction raises TimeoutError if the bot does not acknowledge within 3 s.

    async def channel(
        self,
        kind: Literal["text", "thread", "private-thread", "dm"] = "text",
        app_permissions: int = MEMBER_PERMISSIONS,
        *,
        guild_id: int = GUILD_ID,
        parent: Channel | None = None,
    ) -> Channel:
        """A new `guild_id` adds the bot to that server. A thread has the permissions of its `parent`."""
        if kind == "dm":
            channel = Channel(DM, app_permissions, guild_id=0)
        elif kind == "text":
            channel = Channel(TEXT, app_permissions, guild_id=guild_id)
            if guild_id not in self._world.guild_ids:
                self._world.guild_ids.add(guild_id)
                joined = self._world.guild_json(guild_id)
                del joined["unavailable"]  # its absence tells an invitation from the end of an outage
                await self._gateway.announce("GUILD_CREATE", joined)
        else:
            parent = parent or await self.channel("text", app_permissions, guild_id=guild_id)
            channel = Channel(_KINDS[kind], parent.app_permissions, parent.id, guild_id=parent.guild_id)
        self.channels[channel.id] = channel
        if kind != "dm":
            await self._gateway.announce(
                "THREAD_CREATE" if channel.is_thread else "CHANNEL_CREATE", channel.json()
            )
        return channel

    async def slash(self, user: User, channel: Channel, command: str, /, **options: Any) -> Reply:
        """Run a command. Option values are str, int, float, bool, User or Upload."""
        data = client.command_data(self._world, channel, command, options, self.client_checks)
        return await self._interact(client.COMMAND, Reply(user, channel, None), data)

    async def autocomplete(
        self, user: User, channel: Channel, command: str, option: str, typed: str, /, **options: Any
    ) -> list[Json]:
        options[option] = typed
        data = client.command_data(self._world, channel, command, options, self.client_checks, option)
        reply = await self._interact(client.AUTOCOMPLETE, Reply(user, channel, None), data)
        return list(reply.data["choices"])

    async def press(
        self,
        user: User,
        channel: Channel,
        custom_id: str,
        values: Sequence[str] = (),
        *,
        message: Message | None = None,
    ) -> Reply:
        """Press a button, or pick `values` in a select, on `message` (default: the newest that has it)."""
        data, source = client.component_data(self._world, user, channel, custom_id, values, message)
        return await self._interact(client.COMPONENT, Reply(user, channel, source), data)

    async def submit(self, shown: Reply, values: Mapping[str, str]) -> Reply:
        """Fill in the text inputs, by custom_id, of the modal that `shown` opened."""
        rows = [
            {"type": 1, "components": [{"type": 4, "custom_id": k, "value": v}]} for k, v in values.items()
        ]
        data = {"custom_id": shown.data["custom_id"], "components": rows}
        return await self._interact(client.MODAL, Reply(shown.user, shown.channel, shown.source), data)

    # What moderators do.

    def delete_message(self, message: Message) -> None:
        del self.messages[message.id]  # a bot without the message intents is not told

    async def delete_channel(self, channel: Channel) -> None:
        """Delete a thread, or a channel with its threads, for which Discord sends no event of their own."""
        self._world.remove_channel(channel)
        await self._gateway.announce(
            "THREAD_DELETE" if channel.is_thread else "CHANNEL_DELETE", channel.json()
        )

    async def archive(self, thread: Channel, *, locked: bool = False) -> None:
        """Edits now fail with 50083. A new message reopens the thread, or gets 160005 if it is locked."""
        await self._gateway.set_archived(thread, True, locked)

    async def set_permissions(self, channel: Channel, app_permissions: int) -> None:
        """Change what the bot may do in a text channel and its threads."""
        for each in [channel, *self._world.threads_of(channel)]:
            each.app_permissions = app_permissions
        await self._gateway.announce("CHANNEL_UPDATE", channel.json())

    async def remove_bot(self, guild_id: int = GUILD_ID) -> None:
        self._world.guild_ids.remove(guild_id)
        for channel in [c for c in self.channels.values() if (c.guild_id, c.type) == (guild_id, TEXT)]:
            self._world.remove_channel(channel)
        await self._gateway.announce("GUILD_DELETE", {"id": str(guild_id)})

    # What Discord does.

    async def dispatch(self, event: str, data: Json) -> None:
        """Send any gateway event."""
        await self._gateway.dispatch(event, data)

    async def repeat(self, reply: Reply) -> None:
        """Deliver an interaction again. A second answer to it shows in `rejected` as 40060."""
        await self.dispatch("INTERACTION_CREATE", reply.event)

    def reject_token(self) -> None:
        """From now on the bot's token gets 401, and the gateway closes with 4004 when it is shown."""
        self._gateway.token_rejected = True

    async def reconnect(self, *, resume: bool = True) -> None:
        """Send op 7, or op 9 to force a new session, and wait until the bot is back.

        Events from the gap are delivered when it resumes.
        """
        for link in self._gateway.detach():
            await (link.send(RECONNECT) if resume else link.send(INVALID_SESSION, False))
        await self.until(lambda: self._gateway.connected, 30)

    async def drop_socket(self) -> None:
        """Cut the gateway with no closing handshake, and wait until the bot is back."""
        for link in self._gateway.detach():
            assert link.transport
            link.transport.abort()
        await self.until(lambda: self._gateway.connected, 30)

    async def _interact(self, kind: int, reply: Reply, data: Json) -> Reply:
        if reply.channel.id not in self.channels:
            raise ClientRefused("that channel does not exist")
        self._world.users[reply.user.id] = reply.user
        reply.event = client.interaction_event(self._world, kind, reply, data)
        self._world.remember(self._world.replies, reply.event["token"], reply)
        for _ in range(self.deliveries):
            await self.dispatch("INTERACTION_CREATE", reply.event)
        await reply.until(lambda: reply.callback, ACK_SECONDS)
        if reply.callback == DEFERRED_MESSAGE:  # "thinking..." must be filled in
            await reply.until(lambda: reply.messages, 30)
        elif reply.callback == DEFERRED_UPDATE:  # a silent acknowledgement may be all there is
            with suppress(TimeoutError):
                await reply.until(lambda: reply.messages, 3)
        return reply


async def _stop(process: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        process.terminate()
    try:
        await asyncio.wait_for(process.wait(), 10)
    except TimeoutError:
        process.kill()
        await process.wait()
        raise RuntimeError("the bot was still running 10 s after SIGTERM") from None
