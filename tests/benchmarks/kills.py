"""SIGKILL the real bot under load, 200 times, and audit the database after each.

python -m tests.benchmarks.kills [KILLS]
"""

import asyncio
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.process.host import Host
from tests.process.killing import Ordeal


async def main(kills):
    with TemporaryDirectory() as folder:
        async with Host(Path(folder), keep=2000) as host:
            ordeal = Ordeal(host, random.Random(1))
            for kill in range(1, kills + 1):
                if faults := await ordeal.kill_once():
                    sys.exit("\n".join([f"After kill {kill}:", *faults]))
            if faults := ordeal.audit(everything=True):
                sys.exit("\n".join(faults))
            ((rated,),) = host.sql("SELECT count(DISTINCT game_id) FROM rating_changes")
    print(f"{kills} kills, {ordeal.answers} answered actions, {rated} rated games finished")
    print(f"{ordeal.unanswered_commits} moves were caught between their commit and their answer")
    print("No answered move lost, no game half-written, no rating applied twice, every integrity check ok")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 200))
