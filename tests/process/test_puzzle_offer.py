"""The real process offers more puzzles at a terminal, and fetches them from the loopback."""

import asyncio
import os
from contextlib import asynccontextmanager

import pytest

from tests.bot.cli import test_fetch_puzzles
from tests.process.test_first_run import Terminal

mirror = test_fetch_puzzles.mirror
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal"),
]

PROGRAM = """
import sys
import games.puzzles.download
games.puzzles.download.LICHESS_URL = {url!r}
from bot.cli.main import main
sys.exit(main())
"""


@asynccontextmanager
async def at_terminal(host, url):
    terminal, loop, program = Terminal(host), asyncio.get_running_loop(), host.folder / "mirrored.py"
    program.write_text(PROGRAM.format(url=url))
    options = dict.fromkeys(("stdin", "stdout", "stderr"), terminal.device) | {"start_new_session": True}
    loop.add_reader(terminal.keyboard, terminal.read)
    try:
        async with host.bot(str(program), env=host.settings, cwd=host.folder, **options) as bot:
            yield terminal
    finally:
        loop.remove_reader(terminal.keyboard)
        os.close(terminal.keyboard)
        os.close(terminal.device)
    assert bot.returncode == 0
    assert "Traceback" not in terminal.shown


async def test_the_bot_plays_while_it_asks_and_a_yes_brings_the_puzzles(host, mirror):
    async with at_terminal(host, mirror.url) as terminal:
        await terminal.shows("Type y or n")
        await host.open_board("e4")
        assert "Only the bundled puzzles" in (await host.check()).out
        os.write(terminal.keyboard, b"y\n")
        await terminal.shows("have arrived")
    report = (await host.check()).out
    assert f"{test_fetch_puzzles.COUNT} imported" in report
    assert "Only the bundled puzzles" not in report


async def test_an_unanswered_question_holds_up_no_stop_and_is_not_asked_again(host, mirror):
    async with at_terminal(host, mirror.url) as terminal:
        await terminal.shows("Type y or n")
    async with at_terminal(host, mirror.url) as terminal:
        await terminal.shows("online in")
        await host.open_board("e4")
    assert ("Type y or n" in terminal.shown, mirror.starts) == (False, [])
