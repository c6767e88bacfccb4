"""The base of every "no" that a player can be given."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from typing import Any, dataclass_transform

Fact = str | int | float | tuple[str, ...]


@dataclass_transform(eq_default=False)
@dataclass(eq=False)
class Refusal(Exception):
    """A subclass names the rule that was broken, and its fields are the facts.

    The front end words `PathBlocked` with the message `error-path-blocked`.
    """

    def __init_subclass__(cls) -> None:
        dataclass(eq=False)(cls)

    def __post_init__(self) -> None:
        self.subject: object = None  # the unchanged game, to show beside the error

    @property
    def facts(self) -> dict[str, Fact]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __str__(self) -> str:
        return repr(self)

    def __reduce__(self) -> tuple[Any, ...]:
        # Exceptions pickle their positional arguments only, and worker processes raise these too.
        return type(self), tuple(self.facts.values())


class StaleButton(Refusal):
    pass


class NeedsServer(Refusal):
    pass


class OutOfRange(Refusal):
    option: str
    low: int
    high: int


def require_within(option: str, value: int, allowed: range) -> int:
    if value not in allowed:
        raise OutOfRange(option, allowed[0], allowed[-1])
    return value


@contextmanager
def concerning(subject: object) -> Iterator[None]:
    """Refusals raised inside are shown beside this game."""
    try:
        yield
    except Refusal as refusal:
        refusal.subject = refusal.subject or subject
        raise


class UnreadableFile(Refusal):
    path: str
    reason: str
