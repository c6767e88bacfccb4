"""Offering more puzzles to a host at a terminal. The bot plays on during the question and the fetch."""

import asyncio
import logging
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from bot.client import Gambridge
from bot.i18n.words import Words
from games.core.workers import BACKGROUND
from games.puzzles.download import LICHESS_URL

log = logging.getLogger(__name__)

OFFERED = 100_000
_YES = ("y", "yes", "ㅛ", "예", "네")  # the Y key types ㅛ on a Korean keyboard
_WANTED = "wanted"


async def offer_puzzles(say: Words, bot: Gambridge, database: Path) -> None:
    """Once for a database. A fetch that a stop cut short goes on at the next start."""
    await bot.wait_until_ready()
    if not bot.guilds:  # the invite link comes first
        await bot.wait_for("guild_join")
    note = database.with_name(f"{database.name}.puzzle-offer")  # empty, unless a fetch is unfinished
    try:
        if not note.exists() and not await bot.services.puzzles.has_imported():
            note.touch(0o600)
            print(say("puzzle-offer", count=f"{OFFERED:,}"), flush=True)
            if await _answer() in _YES:
                note.write_text(_WANTED)
            else:
                print(say("puzzle-offer-declined", limit=str(OFFERED)), flush=True)
        if note.exists() and note.read_text() == _WANTED:
            print(say("puzzle-offer-fetching"), flush=True)
            outcome = "done" if await _fetch(database) else "failed"
            note.write_text("")
            print(say(f"puzzle-offer-{outcome}", limit=str(OFFERED)), flush=True)
    except OSError as error:
        log.warning("The offer of more puzzles failed: %s", error)


async def _answer() -> str:
    """The first line that is not blank; empty if the terminal cannot be read."""
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[str]()
    if sys.platform != "win32":
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)  # else reading would suspend a bot in the background

    def read() -> None:
        line = b""
        with suppress(OSError):  # not `input`, whose lock would be held when the process ends
            while (line := os.read(sys.stdin.fileno(), 1024)).isspace():
                pass
        with suppress(RuntimeError):  # the bot has stopped meanwhile
            loop.call_soon_threadsafe(lines.put_nowait, line.decode(sys.stdin.encoding, "replace"))

    threading.Thread(target=read, daemon=True).start()  # the loop's own threads would be waited for
    return (await lines.get()).strip().lower()


async def _fetch(database: Path) -> bool:
    """In a process of its own, where a slow server or a damaged file cannot touch the bot."""
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        "-P",
        "-m",
        "bot",
        "puzzles",
        "fetch",
        f"--limit={OFFERED}",
        f"--url={LICHESS_URL}",
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"GAMBRIDGE_DB": str(database), "PYTHONPATH": os.pathsep.join(sys.path)},
        **BACKGROUND,
    )
    try:
        return await process.wait() == 0
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
