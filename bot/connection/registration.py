"""Telling Discord the commands, in every language, and only when they have changed."""

import asyncio
import logging
import math
from typing import Any

import discord
from discord import app_commands
from discord.http import HTTPClient, Route

from bot.connection.failures import DELIVERY_FAILURES
from bot.i18n.words import LANGUAGES, Words, words
from bot.text.chess import level_name

log = logging.getLogger(__name__)

Json = dict[str, Any]

MOST_SERVERS_SEARCHED = 25  # for commands left over: it takes a request for each
_SUBCOMMAND, _ENTRY_POINT = 1, 4
_SERVER_INSTALL, _USER_INSTALL = 0, 1
_AMONG_PEOPLE = 2  # the context of DMs without the bot, which only a user install reaches
_COMPARED = (
    *("name", "name_localizations", "description", "description_localizations", "type", "required"),
    *("autocomplete", "value", "min_value", "max_value", "min_length", "max_length", "channel_types"),
    *("default_member_permissions", "nsfw"),
)
_GLOBAL_ONLY = ("contexts", "integration_types")
_ENTRY_POINT_FIELDS = (*_COMPARED, *_GLOBAL_ONLY, "id", "handler")


def command_specs(tree: app_commands.CommandTree[Any]) -> list[Json]:
    return [
        _named(command.to_dict(tree), command.extras["message"])
        if isinstance(command, app_commands.ContextMenu)
        else _described(command.to_dict(tree), f"command-{command.name}")
        for command in tree.get_commands()
    ]


async def register(client: discord.Client, specs: list[Json], guild_id: int | None) -> None:
    """Compares with what Discord holds, not with a local note, which a restored backup would outdate."""
    assert client.application
    application_id = client.application.id
    if guild_id:  # a server's own commands have no contexts, and are on nobody's account
        specs = [{key: it for key, it in spec.items() if key not in _GLOBAL_ONLY} for spec in specs]
    else:
        specs = _installable(specs, client.application)
    held = await held_commands(client.http, application_id, guild_id)
    known, keys = own_commands(held), _COMPARED if guild_id else _COMPARED + _GLOBAL_ONLY
    if len(known) != len(specs) or _essences(known, keys) != _essences(specs, keys):
        await client.http.request(_route("PUT", application_id, guild_id), json=specs + _entry_points(held))
        log.info("Registered the commands %s", _where(guild_id))


def own_commands(held: list[Json]) -> list[Json]:
    """Without the Entry Point command, which Discord adds to an application that has Activities."""
    return [it for it in held if it["type"] != _ENTRY_POINT]


async def held_commands(http: HTTPClient, application_id: int, guild_id: int | None) -> list[Json]:
    route = _route("GET", application_id, guild_id)
    return list(await http.request(route, params={"with_localizations": "true"}))


class Leftovers:
    """Commands that were registered under another DISCORD_GUILD_ID, and so are listed twice.

    Nothing tells what it was. They are looked for in the servers joined first, and wherever one is used.
    """

    def __init__(self, client: discord.Client, guild_id: int | None) -> None:
        self._client, self._home = client, guild_id
        self._suspects: asyncio.Queue[int | None] = asyncio.Queue()
        self._noticed: set[int] = set()

    def notice(self, interaction: discord.Interaction) -> None:
        data: Any = interaction.data
        if "guild_id" in data and (guild_id := int(data["guild_id"])) not in self._noticed:
            self._noticed.add(guild_id)
            self._suspects.put_nowait(guild_id)

    async def keep_removing(self) -> None:
        await self._client.wait_until_ready()
        oldest = sorted(self._client.guilds, key=_joined_at)[:MOST_SERVERS_SEARCHED]
        for guild_id in (None, *(it.id for it in oldest)):
            await self._remove(guild_id)
        while True:
            await self._remove(await self._suspects.get())

    async def _remove(self, guild_id: int | None) -> None:
        http, application_id = self._client.http, self._client.application_id
        assert application_id
        try:
            held = [] if guild_id == self._home else await held_commands(http, application_id, guild_id)
            if own_commands(held):
                await http.request(_route("PUT", application_id, guild_id), json=_entry_points(held))
                log.info("Removed the commands that were left over %s", _where(guild_id))
        except DELIVERY_FAILURES as failure:  # the next start looks again
            log.info("Could not look for commands left over %s: %r", _where(guild_id), failure)


