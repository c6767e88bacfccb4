"""Commands as Discord stores them."""

import json
from collections.abc import Iterator
from functools import lru_cache

from tests.wire import limits
from tests.wire.faults import ApiError, check_form
from tests.wire.limits import Json
from tests.wire.world import World

_LOCALISED = ("name", "description")


def overwrite(world: World, guild_id: str | None, specs: list[Json]) -> None:
    check_form(_problems(json.dumps(specs)))
    check_form(problem for spec in specs for problem in _out_of_place(world, guild_id, spec))
    scope = guild_id or "global"
    if _has_entry_point(world.commands.get(scope, [])) and not _has_entry_point(specs):
        raise ApiError(400, 50240, "You cannot remove this app's Entry Point command in a bulk update")
    world.commands[scope] = [_as_stored(world, guild_id, spec) for spec in specs]


def add_entry_point(world: World) -> Json:
    launch = {"type": limits.ENTRY_POINT, "name": "launch", "description": "Launch an activity", "handler": 2}
    stored = _as_stored(world, None, launch)
    world.commands.setdefault("global", []).append(stored)
    return stored


def _has_entry_point(specs: list[Json]) -> bool:
    return any(it.get("type") == limits.ENTRY_POINT for it in specs)


def _out_of_place(world: World, guild_id: str | None, spec: Json) -> Iterator[str]:
    name, enabled = spec["name"], world.portal.get("integration_types_config") or {"0": {}}
    if guild_id and spec.get("type") == limits.ENTRY_POINT:
        yield f"{name}: an Entry Point command is global"
    yield from (f"{name}: {key} is empty" for key in ("contexts", "integration_types") if spec.get(key) == [])
    for kind in spec.get("integration_types") or ():
        if str(kind) not in enabled:
            yield f"{name}: the application has not enabled install type {kind}"


@lru_cache(maxsize=8)  # most tests register the same commands
def _problems(specs: str) -> tuple[str, ...]:
    return tuple(limits.commands(json.loads(specs)))


def _as_stored(world: World, guild_id: str | None, spec: Json) -> Json:
    """Discord adds fields of its own, and a server's commands have no contexts."""
    permissions = spec.get("default_member_permissions")
    stored = {"type": 1, "description": "", "nsfw": False, "name_localizations": None}
    stored |= _trimmed(spec)
    stored["default_member_permissions"] = None if permissions is None else str(permissions)
    stored |= {
        "id": spec.get("id") or str(world.snowflake()),
        "application_id": str(world.me.id),
        "version": "1",
    }
    if not guild_id:
        return {"dm_permission": True, "contexts": None, "integration_types": [0]} | stored
    stored["guild_id"] = guild_id
    return {key: value for key, value in stored.items() if key not in ("contexts", "integration_types")}


def _trimmed(node: Json) -> Json:
    node = node | {f"{key}_localizations": _translations(node, key) for key in _LOCALISED}
    kept = {key: value for key, value in node.items() if value is not False and value not in (None, [], {})}
    lists = kept.keys() & {"options", "choices"}
    return kept | {key: [_trimmed(it) for it in kept[key]] for key in lists}


def _translations(node: Json, key: str) -> Json:
    given = node.get(f"{key}_localizations") or {}
    return {locale: text for locale, text in given.items() if text != node.get(key)}
