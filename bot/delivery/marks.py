"""An owed message carries its letter's number where nobody sees it, so that it can be found again.

Wording cannot tell two messages apart, and Discord does not keep a nonce.
"""

from typing import Any

import discord

LENGTH = 16  # characters, in a message that has no buttons
_DIGITS = "\u200b\u200c\u200d\u2060"  # none has a width
_FIRST_ID, _IDS = 2**16, 2**31 - 2**16  # Discord numbers the other components from 1


def row_id(number: int) -> int:
    """For the first row of buttons."""
    return _FIRST_ID + number % _IDS


def suffix(number: int) -> str:
    """For the end of the text."""
    return "".join(_DIGITS[number >> 2 * place & 3] for place in range(LENGTH))


def carries(message: discord.Message, number: int) -> bool:
    rows: list[Any] = message.components
    return rows[0].id == row_id(number) if rows else message.content.endswith(suffix(number))