def _installable(specs: list[Json], application: discord.AppInfo) -> list[Json]:
    """Each command for the install types that the portal has enabled, if it is for any of them."""
    enabled = [_SERVER_INSTALL]
    if application.user_integration_config:
        enabled = (
            [_SERVER_INSTALL, _USER_INSTALL] if application.guild_integration_config else [_USER_INSTALL]
        )
    fitting = []
    for spec in specs:
        if types := [it for it in spec["integration_types"] if it in enabled]:
            contexts = [it for it in spec["contexts"] if it != _AMONG_PEOPLE or _USER_INSTALL in types]
            fitting.append(spec | {"integration_types": types, "contexts": contexts})
    return fitting


def _entry_points(held: list[Json]) -> list[Json]:
    """To be sent back as they are: Discord refuses a bulk update that would remove one."""
    found = [it for it in held if it["type"] == _ENTRY_POINT]
    kept = [{key: it[key] for key in _ENTRY_POINT_FIELDS if it.get(key) is not None} for it in found]
    for spec in kept:
        if "default_member_permissions" in spec:  # given as text, and taken as a number
            spec["default_member_permissions"] = int(spec["default_member_permissions"])
    return kept


def _joined_at(guild: discord.Guild) -> float:
    return guild.me.joined_at.timestamp() if guild.me and guild.me.joined_at else math.inf


def _route(method: str, application_id: int, guild_id: int | None) -> Route:
    scope = f"/guilds/{guild_id}" if guild_id else ""
    return Route(method, f"/applications/{application_id}{scope}/commands")


def _where(guild_id: int | None) -> str:
    return f"in server {guild_id}" if guild_id else "for every server"


def _essences(specs: list[Json], keys: tuple[str, ...]) -> Json:
    return {it["name"]: _essence(it, keys) for it in specs}


def _essence(node: Json, keys: tuple[str, ...]) -> Json:
    """Discord drops empty fields, adds its own, and turns permissions into text."""
    kept = {
        key: node[key] for key in keys if node.get(key) or (node.get(key) == 0 and node[key] is not False)
    }
    for key in ("name", "description"):  # it also drops a translation that equals the default
        given = kept.pop(f"{key}_localizations", {})
        kept[f"{key}_localizations"] = {locale: it for locale, it in given.items() if it != node.get(key)}
    if "default_member_permissions" in kept:
        kept["default_member_permissions"] = str(kept["default_member_permissions"])
    return kept | {key: [_essence(it, keys) for it in node.get(key) or ()] for key in ("options", "choices")}


def _named(node: Json, message: str) -> Json:
    node["name_localizations"] = {language: words(language)(message) for language in LANGUAGES[1:]}
    return node


def _described(node: Json, message: str) -> Json:
    english, *others = map(words, LANGUAGES)
    _named(node, message)["description"] = english(f"{message}.about")
    node["description_localizations"] = {say.language: say(f"{message}.about") for say in others}
    for choice in node.get("choices", ()):
        choice["name"] = _choice_name(english, choice["value"])
        choice["name_localizations"] = {say.language: _choice_name(say, choice["value"]) for say in others}
    for option in node.get("options", ()):
        own = f"{message}-{option['name']}"
        # An option has a message of its own only where the shared one does not fit.
        _described(
            option, own if option["type"] == _SUBCOMMAND or english.has(own) else f"option-{option['name']}"
        )
    return node


def _choice_name(say: Words, value: str | int) -> str:
    return level_name(say, value) if isinstance(value, int) else say.word(value)
