import asyncio
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from games.core.refusal import Refusal
from games.core.work_queue import TooBusy
from games.core.workers import WorkerFailed, Workers

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


class RefusedInWorker(Refusal):
    square: str


def refuse(square):
    raise RefusedInWorker(square)


def hang(flag):
    Path(flag).write_text(str(os.getpid()))
    time.sleep(600)


def die_the_first_time(flag):
    if not Path(flag).exists():
        Path(flag).touch()
        os._exit(1)
    return "answered"


def chatter():
    print("not an answer", flush=True)
    return 7


async def hanging_pid(flag):
    async with asyncio.timeout(60):
        while not (flag.exists() and flag.read_text()):
            await asyncio.sleep(0.01)
    return int(flag.read_text())


@pytest.fixture
async def workers():
    pool = Workers(size=1, queue=1, timeout=60)
    yield pool
    await pool.close()


async def test_a_process_is_started_on_demand_and_kept(workers):
    others = {child.pid for child in psutil.Process().children()}
    pid = await workers.run(os.getpid, person=None)
    assert pid not in {os.getpid(), *others}
    assert await workers.run(os.getpid, person=None) == pid


async def test_large_jobs_and_stray_output_cross_the_pipes_intact(workers):
    assert await workers.run(bytes.upper, b"a" * 5_000_000, person=None) == b"A" * 5_000_000
    assert await workers.run(chatter, person=None) == 7


async def test_errors_reach_the_caller_and_spare_the_worker(workers):
    pid = await workers.run(os.getpid, person=None)
    with pytest.raises(RefusedInWorker) as refusal:
        await workers.run(refuse, "d2", person=None)
    assert refusal.value.facts == {"square": "d2"}
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        await workers.run(divmod, 1, 0, person=None)
    assert await workers.run(os.getpid, person=None) == pid


async def test_a_dead_worker_is_replaced_and_its_job_tried_once_more(workers, tmp_path):
    assert await workers.run(die_the_first_time, tmp_path / "flag", person=None) == "answered"
    psutil.Process(await workers.run(os.getpid, person=None)).kill()
    assert await workers.run(abs, -1, person=None) == 1
    with pytest.raises(WorkerFailed):
        await workers.run(os._exit, 1, person=None)
    assert await workers.run(abs, -2, person=None) == 2


async def test_a_hung_worker_is_replaced(workers):
    pid = await workers.run(os.getpid, person=None)
    workers._timeout = 0.05
    with pytest.raises(WorkerFailed):
        await workers.run(time.sleep, 600, person=None)
    workers._timeout = 60
    assert not psutil.pid_exists(pid)
    assert await workers.run(abs, -1, person=None) == 1


async def test_a_cancelled_job_does_not_answer_the_next(workers, tmp_path):
    job = asyncio.create_task(workers.run(hang, tmp_path / "flag", person=None))
    pid = await hanging_pid(tmp_path / "flag")
    job.cancel()
    assert await workers.run(abs, -1, person=None) == 1
    assert not psutil.pid_exists(pid)


async def test_a_full_queue_refuses_and_closing_fails_whatever_is_left(workers, tmp_path):
    jobs = [asyncio.create_task(workers.run(hang, tmp_path / "flag", person=None)) for _ in range(2)]
    pid = await hanging_pid(tmp_path / "flag")
    with pytest.raises(TooBusy):
        await workers.run(os.getpid, person=None)
    await workers.close()
    assert not psutil.pid_exists(pid)
    assert [type(error) for error in await asyncio.gather(*jobs, return_exceptions=True)] == [
        WorkerFailed
    ] * 2


@posix_only
async def test_a_worker_yields_the_cpu_and_is_deaf_to_ctrl_c(workers):
    pid = await workers.run(os.getpid, person=None)
    assert psutil.Process(pid).nice() >= min(psutil.Process().nice() + 10, 19)
    assert os.getpgid(pid) != os.getpgid(0)
    os.kill(pid, signal.SIGINT)
    assert await workers.run(os.getpid, person=None) == pid


async def test_a_busy_worker_ends_with_its_killed_parent(tmp_path):
    script = (
        "import asyncio, sys; from games.core.workers import Workers;"
        "from tests.games.core.test_workers import hang;"
        "asyncio.run(Workers(1, 1, 600).run(hang, sys.argv[1], person=None))"
    )
    command = [sys.executable, "-c", script, tmp_path / "flag"]
    with subprocess.Popen(command, cwd=Path(__file__).parents[3], stderr=subprocess.PIPE) as parent:
        try:
            await hanging_pid(tmp_path / "flag")
        finally:
            parent.kill()
        # The worker shares this pipe, so it closes only once the worker has gone.
        assert parent.communicate(timeout=60)[1] == b""


async def test_people_take_turns_and_one_backlog_refuses_nobody_else(workers):
    order = []

    async def ask(person):
        order.append(await workers.run(abs, person, person=person))

    outcomes = await asyncio.gather(*map(ask, [1, 1, 1, 2]), return_exceptions=True)
    assert [type(it) is TooBusy for it in outcomes] == [False, False, True, False]
    assert order == [1, 2, 1]


async def test_one_persons_jobs_leave_a_worker_for_others():
    workers = Workers(size=2, queue=4, timeout=600)
    hogs = [asyncio.create_task(workers.run(time.sleep, 600, person=1)) for _ in range(2)]
    try:
        await asyncio.sleep(0)
        assert await asyncio.wait_for(workers.run(abs, -1, person=2), 60) == 1
    finally:
        for hog in hogs:
            hog.cancel()
        await asyncio.gather(*hogs, return_exceptions=True)
        await workers.close()
