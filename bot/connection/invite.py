"""The link that adds the bot to a server. The one on its profile may add only the commands."""

import discord

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)
_WELCOME = discord.Permissions(create_events=True)  # for the calendar, which tournaments can do without


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS | _WELCOME)


def invite_link_here(interaction: discord.Interaction) -> str:
    """With the interaction's server picked already."""
    link = invite_link(interaction.application_id)
    return f"{link}&guild_id={interaction.guild_id}" if interaction.guild_id else link
