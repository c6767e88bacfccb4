"""A loopback stand-in for Discord's REST API and gateway, for black-box checks of a bot process.

async with Discord() as discord, discord.bot("gambridge", "run", env={"DISCORD_TOKEN": "x"}):
    ann, channel = User("ann", locale="ko"), await discord.channel()
    reply = await discord.slash(ann, channel, "chess move", move="e4")
    reply = await discord.press(ann, channel, reply.message.custom_ids[0])
    assert not discord.rejected
"""

from pathlib import Path

from tests.wire.faults import FOREVER, ApiError, ClientRefused, Fault, RateLimited
from tests.wire.model import GUILD_ID, Channel, Message, Reply, Upload, User, snowflake
from tests.wire.permissions import MEMBER_PERMISSIONS, Permission
from tests.wire.standin import Discord

FLOOR_BOT = str(Path(__file__).with_name("floor_bot.py"))

__all__ = [
    "FLOOR_BOT",
    "FOREVER",
    "GUILD_ID",
    "MEMBER_PERMISSIONS",
    "ApiError",
    "Channel",
    "ClientRefused",
    "Discord",
    "Fault",
    "Message",
    "Permission",
    "RateLimited",
    "Reply",
    "Upload",
    "User",
    "snowflake",
]
