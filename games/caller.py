"""Who is asking, from where, and about which position."""

from typing import NamedTuple

from games.refusal import StaleButton

TERMINAL = 0  # the user and channel id of `gambridge play`


class Place(NamedTuple):
    guild_id: int  # 0 in a DM or the terminal
    channel_id: int
    parent_id: int | None = None  # the channel that a public thread belongs to


class Caller(NamedTuple):
    user_id: int
    place: Place
    language: str
    moderator: bool = False


class Ref(NamedTuple):
    """The game that a button belongs to, and the version it showed, if that matters."""

    id: int
    version: int | None = None


def require_current(ref: Ref | None, version: int) -> None:
    if ref and ref.version not in (None, version):
        raise StaleButton
