"""Whom a new message calls: those mentioned in its text whom `allowed_mentions` permits."""

import re

from tests.wire.limits import Json

_USER = re.compile(r"<@!?(\d+)>")
_EVERYONE = re.compile("@everyone|@here")


def users(content: str, allowed: Json) -> set[int]:
    mentioned = set(map(int, _USER.findall(content)))
    if "users" in (allowed.get("parse") or ()):
        return mentioned
    return mentioned & set(map(int, allowed.get("users") or ()))


def everyone(content: str, allowed: Json) -> bool:
    return "everyone" in (allowed.get("parse") or ()) and bool(_EVERYONE.search(content))
