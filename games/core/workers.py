"""Slow work, done in other processes so that the event loop stays free for moves."""

import asyncio
import os
import pickle
import queue
import signal
import struct
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple, cast

from games.core.refusal import Refusal
from games.core.work_queue import Priority, WorkQueue

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")

_LENGTH = struct.Struct("!Q")  # goes before each pickle on the pipes
_NICENESS = 10

# Options for a child process. A group of its own keeps the terminal's Ctrl-C from it.
if sys.platform == "win32":
    BACKGROUND: dict[str, Any] = {
        "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    }
else:
    BACKGROUND: dict[str, Any] = {"preexec_fn": os.setpgrp}  # uvloop takes no `process_group`


def lower_priority(pid: int) -> None:
    """Lets the bot go before a child that was started with `BACKGROUND`."""
    if sys.platform != "win32":
        with suppress(OSError):  # it has died already, which its first job will show
            # By group, because Linux keeps a priority for each thread.
            os.setpriority(os.PRIO_PGRP, pid, os.getpriority(os.PRIO_PROCESS, 0) + _NICENESS)


class WorkerFailed(Exception):
    """A job got no answer: its process hung or died, or the pool was closed."""


class Workers:
    """Up to `size` processes, started when first needed. A job may run for `timeout` seconds.

    A job is a module-level function without side effects, and its arguments and result must pickle.
    These are plain subprocesses: `ProcessPoolExecutor` cannot end one hung job, and
    `multiprocessing` would import the whole bot into each worker.
    """

    def __init__(self, size: int, queue: int, timeout: float) -> None:
        self._work_queue = WorkQueue(size, queue, each=max(1, size - 1))
        self._timeout = timeout
        self._idle: list[asyncio.subprocess.Process] = []
        self._alive: set[asyncio.subprocess.Process] = set()
        self._closed = False

    def waiting(self, priority: Priority) -> int:
        return self._work_queue.waiting(priority)

    async def run(
        self,
        function: Callable[[*_Arguments], _Result],
        *args: *_Arguments,
        person: int | None,
        priority: Priority = Priority.MOVE,
    ) -> _Result:
        """The result or `Refusal` of `function`. Also raises `TooBusy` and `WorkerFailed`.

        `person` is the user who asked for it: people take turns, and each has a queue of their own.
        One person's jobs never take the last process.
        """
        job = pickle.dumps((function, args))
        async with self._work_queue.take(person=person, priority=priority):
            try:
                answer = await self._ask_twice(job)
            except (OSError, EOFError) as error:  # a TimeoutError is an OSError
                raise WorkerFailed(f"No answer from {function!r}") from error
        result, raised = pickle.loads(answer)
        if raised is not None:
            raise raised
        return cast(_Result, result)

    async def close(self) -> None:
        self._closed = True
        self._idle.clear()
        await asyncio.gather(*(self._end(worker) for worker in self._alive))

    async def _ask_twice(self, job: bytes) -> bytes:
        try:
            return await self._ask(self._idle.pop() if self._idle else await self._start(), job)
        except (ConnectionError, EOFError):  # the death may have had nothing to do with this job
            return await self._ask(await self._start(), job)

    async def _ask(self, worker: asyncio.subprocess.Process, job: bytes) -> bytes:
        assert worker.stdin
        assert worker.stdout
        try:
            async with asyncio.timeout(self._timeout):
                worker.stdin.write(_LENGTH.pack(len(job)) + job)
                await worker.stdin.drain()
                (length,) = _LENGTH.unpack(await worker.stdout.readexactly(_LENGTH.size))
                answer = await worker.stdout.readexactly(length)
        except BaseException:  # cancelled too: its answer must not reach the next caller
            await self._end(worker)
            raise
        if not self._closed:
            self._idle.append(worker)
        return answer

    async def _start(self) -> asyncio.subprocess.Process:
        if not self._closed:
            worker = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-c", f"import {__name__}; {__name__}._serve()"),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                **BACKGROUND,
            )
            lower_priority(worker.pid)
            self._alive.add(worker)
            if not self._closed:
                return worker
            await self._end(worker)
        raise WorkerFailed("The pool is closed")

    async def _end(self, worker: asyncio.subprocess.Process) -> None:
        self._alive.discard(worker)
        with suppress(ProcessLookupError):
            worker.kill()
        assert worker.stdout
        with suppress(RuntimeError):  # its caller is still reading, and will get to the end
            await worker.stdout.read()  # `wait` needs the pipe drained
        await worker.wait()


def _serve() -> None:
    """The life of a worker process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a stray print must not pass for an answer
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()
    with suppress(OSError):  # the parent has gone
        while True:
            answer = _answer(jobs.get())
            answers.write(_LENGTH.pack(len(answer)) + answer)
            answers.flush()
    os._exit(0)


def _listen(jobs: queue.SimpleQueue[bytes]) -> None:
    """The pipe closes however the parent ends, and a thread notices that even during a job."""
    with os.fdopen(os.dup(sys.stdin.fileno()), "rb") as pipe:
        while len(header := pipe.read(_LENGTH.size)) == _LENGTH.size:
            jobs.put(pipe.read(*_LENGTH.unpack(header)))
    os._exit(0)


def _answer(job: bytes) -> bytes:
    try:
        function, args = pickle.loads(job)
        return pickle.dumps((function(*args), None))
    except Refusal as refusal:
        return pickle.dumps((None, refusal))
    except Exception:  # as text, since a traceback does not pickle and some exceptions do not either
        return pickle.dumps((None, RuntimeError(f"In a worker process:\n{traceback.format_exc()}")))
