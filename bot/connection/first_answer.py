"""An interaction's one answer, posted without discord.py's webhook machinery.

Every move is answered here. That machinery takes locks which a token's first use does not need, and
parses the board that Discord echoes: together a fifteenth of a move's CPU, which its budget cannot spare.
"""

import asyncio
import re
from typing import Any

import aiohttp
import discord
import orjson
from discord.http import Route, json_or_text
from yarl import URL

_NO_TIMEOUT = aiohttp.ClientTimeout()  # `Exchange` limits the wait
_LEADING_OUTCOME = re.compile(rb'\{\s*"interaction":\s*\{[^{}]*\}')
_REFUSALS = {403: discord.Forbidden, 404: discord.NotFound}


async def post_answer(session: aiohttp.ClientSession, interaction_id: int, token: str, payload: Any) -> Any:
    """What became of it, perhaps without the message. None after a failure that is worth another try."""
    url = URL(f"{Route.BASE}/interactions/{interaction_id}/{token}/callback?with_response=1", encoded=True)
    body = aiohttp.BytesPayload(orjson.dumps(payload), content_type="application/json")
    try:
        async with session.post(url, data=body, timeout=_NO_TIMEOUT) as response:
            if response.status == 200:
                outcome = _LEADING_OUTCOME.match(answer := await response.read())
                return orjson.loads(outcome[0] + b"}" if outcome else answer)
            if response.status != 429 and response.status < 500:
                refusal = _REFUSALS.get(response.status, discord.HTTPException)
                raise refusal(response, await json_or_text(response))
            pause = float(response.headers.get("Retry-After", 1))
    except ConnectionResetError:
        pause = 1
    await asyncio.sleep(pause)
    return None
