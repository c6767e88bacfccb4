"""A bot process that is forked from one whose imports are done, which saves a second at each start."""

import asyncio
import multiprocessing
import os
import signal
import sys
from typing import Any

from tests.wire import launch

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload([__name__, "bot.cli.main", "bot.cli.run"])


class Forked:
    """As much of `asyncio.subprocess.Process` as the tests use."""

    def __init__(self, process: Any, stderr: asyncio.StreamReader) -> None:
        self._process, self.pid, self.stderr = process, process.pid, stderr

    @property
    def returncode(self) -> int | None:
        return self._process.exitcode

    async def wait(self) -> int:
        while (code := self.returncode) is None:
            await asyncio.sleep(0.005)
        return code

    def send_signal(self, number: int) -> None:
        if self.returncode is not None:
            raise ProcessLookupError
        os.kill(self.pid, number)

    def terminate(self) -> None:
        self.send_signal(signal.SIGTERM)

    def kill(self) -> None:
        self.send_signal(signal.SIGKILL)


async def start(*argv: str, env: dict[str, str], cwd: os.PathLike[str], stderr: int) -> Forked:
    assert stderr == asyncio.subprocess.PIPE
    reading, writing = _context.Pipe(duplex=False)
    process = _context.Process(target=_run, args=(argv, env, cwd, writing))
    with writing:
        await asyncio.to_thread(process.start)
    log = asyncio.StreamReader()
    await asyncio.get_running_loop().connect_read_pipe(lambda: asyncio.StreamReaderProtocol(log), reading)
    return Forked(process, log)


def _run(argv: tuple[str, ...], env: dict[str, str], cwd: os.PathLike[str], stderr: Any) -> None:
    with stderr:
        os.dup2(stderr.fileno(), 2)
    sys.stderr = os.fdopen(2, "w", buffering=1, closefd=False)  # the inherited one believes it is a file
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.argv = [launch.__file__, *argv]
    launch.main()
