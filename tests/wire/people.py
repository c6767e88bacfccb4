"""What people do. An interaction raises TimeoutError if the bot does not acknowledge within 3 s."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from tests.wire import client, forms
from tests.wire.answers import ACK_SECONDS, DEFERRED_MESSAGE, DEFERRED_UPDATE, MODAL
from tests.wire.faults import ClientRefused
from tests.wire.limits import Json
from tests.wire.model import GUILD_ID, Channel, Message, Reply, Upload, User
from tests.wire.world import World


class People(ABC):
    _world: World
    client_checks = True  # False lets option values through that the client would refuse
    deliveries = 1  # how many times in a row each interaction is sent

    @abstractmethod
    async def dispatch(self, event: str, data: Json) -> None: ...

    async def slash(self, user: User, channel: Channel, command: str, /, **options: Any) -> Reply:
        """Run a command. Option values are str, int, float, bool, User, Channel or Upload."""
        return await self.answered(await self.send_slash(user, channel, command, **options))

    async def send_slash(self, user: User, channel: Channel, command: str, /, **options: Any) -> Reply:
        """As `slash`, without waiting for an answer."""
        data, owners = client.command_data(self._world, user, channel, command, options, self.client_checks)
        return await self._send(client.COMMAND, Reply(user, channel, None, owners=owners), data)

    async def autocomplete(
        self, user: User, channel: Channel, command: str, option: str, typed: str, /, **options: Any
    ) -> list[Json]:
        options[option] = typed
        data, owners = client.command_data(
            self._world, user, channel, command, options, self.client_checks, option
        )
        reply = await self._send(client.AUTOCOMPLETE, Reply(user, channel, None, owners=owners), data)
        return list((await self.answered(reply)).data["choices"])

    async def context_menu(self, user: User, channel: Channel, name: str, target: User | Message) -> Reply:
        """Run the user command or message command of that name on `target`."""
        data, owners = client.menu_data(self._world, user, channel, name, target)
        reply = await self._send(client.COMMAND, Reply(user, channel, None, owners=owners), data)
        return await self.answered(reply)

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
        return await self.answered(await self.send_press(user, channel, custom_id, values, message=message))

    async def send_press(
        self,
        user: User,
        channel: Channel,
        custom_id: str,
        values: Sequence[str] = (),
        *,
        message: Message | None = None,
    ) -> Reply:
        """As `press`, without waiting for an answer."""
        data, source = client.component_data(self._world, user, channel, custom_id, values, message)
        owners = source.owners or {"0": str(channel.guild_id)}
        return await self._send(client.COMPONENT, Reply(user, channel, source, owners=owners), data)

    async def submit(self, shown: Reply, values: forms.Values) -> Reply:
        """Fill in the fields, by custom_id, of the modal that `shown` opened."""
        if shown.callback != MODAL:
            raise ClientRefused("no modal was opened")
        data = client.modal_data(self._world, shown, values)
        reply = Reply(shown.user, shown.channel, shown.source, owners=shown.owners)
        return await self.answered(await self._send(client.MODAL, reply, data))

    async def answered(self, reply: Reply) -> Reply:
        await reply.until(lambda: reply.callback, ACK_SECONDS)
        if reply.callback == DEFERRED_MESSAGE:  # "thinking..." must be filled in
            await reply.until(lambda: reply.messages, 30)
        elif reply.callback == DEFERRED_UPDATE:  # a silent acknowledgement may be all there is
            with suppress(TimeoutError):
                await reply.until(lambda: reply.messages, 3)
        return reply

    def write(self, user: User, channel: Channel, content: str, *files: Upload) -> Message:
        """Write a message. A bot without the message intents is not told."""
        client.enter(self._world, user, channel)
        message = Message(channel, None, content, files=list(files), id=self._world.snowflake(), author=user)
        self._world.remember(self._world.messages, message.id, message)
        return message

    def install(self, *users: User) -> None:
        """Add the app to these people's own accounts."""
        self._world.user_installs.update(user.id for user in users)

    def dm(self, user: User) -> Channel:
        """The bot's DM with this person: the channel that the bot gets when it opens one."""
        return self._world.dm(user)

    def close_dms(self, user: User, closed: bool = True) -> None:
        (self._world.closed_dms.add if closed else self._world.closed_dms.discard)(user.id)

    def set_nick(self, user: User, nick: str | None, guild_id: int = GUILD_ID) -> None:
        """Take the place of `user.nick` in one server."""
        self._world.nicks[guild_id, user.id] = nick

    async def _send(self, kind: int, reply: Reply, data: Json) -> Reply:
        world = self._world
        reply.id = world.snowflake(ago=world.tuning.interaction_age)
        reply.sent_at -= world.tuning.interaction_age
        reply.event = client.interaction_event(world, kind, reply, data)
        world.remember(world.replies, reply.event["token"], reply)
        for _ in range(self.deliveries):
            await self.dispatch("INTERACTION_CREATE", reply.event)
        return reply
