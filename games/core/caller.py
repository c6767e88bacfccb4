"""Who is asking, from where, and about which position."""

from collections.abc import Awaitable, Callable
from enum import IntEnum
from typing import NamedTuple

from games.core.refusal import StaleButton

TERMINAL = 0  # the user and channel id of `gambridge play`


class Place(NamedTuple):
    guild_id: int  # 0 in a DM or the terminal
    channel_id: int
    parent_id: int | None = None  # the channel that a public thread belongs to


class Role(IntEnum):
    """What a person may do in a channel. Each includes those before it."""

    OUTSIDER = 0  # cannot see it, as far as is known
    MEMBER = 1
    ORGANISER = 2  # Manage Events
    MODERATOR = 3  # Manage Messages


async def _unknown(channel_id: int | None) -> Role:
    return Role.OUTSIDER


class Caller(NamedTuple):
    user_id: int
    place: Place
    language: str
    moderator: bool = False  # in this place
    in_company: bool = False  # in a DM among people, not one with the bot
    from_afar: bool = False  # through a private message, which reaches the person's own games anywhere
    sent_at: float | None = None  # play time when Discord received it
    role_in: Callable[[int | None], Awaitable[Role]] = _unknown  # a channel, or with None the whole server
    confirmed: bool = False  # has said yes to the question that comes before a step with no way back


class Ref(NamedTuple):
    """The game that a button belongs to, and the version it showed, if that matters."""

    id: int
    version: int | None = None


def require_current(ref: Ref | None, version: int) -> None:
    if ref and ref.version not in (None, version):
        raise StaleButton
