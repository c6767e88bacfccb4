"""An event's entry in its server's calendar, which Discord calls a scheduled event."""

import logging
from datetime import UTC, datetime
from typing import Any

import discord
from discord import EntityType, EventStatus, PrivacyLevel

from bot.connection.failures import is_refusal
from bot.delivery.names import printable
from bot.delivery.presenter import Presenter
from bot.delivery.screen import lines
from bot.delivery.threads import trying_later
from bot.text.plan import conditions_of
from games.core.places import TryLater
from games.core.play_time import HOUR
from games.tournaments.calendar import Slot
from storage.tournaments import TournamentRow

log = logging.getLogger(__name__)

_START_UP_SECONDS = 10
_CALENDAR_IS_FULL = 30038


class ServerCalendar:
    def __init__(self, client: discord.Client, presenter: Presenter) -> None:
        self._client, self._presenter = client, presenter

    async def publish(self, row: TournamentRow, slot: Slot | None) -> int | None:
        guild = self._client.get_guild(row.guild_id)
        if guild and guild.unavailable:
            raise TryLater(_START_UP_SECONDS)
        if not (guild and guild.me and guild.me.guild_permissions.create_events):
            if slot:  # the permission may yet be given
                raise TryLater(HOUR)
            return None
        channel = guild.get_channel(row.channel_id)
        with trying_later():
            try:
                return await self._bring_in_step(guild, row, slot if channel and is_public(channel) else None)
            except discord.HTTPException as failure:
                if not is_refusal(failure):
                    raise
                log.info("The calendar of server %d did not take event %d: %s", guild.id, row.id, failure)
                if failure.code == _CALENDAR_IS_FULL:
                    raise TryLater(HOUR) from failure
                return row.calendar_id

    async def _bring_in_step(self, guild: discord.Guild, row: TournamentRow, slot: Slot | None) -> int | None:
        mark = f"🏆{row.id}"  # finds an entry whose making was not heard of
        entries = [
            it
            for it in await guild.fetch_scheduled_events(with_counts=False)
            if it.id == row.calendar_id
            or (it.creator_id == guild.me.id and (it.description or "").endswith(mark))
        ]
        # The start of one that has begun cannot be moved.
        kept = next((it for it in entries if slot and (not slot.starts_at or _is_coming(it))), None)
        for entry in entries:
            if entry is not kept:
                await entry.delete()
        if not slot:
            return None
        say = (await self._presenter.look(row)).say
        about = lines(" · ".join(conditions_of(say, row)), f"{say('calendar-join')} {mark}")
        shown: dict[str, Any] = {"name": printable(row.name), "description": about}
        if slot.starts_at:
            shown |= {
                "start_time": _moment(slot.starts_at),
                "end_time": _moment(slot.starts_at + slot.seconds),
            }
        elif kept and _is_coming(kept):
            shown["status"] = EventStatus.active
        if kept:
            await kept.edit(**shown)
        elif slot.starts_at:
            kept = await guild.create_scheduled_event(
                entity_type=EntityType.external,
                privacy_level=PrivacyLevel.guild_only,
                location=f"https://discord.com/channels/{guild.id}/{row.channel_id}",
                **shown,
            )
        return kept.id if kept else None


def is_public(channel: discord.abc.GuildChannel) -> bool:
    """The whole server sees its calendar, so only such a channel's events go there."""
    return channel.permissions_for(channel.guild.default_role).view_channel


def _is_coming(entry: discord.ScheduledEvent) -> bool:
    return entry.status is EventStatus.scheduled


def _moment(wall: float) -> datetime:
    return datetime.fromtimestamp(wall, UTC)
