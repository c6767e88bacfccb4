"""A club whose bot also hears of servers, channels and threads, and for which Discord may fail."""

import asyncio

from tests.bot.club import Club


class RoughClub(Club):
    async def __aenter__(self):
        self._is_up = False
        self._gateway.announce = self._announce
        return await super().__aenter__()

    async def restart(self, down=0, meanwhile=None):
        """`meanwhile` is awaited while the bot is off, and so hears nothing."""
        self._is_up = False
        if meanwhile:
            await meanwhile
        await super().restart(down)

    async def settle(self):
        while True:
            await super().settle()
            if not (
                hearing := [it for it in asyncio.all_tasks() if it.get_name().startswith("discord.py: on_")]
            ):
                return
            await asyncio.wait(hearing)

    async def attempt(self, user, command, /, at=None, **options):
        """Run a command that may get no answer."""
        reply = await self.send_slash(user, at or self.here, command, **options)
        await self.settle()
        return reply

    async def retries(self, times=4):
        """Let the outbox try again."""
        for _ in range(times):
            await self.wait(5)

    def saying(self, text, at=None):
        """Each public message that has ever held that text, anywhere or in one channel."""
        found = {it.message_id: it for it in self.written if text in it.content}
        return [it for it in found.values() if not at or it.channel_id == at.id]

    def game(self, column, game_id=1):
        return self.sql(f"SELECT {column} FROM chess_games WHERE id = ?", game_id)[0][0]

    async def _announce(self, event, data):
        if self._is_up:
            await self.dispatch(event, data)

    async def _start(self):
        serves, self.serves_deadlines = self.serves_deadlines, False
        await super()._start()
        for guild_id in self._world.guild_ids:
            self.client._connection._add_guild_from_data(self._world.guild_json(guild_id))
        await self.client.on_shard_connect(0)
        await self.client.on_ready()
        self._is_up, self.serves_deadlines = True, serves
        await self.settle()
