"""Making a tournament, and changing its plan."""

from dataclasses import replace
from typing import cast, get_args

import discord
from discord import Interaction, app_commands
from discord.abc import GuildChannel
from discord.ext import commands

from bot.cogs.base import choices, matching, on_press, on_submit, suggesting
from bot.cogs.tournaments.calendar import ServerCalendar, is_public
from bot.cogs.tournaments.commands.base import TournamentBase, event_id, or_ask
from bot.cogs.tournaments.roles import require_callable
from bot.cogs.tournaments.screens.overview import date
from bot.cogs.tournaments.screens.planning import (
    MEANS,
    creation_form,
    edited_screen,
    skip_screen,
    start_label,
)
from bot.connection.invite import invite_link_here
from bot.delivery.errors import MissingPermissions
from bot.delivery.exchange import Exchange
from bot.delivery.screen import Press, Screen
from bot.delivery.threads import MayNotCreateThreads
from bot.widgets.clocks import clock_suggestions
from bot.widgets.tournament_name import title
from games.chess.rules.variants import RULES
from games.core.caller import Caller
from games.core.refusal import Refusal
from games.core.zones import zone
from games.tournaments.editing import Weeks
from games.tournaments.organising import CannotOrganise
from games.tournaments.plan import FORMATS, NAME_LENGTHS, Clearable, Plan
from games.tournaments.typed_starts import readings
from storage.tournaments import Format

Name = app_commands.Range[str, 1, NAME_LENGTHS[-1]]

_PERMISSIONS = (
    *("view_channel", "send_messages", "create_public_threads", "send_messages_in_threads"),
    *("attach_files", "read_message_history"),
)
_LONGEST_ECHO = 50  # leaves room in a suggestion for its meaning
_dashed = app_commands.rename(min_rating="min-rating", max_rating="max-rating", check_in="check-in")


class TournamentNeedsChannel(Refusal):
    pass


class TournamentNeedsMember(Refusal):
    link: str


