"""Requests through an interaction's token, for messages that the outbox can try again by itself.

discord.py repeats a follow-up that got a 5xx, although it may have arrived and takes no nonce. It also waits
out any 429, and any silence. This extends private parts of its webhook adapter.
"""

import asyncio
import re
from contextlib import AbstractContextManager
from functools import lru_cache
from types import SimpleNamespace
from typing import Any

import aiohttp
import discord
import orjson
from discord.http import Route, json_or_text
from discord.webhook.async_ import AsyncWebhookAdapter, async_context
from yarl import URL

from bot.connection.pacing import LONGEST_REQUEST_SECONDS, LONGEST_WAIT_SECONDS

_CALLERS_TIMEOUT = aiohttp.ClientTimeout()  # `Exchange` limits the wait for an answer
_LEADING_OUTCOME = re.compile(rb'\{\s*"interaction":\s*\{[^{}]*\}')
_REFUSALS = {403: discord.Forbidden, 404: discord.NotFound}


class _Adapter(AsyncWebhookAdapter):
    def __init__(self, usual: AsyncWebhookAdapter) -> None:
        self._usual = usual  # which holds the locks of the tokens' rate limits

    async def create_interaction_response(
        self, interaction_id: int, token: str, *, session: aiohttp.ClientSession, params: Any, **route: Any
    ) -> Any:
        answer = None
        if not params.files and type(self._usual) is AsyncWebhookAdapter:  # a simulator brings its own
            body = orjson.dumps(params.payload)
            params.payload.clear()  # freeing its menus costs more once they have left the CPU's caches
            if not (answer := await _answer_directly(session, interaction_id, token, body)):
                params.payload.update(orjson.loads(body))
        answer = answer or await self._usual.create_interaction_response(
            interaction_id, token, session=session, params=params, **route
        )
        return {"interaction": answer["interaction"]}  # the rest would be parsed into a message, for nobody

    async def request(self, route: Route, session: aiohttp.ClientSession, **options: Any) -> Any:
        checked: Any = SimpleNamespace(
            request=lambda *where, **how: session.request(*where, **how, raise_for_status=_check)
        )
        async with asyncio.timeout(LONGEST_REQUEST_SECONDS):
            return await self._usual.request(route, checked, **options)


async def _answer_directly(session: aiohttp.ClientSession, id_: int, token: str, payload: bytes) -> Any:
    """Every move is answered here, without the locks that a token's one answer does not need.

    None after a failure that discord.py would try again.
    """
    scheme, authority, root = _parts(Route.BASE)
    path = f"{root}/interactions/{id_}/{token}/callback"
    url = URL.build(
        scheme=scheme, authority=authority, path=path, query_string="with_response=1", encoded=True
    )
    body = aiohttp.BytesPayload(payload, content_type="application/json")
    try:
        async with session.post(url, data=body, timeout=_CALLERS_TIMEOUT) as response:
            if response.status == 200:
                return _outcome(await response.read())
            if response.status != 429 and response.status < 500:
                raise _REFUSALS.get(response.status, discord.HTTPException)(
                    response, await json_or_text(response)
                )
            pause = float(response.headers.get("Retry-After", 1))
    except ConnectionResetError:
        pause = 1
    await asyncio.sleep(pause)
    return None


@lru_cache(maxsize=1)
def _parts(base: str) -> tuple[str, str, str]:
    url = URL(base)
    return url.scheme, url.raw_authority, url.raw_path


def _outcome(answer: bytes) -> Any:
    """The rest of the answer repeats the message, with all its menus."""
    head = _LEADING_OUTCOME.match(answer)
    return orjson.loads(head[0] + b"}" if head else answer)


async def _check(response: aiohttp.ClientResponse) -> None:
    failure: Exception
    if (
        response.status == 429
        and (wait := float(response.headers.get("Retry-After", 0))) > LONGEST_WAIT_SECONDS
    ):
        failure = discord.RateLimited(wait)
    elif response.status >= 500 and response.method in ("GET", "POST") and "/webhooks/" in response.url.path:
        failure = discord.DiscordServerError(response, None)
    else:
        return
    response.release()
    raise failure


class _FailingEarly:
    def __enter__(self) -> None:
        self._previous = async_context.set(_Adapter(async_context.get()))

    def __exit__(self, *failure: object) -> None:
        async_context.reset(self._previous)


def failing_early() -> AbstractContextManager[None]:
    return _FailingEarly()
