"""Finding a message that may have arrived although its sender never learnt so."""

from collections.abc import AsyncIterator
from datetime import UTC, datetime

import discord

from bot.connection.failures import is_refusal
from bot.connection.tokens import failing_early
from bot.delivery.marks import carries
from storage.letters import Letter

_NEWEST, _MOST_SEARCHED = 100, 2000
_SLACK_SECONDS = 60  # for a host's clock that is a little off


async def find_sent(
    client: discord.Client, letter: Letter, answered: discord.Interaction | None
) -> int | None:
    """The id of the bot's message with the letter's mark. `answered` is an interaction that tried it."""
    for messages in (_answer(answered), _history(client, letter)):
        try:
            async for message in messages:
                if message.author == client.user and carries(message, letter.number):
                    return message.id
        except discord.HTTPException as failure:
            if not is_refusal(failure):
                raise
    return None


async def _answer(interaction: discord.Interaction | None) -> AsyncIterator[discord.Message]:
    """A token reads its own answer without Read Message History."""
    if interaction:
        with failing_early():
            answer = await interaction.original_response()
        yield answer


async def _history(client: discord.Client, letter: Letter) -> AsyncIterator[discord.Message]:
    """The newest messages, and then those since the letter that people's talk has pushed out of them."""
    channel = client.get_partial_messageable(letter.channel_id)
    since = datetime.fromtimestamp(letter.written_at - _SLACK_SECONDS, UTC)
    newest = [it async for it in channel.history(limit=_NEWEST)]
    for message in newest:
        yield message
    if len(newest) == _NEWEST and newest[-1].created_at > since:
        async for message in channel.history(limit=_MOST_SEARCHED, after=since):
            yield message
