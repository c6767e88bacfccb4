"""The few things for which discord.py has no public call, or one that needs an object it may not have."""

from collections.abc import Callable
from typing import Any

import aiohttp
import discord
from discord.ext import commands

_UNHEARD_EVENTS = ("socket_event_type", "app_command_completion")  # they come with every command


class QuietBot(commands.AutoShardedBot):
    """`on_interaction` hears presses and forms alone: for a command it would be a task that does nothing."""

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        if event not in _UNHEARD_EVENTS and (event != "interaction" or args[0].custom_id is not None):
            super().dispatch(event, *args, **kwargs)


class Payload(discord.ui.View):
    """Components as plain JSON: a board's menus cost several times as much as discord.py's items.

    Presses are routed by their custom id, so discord.py must not keep the view.
    """

    timeout = None

    def __init__(self, rows: list[dict[str, Any]]) -> None:
        self._rows = rows  # and nothing of a view's own, so all that discord.py asks is answered here

    def is_finished(self) -> bool:
        return True

    def is_dispatchable(self) -> bool:
        return False

    def has_components_v2(self) -> bool:
        return False

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows


class FormPayload(discord.ui.Modal):
    """Likewise for a modal, whose submission is routed by its custom id."""

    def __init__(self, payload: dict[str, Any]) -> None:
        super().__init__(title=payload["title"])
        self._payload = payload

    def is_finished(self) -> bool:
        return True

    def to_dict(self) -> dict[str, Any]:
        return self._payload


def release(interaction: discord.Interaction) -> None:
    """Break its cycles, so that it is freed now and not by the collector. Follow-ups still work."""
    interaction.extras.clear()
    if interaction.response.is_done():
        interaction.response._parent = None  # type: ignore[assignment]


def followup_later(interaction: discord.Interaction) -> Callable[[], discord.Webhook]:
    """Makes `interaction.followup` when it is needed, which is seldom, without keeping the interaction."""
    data: Any = {"id": interaction.application_id, "type": 3, "token": interaction.token}
    state = interaction._state
    return lambda: discord.Webhook.from_state(data, state)


async def join_thread(client: discord.Client, thread_id: int) -> None:
    await client.http.join_thread(thread_id)


async def archive_thread(client: discord.Client, thread_id: int, archived: bool) -> None:
    await client.http.edit_channel(thread_id, archived=archived)


def user_from(client: discord.Client, data: Any) -> discord.User:
    return client._connection.create_user(data)


def forget_guild(client: discord.Client, guild: discord.Guild) -> None:
    client._connection._remove_guild(guild)


def trace_requests(client: discord.Client, trace: aiohttp.TraceConfig) -> None:
    client.http.http_trace = trace
