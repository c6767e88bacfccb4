"""What every cog shares. Names and descriptions of commands are in `locales/*/commands.ftl`."""

import functools
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.delivery.announcements import Announcement, ErrorContext
from bot.delivery.errors import InvalidOption
from bot.delivery.exchange import Exchange
from bot.delivery.presenter import Presenter
from bot.delivery.screen import MENU_SIZE, Press
from games.chess.notation.moves import plain_san, suggest
from games.chess.rules.line import Line
from games.services import Services

Choices = list[app_commands.Choice[str]]
PressHandler = Callable[[Exchange, Press], Awaitable[None]]

_EXPLAINED = ("clock", "timezone")  # options whose suggestions read "value · what it means"

_Cog = TypeVar("_Cog", bound="Cog")
_Command = TypeVar("_Command")
_Handler = TypeVar("_Handler", bound=Callable[[Any, Exchange, Press], Awaitable[None]])


def servers_only(command: _Command) -> _Command:
    """`guild_only` would be merged with the tree's contexts, and leave the command listed in DMs."""
    app_commands.allowed_installs(guilds=True, users=False)(command)
    return app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)(command)


class Cog(commands.Cog):
    def __init__(self, client: discord.Client, services: Services, presenter: Presenter) -> None:
        self.client, self.services, self.presenter = client, services, presenter

    def interaction_check(self, interaction: Interaction, /) -> bool:
        """discord.py trusts the client to send one of an option's choices, and an outdated one may not."""
        command = interaction.command
        assert isinstance(command, app_commands.Command)
        for option in command.parameters:
            value = getattr(interaction.namespace, option.name)
            if option.choices and value not in (None, *(it.value for it in option.choices)):
                raise app_commands.CommandInvokeError(command, InvalidOption(str(value)[:40]))
            if value and option.name in _EXPLAINED:  # a phone may send a suggestion's label for its value
                setattr(interaction.namespace, option.name, value.partition(" · ")[0])
        return True

    def press_handlers(self) -> dict[str, PressHandler]:
        members = {name: getattr(type(self), name, None) for name in dir(type(self))}
        return by_action(
            (action, getattr(self, name))
            for name, member in members.items()
            for action in getattr(member, "press_actions", ())
        )


class Feature(NamedTuple):
    """What a feature's `setup.py` hands to the bot."""

    cogs: Sequence[type[Cog]]
    announcements: Sequence[type[Announcement[Any]]] = ()
    error_contexts: Sequence[type[ErrorContext[Any]]] = ()


def by_action(handlers: Iterable[tuple[str, PressHandler]]) -> dict[str, PressHandler]:
    found: dict[str, PressHandler] = {}
    for action, handler in handlers:
        if found.setdefault(action, handler) is not handler:
            raise TypeError(f"Two handlers take the button action {action}")
    return found


def on_press(*actions: str) -> Callable[[_Handler], _Handler]:
    """Handle the buttons and menus with these actions. An action that was ever posted must stay."""

    def mark(handler: _Handler) -> _Handler:
        handler.press_actions = actions  # type: ignore[attr-defined]
        return handler

    return mark


def on_submit(action: str) -> Callable[[_Handler], _Handler]:
    """Handle the form with this action. An `on_press` with the same action opens it."""
    return on_press(submitted(action))


def submitted(action: str) -> str:
    """What a form's handler is listed under. No button's action has a colon."""
    return f"{action}:submitted"


def suggesting(
    suggestions: Callable[[_Cog, Exchange, str], Awaitable[Iterable[tuple[str, str]]]],
) -> Callable[[_Cog, Interaction, str], Coroutine[Any, Any, Choices]]:
    """An autocomplete, from (label, value) pairs. discord.py would swallow its errors."""

    @functools.wraps(suggestions)
    async def autocomplete(self: _Cog, interaction: Interaction, typed: str) -> Choices:
        exchange = Exchange(interaction)
        try:
            exchange.adopt(await self.services.preferences.of(interaction.user.id))
            found = await suggestions(self, exchange, typed)
            return [app_commands.Choice(name=label[:100], value=value) for label, value in found][:MENU_SIZE]
        except Exception as error:
            await self.presenter.errors.report(exchange, error)
            return []

    return autocomplete


def choices(values: Iterable[str]) -> Choices:
    return [app_commands.Choice(name=value, value=value) for value in values]


def move_suggestions(line: Line, typed: str) -> list[tuple[str, str]]:
    """Each value is the move's SAN, which is also what a phone leaves in the box."""
    return [(san, san) for san in (plain_san(line.board, move) for move in suggest(line.board, typed))]


def matching(typed: str, labelled: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    wanted = typed.strip().lower()
    return [(label, value) for label, value in labelled if wanted in f"{label} {value}".lower()]
