"""What a feature lists in /games."""

from typing import NamedTuple

from bot.delivery.screen import Button


class Entry(NamedTuple):
    text: str
    button: Button
