"""The bot calls a role only for someone who could mention it themselves."""

import asyncio
from contextlib import suppress

import discord

from bot.delivery.exchange import Exchange
from bot.delivery.threads import permissions_in
from games.core.refusal import Refusal
from games.tournaments.plan import CannotCallEveryone
from storage.tournaments import TournamentRow

_START_UP_SECONDS = 10


class MayNotCallRole(Refusal):
    pass


class BotMayNotCallRole(Refusal):
    pass


async def require_callable(
    exchange: Exchange, role: discord.Role, channel_id: int, organiser_id: int
) -> None:
    """By whoever names it, by the organiser and by the bot, in the event's channel."""
    interaction, client = exchange.interaction, exchange.interaction.client
    if role.id == interaction.guild_id:
        raise CannotCallEveryone
    if role.mentionable:
        return
    assert client.user
    is_here = channel_id == exchange.caller.place.channel_id
    stated = {interaction.user.id: interaction.permissions, client.user.id: interaction.app_permissions}
    for user_id in (interaction.user.id, organiser_id, client.user.id):
        held = (
            stated[user_id]
            if is_here and user_id in stated
            else await permissions_in(client, channel_id, user_id)
        )
        if not (held and held.mention_everyone):
            raise BotMayNotCallRole if user_id == client.user.id else MayNotCallRole


async def is_still_callable(client: discord.Client, row: TournamentRow) -> bool:
    """A series outlasts changes to its role, and to what its organiser may do."""
    if (guild := client.get_guild(row.guild_id)) and guild.unavailable:  # its roles have yet to arrive
        with suppress(TimeoutError):
            await asyncio.wait_for(client.wait_until_ready(), _START_UP_SECONDS)
        guild = client.get_guild(row.guild_id)
    if not guild or not (role := guild.get_role(row.role_id or 0)):
        return False
    if role.mentionable:
        return True
    held = await permissions_in(client, row.channel_id, row.organiser_id) if row.organiser_id > 0 else None
    return bool(held and held.mention_everyone)
