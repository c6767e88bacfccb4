"""The network between a browser and the bot: a loopback relay that a test can break."""

import asyncio
from contextlib import suppress


class Relay:
    def __init__(self, target_port):
        self._target_port, self._writers = target_port, set()
        self.losing = set()  # "up" is towards the bot, and "down" from it
        self.lost = b""

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *exc):
        self._server.close()
        self.cut()

    def lose(self, *directions):
        """Swallow all that goes that way, and close nothing, as a dead line does."""
        self.losing, self.lost = set(directions), b""

    def cut(self):
        for writer in self._writers:
            writer.transport.abort()
        self._writers.clear()

    def mend(self):
        """What has lost bytes cannot go on, but new connections work."""
        self.cut()
        self.losing = set()

    async def _serve(self, reader, writer):
        try:
            bot_reader, bot_writer = await asyncio.open_connection("127.0.0.1", self._target_port)
        except OSError:
            return writer.close()
        self._writers |= {writer, bot_writer}
        await asyncio.gather(self._pump("up", reader, bot_writer), self._pump("down", bot_reader, writer))
        return None

    async def _pump(self, direction, reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                if direction in self.losing:
                    self.lost += data
                else:
                    writer.write(data)
        if direction not in self.losing:
            writer.close()
