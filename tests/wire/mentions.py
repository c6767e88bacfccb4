"""Whom a new message calls: those mentioned in its text whom `allowed_mentions` permits."""

import re

from tests.wire.limits import Json

_USER = re.compile(r"<@!?(\d+)>")
_ROLE = re.compile(r"<@&(\d+)>")
_EVERYONE = re.compile("@everyone|@here")


def users(content: str, allowed: Json) -> set[int]:
    return _permitted(_USER.findall(content), allowed, "users")


def roles(content: str, allowed: Json) -> set[int]:
    return _permitted(_ROLE.findall(content), allowed, "roles")


def _permitted(found: list[str], allowed: Json, kind: str) -> set[int]:
    mentioned = set(map(int, found))
    if kind in (allowed.get("parse") or ()):
        return mentioned
    return mentioned & set(map(int, allowed.get(kind) or ()))


def everyone(content: str, allowed: Json) -> bool:
    return "everyone" in (allowed.get("parse") or ()) and bool(_EVERYONE.search(content))
