"""`gambridge run` at a terminal."""

import asyncio
import os
import signal
from contextlib import asynccontextmanager

import pytest

from tests.process.host import ANN, TOKEN
from tests.wire import GUILD_ID, ApiError, Fault

pytestmark = pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")


class Terminal:
    def __init__(self, host):
        self._host, self._read, self._answered = host, b"", 0
        self.keyboard, self.device = os.openpty()

    @property
    def shown(self):
        return self._read.decode(errors="replace").replace("\r\n", "\n")

    def read(self):
        self._read += os.read(self.keyboard, 4096)

    async def shows(self, text):
        await self._host.until(lambda: text in self.shown, 30)

    async def answer(self, keys, prompt="Token: "):
        self._answered += 1
        await self._host.until(lambda: self.shown.count(f"\n{prompt}") == self._answered, 30)
        os.write(self.keyboard, keys.encode(errors="surrogateescape"))


@asynccontextmanager
async def at_terminal(host, **settings):
    terminal, loop = Terminal(host), asyncio.get_running_loop()
    env = host.settings | {"DISCORD_TOKEN": "", "LOG_LEVEL": ""} | settings
    options = dict.fromkeys(("stdin", "stdout", "stderr"), terminal.device) | {"start_new_session": True}
    loop.add_reader(terminal.keyboard, terminal.read)
    try:
        async with host.bot("gambridge", "run", env=env, cwd=host.folder, wait=False, **options) as bot:
            yield terminal, bot
    finally:
        loop.remove_reader(terminal.keyboard)
        os.close(terminal.keyboard)
        os.close(terminal.device)
    assert "Traceback" not in terminal.shown


async def test_from_no_token_to_a_first_move_and_a_second_start(host):
    await host.remove_bot()
    host.faults += [
        Fault("GET /users/@me", ApiError(401, 0, "401: Unauthorized")),
        Fault("GET /users/@me", ApiError(503, 0, "Unavailable")),
    ]
    async with at_terminal(host) as (terminal, _):
        for wrong in ("\n", f"{host.me.id}\n", "\udcff\n", "an.old.token\n", f"{TOKEN}\n"):
            await terminal.answer(wrong)
        await terminal.answer(f' "Bot {TOKEN}" \n')
        await terminal.shows("Waiting for the bot to join")
        channel = await host.channel(guild_id=GUILD_ID)
        await terminal.shows("The bot has joined guild.")
        await host.do(ANN, channel, "chess start")
        await host.play(channel, "b3")
    shown = terminal.shown
    errors = [line[8:27] for line in shown.splitlines() if line.startswith("[ERROR] ")]
    assert errors == [*["That is not a bot's"] * 3, "Discord does not ac", "Could not connect t"]
    assert TOKEN not in shown
    assert " INFO " not in shown
    assert f"pick your server:\n\nhttps://discord.com/oauth2/authorize?client_id={host.me.id}" in shown
    saved = host.folder / ".env"
    assert (saved.read_text(), saved.stat().st_mode & 0o777) == (f"DISCORD_TOKEN={TOKEN}\n", 0o600)
    async with at_terminal(host) as (terminal, _):
        await terminal.shows("online in one server")
    assert "Token:" not in terminal.shown


@pytest.mark.parametrize(("leaving", "code"), [("Ctrl-C", 130), ("Ctrl-D", 78)])
async def test_leaving_the_question_saves_and_sends_nothing(host, leaving, code):
    async with at_terminal(host, LC_ALL="ko_KR.UTF-8", PYTHONUTF8="1") as (terminal, bot):
        await terminal.answer("\x04" if leaving == "Ctrl-D" else "", "토큰: ")
        if leaving == "Ctrl-C":
            bot.send_signal(signal.SIGINT)
        assert await bot.wait() == code
    assert (list(host.folder.iterdir()), host.requests) == ([], [])


async def test_check_asks_discord_beside_a_running_bot_and_keeps_the_token(host):
    async with host.running():
        done = await host.check()
        await host.open_board("e4")
    assert (done.code, done.err) == (0, "")
    assert "Commands for every server: /" in done.out
    assert TOKEN not in done.out
