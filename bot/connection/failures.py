"""What a failed request to Discord means."""

import aiohttp
import discord

DELIVERY_FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
UNKNOWN_CHANNEL, NO_ACCESS, ARCHIVED, LOCKED = 10003, 50001, 50083, 160005
NO_MORE_FOLLOW_UPS = 40094  # an app on a person's account gets five to an interaction
LAPSED_TOKEN = 50027  # its status is 401, as for the bot's own token
NOT_FOR_TEXT = 50008  # a forum, which holds only threads
BLOCKED = 200000, 200001, 240000  # by AutoMod, or for a link
INVALID_FORM = 50035
_ALREADY_ANSWERED = 40060  # perhaps by an earlier try of the same answer


def code_of(failure: Exception) -> int:
    return failure.code if isinstance(failure, discord.HTTPException) else 0


def is_refusal(failure: Exception) -> bool:
    """Discord said no, and would say it again."""
    return code_of(failure) == LAPSED_TOKEN or (
        isinstance(failure, discord.HTTPException)
        and failure.status < 500
        and failure.status not in (401, 429)
    )


def may_have_arrived(failure: Exception) -> bool:
    if isinstance(failure, discord.HTTPException):
        return failure.status >= 500 or failure.code == _ALREADY_ANSWERED
    return not isinstance(failure, discord.RateLimited)


def lacks_a_nonce(failure: Exception) -> bool:
    """It may have arrived, by a way that takes no nonce."""
    in_channel = isinstance(failure, discord.HTTPException) and "/channels/" in str(failure.response.url)
    return may_have_arrived(failure) and not in_channel
