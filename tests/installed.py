"""Try an installed copy away from the checkout: `python -m tests.installed BIN_FOLDER`."""

import asyncio
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.wire import Discord, User


async def main(scripts, folder):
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


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(sys.argv[1]), scratch))
