"""Run the Dockerfile's steps in a clean Debian root, and the bot that they install behind the stand-in.

    debootstrap --variant=minbase bookworm ROOT && python -m tests.image ROOT

It needs root, for chroot, and no Docker. PIP_ settings in the environment are passed on.
"""

import asyncio
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import psutil

from tests.process.host import ANN, TOKEN, Host
from tests.process.test_metrics import free_port

_TOP = Path(__file__).parents[1]


class Image:
    def __init__(self, root):
        self.root, self.last = root, {"USER": "root", "WORKDIR": "/"}  # each instruction's latest arguments
        self.env = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin"}

    def build(self):
        text = (_TOP / "docs" / "Dockerfile").read_text().replace("\\\n", "")
        for line in (it for it in text.splitlines() if it and not it.startswith("#")):
            instruction, arguments = line.split(" ", 1)
            self.last[instruction] = arguments
            if instruction == "RUN":
                pip = {name: value for name, value in os.environ.items() if name.startswith("PIP_")}
                if bundle := pip.get("PIP_CERT"):  # of a proxy, which the clean root does not know
                    pip["PIP_CERT"] = pip["NODE_EXTRA_CA_CERTS"] = "/tmp/pip.crt"
                    shutil.copy(bundle, self.path(pip["PIP_CERT"]))
                subprocess.run(self.command("/bin/sh", "-c", arguments, **pip), check=True)
            elif instruction == "ENV":
                self.env |= dict(it.split("=") for it in arguments.split())
            elif instruction == "COPY":
                *sources, target = arguments.split()
                (folder := self.path(target)).mkdir(parents=True, exist_ok=True)
                for source in (_TOP / it for it in sources):
                    if source.is_dir():
                        shutil.copytree(source, folder, dirs_exist_ok=True)
                    else:
                        shutil.copy(source, folder)

    def path(self, inside):
        return self.root / inside.lstrip("/")

    def command(self, *argv, **env):
        user, settings = self.last["USER"], (f"{name}={value}" for name, value in (self.env | env).items())
        chroot = "chroot", f"--userspec={user}:{user}", self.root
        return [*chroot, "/usr/bin/env", "-i", "-C", self.last["WORKDIR"], *settings, *argv]

    async def is_healthy(self):
        check = json.loads(self.last["HEALTHCHECK"].partition(" CMD ")[2])
        process = await asyncio.create_subprocess_exec(*self.command(*check), stderr=subprocess.DEVNULL)
        return await process.wait() == 0


async def try_out(image):
    image.env |= {"DISCORD_TOKEN": TOKEN, "METRICS_PORT": str(free_port())}
    shutil.copy(_TOP / "tests" / "wire" / "launch.py", image.path("/tmp"))
    argv = [*json.loads(image.last["ENTRYPOINT"]), *json.loads(image.last["CMD"])]
    assert not await image.is_healthy()
    async with Host(image.path(image.last["VOLUME"])) as host:
        bot = await asyncio.create_subprocess_exec(
            *image.command("python", "/tmp/launch.py", host.url, *argv)
        )
        try:
            async with asyncio.timeout(120):
                while not await image.is_healthy():
                    await asyncio.sleep(1)
                await host.do(ANN, channel := await host.channel(), "chess start", level=8, color="black")
                await host.shown(channel, "Last move: 1.")
                process = psutil.Process(bot.pid)
                assert process.uids().real != 0
                assert "stockfish" in [it.name() for it in process.children()]
                assert (await host.do(ANN, channel, "chess board", style="picture")).files
                host.silence(new_sockets=True)
                while await image.is_healthy():
                    await asyncio.sleep(1)
                await host.revive()
        finally:
            bot.terminate()
        assert await bot.wait() == 0
        assert host.game(channel, "plies") == 1
    print("It plays Stockfish unprivileged, stores in its volume, is unhealthy when cut off, and stops.")


if __name__ == "__main__":
    (built := Image(Path(sys.argv[1]).resolve())).build()
    asyncio.run(try_out(built))
