"""`gambridge play` as a real process: signals, pipes, raw bytes, and two at once."""

import asyncio
import os
import shlex
import signal
import sys
from pathlib import Path

import psutil
import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")

ROOT = Path(__file__).parents[3]
FAKE_ENGINE = ROOT / "tests/games/chess/engine/fake_engine.py"
PATIENCE = 60


class Terminal:
    def __init__(self, process):
        self.process = process

    async def type(self, text, until):
        self.process.stdin.write(text.encode(errors="surrogateescape"))
        return (await asyncio.wait_for(self.process.stdout.readuntil(until.encode()), PATIENCE)).decode()

    async def exits_cleanly(self):
        """With its input still open."""
        async with asyncio.timeout(PATIENCE):
            shown, complaints = await self.process.stdout.read(), await self.process.stderr.read()
            assert (await self.process.wait(), complaints) == (0, b"")
        return shown.decode()


@pytest.fixture
async def launch(tmp_path):
    processes = []

    async def launch(*options, stdin=asyncio.subprocess.PIPE, stdout=asyncio.subprocess.PIPE, **settings):
        environment = {"GAMBRIDGE_DB": "games.db", "LC_ALL": "C.UTF-8", "PYTHONPATH": str(ROOT)}
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "bot", "play", *options),
            stdin=stdin,
            stdout=stdout,
            stderr=asyncio.subprocess.PIPE,
            cwd=tmp_path,
            env=os.environ | environment | settings,
            # A test run in the background ignores SIGINT, and its children would inherit that.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        processes.append(process)
        return Terminal(process)

    yield launch
    for process in processes:
        if process.returncode is None:
            process.kill()
        await process.communicate()


async def test_ctrl_c_at_a_prompt_leaves_the_game_saved(launch):
    terminal = await launch("chess")
    await terminal.type("start\nmove b2 b3\n", until="Black to move.\nEnter a command.")
    terminal.process.send_signal(signal.SIGINT)
    assert "saved" in await terminal.exits_cleanly()
    assert "1. b3" in await (await launch("chess")).type("start\nsaved\n", until="to move.")


async def test_ctrl_c_while_the_computer_thinks_ends_the_engine_too(launch, tmp_path):
    engine, log = tmp_path / "engine", tmp_path / "log"
    command = shlex.join(map(str, (sys.executable, FAKE_ENGINE, "hangs-at-go", 1, log)))
    engine.write_text(f"#!/bin/sh\nexec {command}\n")
    engine.chmod(0o755)
    log.touch()
    terminal = await launch("--level", "4", "--color", "black", STOCKFISH_PATH=str(engine))
    await terminal.type("start\n", until="White to move.")
    async with asyncio.timeout(PATIENCE):
        while "go" not in log.read_text():
            await asyncio.sleep(0.02)
    terminal.process.send_signal(signal.SIGINT)
    assert "saved" in await terminal.exits_cleanly()
    assert not psutil.pid_exists(int(log.read_text().split()[1]))
    await (await launch("chess", STOCKFISH_PATH=str(engine))).type("start\nsaved\n", until="Last move: 1. a3")


async def test_ctrl_c_in_a_flood_of_bad_lines(launch, tmp_path):
    (tmp_path / "flood").write_text("?\n" * 100_000)
    with (tmp_path / "flood").open() as flood:
        process = (terminal := await launch("chess", stdin=flood)).process
    await process.stdout.readuntil(b"[ERROR]")
    process.send_signal(signal.SIGINT)
    assert (await terminal.exits_cleanly()).count("[ERROR]") < 50_000


async def test_a_windows_pipe_with_undecodable_and_control_bytes(launch):
    terminal = await launch("chess")
    shown = await terminal.type("\ufeffstart\r\n\udcff\0\r\n\x1b[2J\r\nmove b2 b3\r\n", until="1. b3")
    terminal.process.stdin.close()
    await terminal.exits_cleanly()
    assert shown.count("[ERROR]") == 2
    assert "\x1b" not in shown


async def test_a_reader_that_has_gone(launch):
    reading, writing = os.pipe()
    os.close(reading)
    process = (await launch("chess", stdout=writing)).process
    os.close(writing)
    assert (await process.communicate(b"start\n"), process.returncode) == ((None, b""), 0)


async def test_two_terminals_do_not_strand_each_other(launch):
    first, second = await launch("chess"), await launch("chess")
    await first.type("start\nmove b2 b3\n", until="1. b3")
    await second.type("start\nnew\nmove e4\n", until="1. e4")
    await first.type("move e5\n", until="[ERROR] Another terminal")
    await first.type("start\n1\n", until="1. b3")
    await second.type("end\n", until="\n")
    await second.exits_cleanly()
    await first.type("move e5\n", until="1... e5")


async def test_a_bridge_that_another_terminal_gave_up_shows_its_result(launch):
    first = await launch("bridge")
    await first.type("3\n", until="next step")
    await (await launch("bridge")).type("new\n", until="length")
    await first.type("U\n", until="Result: failure")
    await first.exits_cleanly()
