"""Reading a `starts` option away from the event loop, as dateparser is slow to load."""

import asyncio
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from games.core.caller import Caller
from games.core.core import Core
from games.core.refusal import Refusal
from games.tournaments.times import LocalStart, StartAmbiguous, read_local_start
from storage import servers

# Not a worker process: a suggestion is due in three seconds, and those may all be searching.
_READER = ThreadPoolExecutor(1, "starts")


async def understood_start(core: Core, caller: Caller, text: str | None) -> LocalStart | None:
    if text is None:
        return None
    server = await core.database.read(lambda tx: servers.settings(tx, caller.place.guild_id))
    return await asyncio.wrap_future(
        _READER.submit(read_local_start, text, core.time.wall(), server.timezone)
    )


async def readings(texts: Iterable[str], wall: float, zone: str) -> dict[str, float]:
    """Those that can be read, with their times. One with two meanings gives a text for each."""
    found = {}
    for text in texts:
        try:
            found[text] = (await asyncio.wrap_future(_READER.submit(read_local_start, text, wall, zone))).at
        except StartAmbiguous as doubt:
            found |= await readings((doubt.first, doubt.second), wall, zone)
        except Refusal:
            continue
    return found
