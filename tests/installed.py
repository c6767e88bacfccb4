"""Try an installed copy away from the checkout: `python -m tests.installed BIN_FOLDER [--without-board]`."""

import asyncio
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import aiohttp
from aiohttp.test_utils import unused_port

from tests.wire import Discord, User


async def main(scripts, folder, has_board):
    env = {"DISCORD_TOKEN": "installed", "GAMBRIDGE_DB": f"{folder}/games.db", "LOG_LEVEL": "WARNING"}
    played = subprocess.run(
        [scripts / "gambridge", "play", "chess", "--lang", "ko", "--level", "1"],
        input="start\nmove b2 b3\nend\n",
        cwd=folder,
        env=os.environ | env,
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert "마지막 수: 1..." in played.stdout, played
    async with Discord() as discord, discord.bot("gambridge", env=env, python=scripts / "python", cwd=folder):
        ann, channel = User("ann"), await discord.channel()
        assert "best move" in (await discord.slash(ann, channel, "puzzle start")).message.content
        await discord.slash(ann, channel, "chess start")
        assert (await discord.slash(ann, channel, "chess board", style="picture")).message.files
    print(f"The copy in {scripts} plays in a terminal and serves puzzles and pictures.")
    await (serves_its_board if has_board else says_how_to_get_a_board)(scripts, folder, env)


async def serves_its_board(scripts, folder, env):
    address = f"http://127.0.0.1:{unused_port()}"
    env = env | {"WEB_URL": address, "GAMBRIDGE_DB": f"{folder}/web.db"}  # a stand-in is its own application
    async with (
        Discord() as discord,
        discord.bot("gambridge", env=env, python=scripts / "python", cwd=folder),
        aiohttp.ClientSession(address, raise_for_status=True) as web,
    ):
        await discord.slash(User("ann"), await discord.channel(), "board")
        assert "cg-board" in await (await web.get("/static/main.js")).text()
    print("It serves the browser board.")


async def says_how_to_get_a_board(scripts, folder, env):
    command = scripts / "gambridge", "play", "--web"
    refused = subprocess.run(command, cwd=folder, env=os.environ | env, capture_output=True, timeout=60)
    assert refused.returncode, refused
    assert b"npm" in refused.stderr, refused
    print("It has no browser board, and says how to get one.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(sys.argv[1]), scratch, "--without-board" not in sys.argv))
