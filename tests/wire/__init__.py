"""A loopback stand-in for Discord's REST API and gateway, for black-box checks of a bot process.

async with Discord() as discord, discord.bot("gambridge", "run", env={"DISCORD_TOKEN": "x"}):
    ann, channel = User("ann", locale="ko"), await discord.channel()
    reply = await discord.slash(ann, channel, "chess move", move="e4")
    reply = await discord.press(ann, channel, reply.message.custom_ids[0])
    assert not discord.rejected

Its methods are in `people`, `places` and `standin`, its switches in `tuning`, and its failures in `faults`.
"""

from pathlib import Path

from tests.wire.faults import (
    DMS_TOO_FAST,
    FOREVER,
    TOO_MANY_ANNOUNCEMENT_THREADS,
    TOO_MANY_THREADS,
    UNAVAILABLE,
    ApiError,
    ClientRefused,
    Cut,
    Fault,
    Hang,
    RateLimited,
)
from tests.wire.model import GUILD_ID, Channel, Message, Reply, Role, Upload, User, Written, snowflake
from tests.wire.permissions import MEMBER_PERMISSIONS, Permission
from tests.wire.standin import Discord
from tests.wire.tuning import Bucket

FLOOR_BOT = str(Path(__file__).with_name("floor_bot.py"))

__all__ = [
    "DMS_TOO_FAST",
    "FLOOR_BOT",
    "FOREVER",
    "GUILD_ID",
    "MEMBER_PERMISSIONS",
    "TOO_MANY_ANNOUNCEMENT_THREADS",
    "TOO_MANY_THREADS",
    "UNAVAILABLE",
    "ApiError",
    "Bucket",
    "Channel",
    "ClientRefused",
    "Cut",
    "Discord",
    "Fault",
    "Hang",
    "Message",
    "Permission",
    "RateLimited",
    "Reply",
    "Role",
    "Upload",
    "User",
    "Written",
    "snowflake",
]