class PlanningCommands(TournamentBase):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.services.tournaments.calendar.attend(ServerCalendar(self.client, self.presenter).publish)

    @commands.Cog.listener()
    async def on_guild_channel_update(self, before: GuildChannel, after: GuildChannel) -> None:
        if is_public(before) != is_public(after):
            await self.services.tournaments.calendar.recheck(after.id)

    @suggesting
    async def clocks(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        return clock_suggestions(exchange.say, typed)

    @suggesting
    async def times(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        say, wall, text = exchange.say, self.services.time.wall(), typed.partition(MEANS)[0].strip()
        usual = [it for it, _ in matching(text, ((it, "") for it in say("plan-usual-starts").split(", ")))]
        texts = [text, *usual] if 0 < len(text) <= _LONGEST_ECHO else usual
        name = await self._zone_name(exchange)
        found = await readings(texts, wall, name)
        return [(start_label(say, it, at, wall, zone(name)), it) for it, at in found.items()]

    @app_commands.command()
    @_dashed
    @app_commands.choices(format=choices(FORMATS), rules=choices(RULES))
    @app_commands.autocomplete(clock=clocks, starts=times)
    async def create(
        self,
        interaction: Interaction,
        name: Name | None = None,
        format: str | None = None,
        rounds: int | None = None,
        minutes: int | None = None,
        clock: str | None = None,
        rated: bool | None = None,
        rules: str | None = None,
        starts: str | None = None,
        pause: str | None = None,
        weekly: bool | None = None,
        min_rating: int | None = None,
        max_rating: int | None = None,
        check_in: bool | None = None,
        role: discord.Role | None = None,
    ) -> None:
        exchange = Exchange.of(interaction)
        plan = Plan(
            *(name, cast(Format | None, format), rounds, minutes, clock, rated, rules, _typed(starts), pause),
            *(weekly, min_rating, max_rating, check_in, role.id if role else None),
        )
        await (self._open_form(exchange) if plan == Plan() else self._create(exchange, plan, role))

    @app_commands.command()
    @_dashed
    @app_commands.choices(format=choices(FORMATS), rules=choices(RULES))
    @app_commands.choices(weeks=choices(get_args(Weeks)), clear=choices(get_args(Clearable)))
    @app_commands.autocomplete(clock=clocks, starts=times, tournament=TournamentBase.events)
    async def edit(
        self,
        interaction: Interaction,
        name: Name | None = None,
        format: str | None = None,
        rounds: int | None = None,
        minutes: int | None = None,
        clock: str | None = None,
        rated: bool | None = None,
        rules: str | None = None,
        starts: str | None = None,
        pause: str | None = None,
        weekly: bool | None = None,
        min_rating: int | None = None,
        max_rating: int | None = None,
        check_in: bool | None = None,
        role: discord.Role | None = None,
        weeks: str = "all-weeks",
        clear: str | None = None,
        tournament: str | None = None,
    ) -> None:
        exchange, editing = Exchange.of(interaction), self.services.tournaments.editing
        plan = Plan(
            *(name, cast(Format | None, format), rounds, minutes, clock, rated, rules, _typed(starts), pause),
            *(weekly, min_rating, max_rating, check_in, role.id if role else None),
            clear=cast(Clearable | None, clear),
        )
        row = await editing.editable(caller := self.ruler(exchange), event_id(tournament))
        if role:
            await require_callable(exchange, role, row.channel_id, row.organiser_id)
        edited = await editing.edit(caller, row.id, plan, cast(Weeks, weeks))
        await exchange.tell(edited_screen(exchange.say, edited))

    @app_commands.command()
    @app_commands.autocomplete(tournament=TournamentBase.events)
    async def skip(self, interaction: Interaction, tournament: str | None = None) -> None:
        await self._ask_skip(Exchange.of(interaction), event_id(tournament))

    @on_press("tournament-form")
    async def on_form(self, exchange: Exchange, press: Press) -> None:
        await self._open_form(exchange)

    @on_submit("tournament-form")
    async def on_filled(self, exchange: Exchange, press: Press) -> None:
        answers, kind = exchange.answers, exchange.answers["kind"].split("-")
        plan = Plan(
            answers["name"],
            cast(Format, answers["format"]),
            clock=answers["clock"],
            starts=answers["starts"] or None,
            rated="rated" in kind,
            weekly="weekly" in kind,
        )
        await self._create(exchange, plan)

    @on_press("tournament-ask-skip")
    async def on_ask_skip(self, exchange: Exchange, press: Press) -> None:
        await self._ask_skip(exchange, press.id)

    @on_press("tournament-skip")
    async def on_skip(self, exchange: Exchange, press: Press) -> None:
        skip = await self.services.tournaments.editing.skip(
            self.ruler(exchange), press.id, press.version or 0
        )
        await exchange.show_privately(
            Screen(exchange.say("plan-skipped", name=title(skip.row), next=date(skip.next_at)))
        )

    async def _ask_skip(self, exchange: Exchange, tournament_id: int | None) -> None:
        with or_ask(Press("tournament-ask-skip")):
            skip = await self.services.tournaments.editing.may_skip(self.ruler(exchange), tournament_id)
        await exchange.show_privately(skip_screen(exchange.say, skip))

    async def _open_form(self, exchange: Exchange) -> None:
        _organiser(exchange)  # so that nobody fills it in for nothing
        await exchange.open(creation_form(exchange.say, await self._zone_name(exchange)))

    async def _create(self, exchange: Exchange, plan: Plan, role: discord.Role | None = None) -> None:
        caller = _organiser(exchange)
        if role:
            await require_callable(exchange, role, caller.place.channel_id, caller.user_id)
        if plan.name is None:
            plan = replace(
                plan, name=(await self.presenter.public_words(exchange)).word(plan.format or FORMATS[0])
            )
        await self.presenter.post(exchange, await self.services.tournaments.organising.create(caller, plan))

    async def _zone_name(self, exchange: Exchange) -> str:
        return (await self.services.servers.settings(exchange.caller.place.guild_id)).timezone


def _typed(starts: str | None) -> str | None:
    """A phone may send a suggestion's name in place of its value."""
    return starts and starts.partition(MEANS)[0]


def _organiser(exchange: Exchange) -> Caller:
    """The caller, if they and the bot can hold a tournament here."""
    interaction, allowed = exchange.interaction, exchange.interaction.permissions
    if not isinstance(interaction.channel, discord.TextChannel):
        raise TournamentNeedsChannel
    if exchange.left_out:
        raise TournamentNeedsMember(invite_link_here(interaction))
    if missing := [it for it in _PERMISSIONS if not getattr(interaction.app_permissions, it)]:
        raise MissingPermissions(tuple(exchange.say(f"permission-{it}") for it in missing))
    if not (allowed.manage_events or allowed.manage_messages):
        raise CannotOrganise
    if not allowed.create_public_threads:  # the boards' threads are made on the organiser's behalf
        raise MayNotCreateThreads
    return exchange.caller._replace(moderator=True)
