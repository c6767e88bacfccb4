"""Telling Discord the commands, in every language, and only when they have changed."""

import logging
from typing import Any

import discord
from discord import app_commands
from discord.http import Route

from bot.text.chess import level_name
from bot.words import LANGUAGES, Words, words

log = logging.getLogger(__name__)

Json = dict[str, Any]

_SUBCOMMAND = 1
_COMPARED = (
    *("name", "name_localizations", "description", "description_localizations", "type", "required"),
    *("autocomplete", "value", "min_value", "max_value", "min_length", "max_length", "channel_types"),
    *("default_member_permissions", "nsfw"),
)
_GLOBAL_ONLY = ("contexts", "integration_types")


def command_specs(tree: app_commands.CommandTree[Any]) -> list[Json]:
    return [
        _named(command.to_dict(tree), command.extras["message"])
        if isinstance(command, app_commands.ContextMenu)
        else _described(command.to_dict(tree), f"command-{command.name}")
        for command in tree.get_commands()
    ]


async def register(client: discord.Client, specs: list[Json], guild_id: int | None) -> None:
    """Compares with what Discord holds, not with a local note, which a restored backup would outdate."""
    assert client.application_id
    scope = f"/guilds/{guild_id}" if guild_id else ""
    path = f"/applications/{client.application_id}{scope}/commands"
    known = await client.http.request(Route("GET", path), params={"with_localizations": "true"})
    keys = _COMPARED if guild_id else _COMPARED + _GLOBAL_ONLY
    if {it["name"]: _essence(it, keys) for it in known} != {it["name"]: _essence(it, keys) for it in specs}:
        if guild_id:  # a server's own commands have no contexts, and are on nobody's account
            specs = [{key: it for key, it in spec.items() if key not in _GLOBAL_ONLY} for spec in specs]
        await client.http.request(Route("PUT", path), json=specs)
        log.info("Registered the commands %s", f"in server {guild_id}" if guild_id else "for every server")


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
