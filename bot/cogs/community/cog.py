"""/stats, /leaderboard, /settings and /help."""

import asyncio
from contextlib import suppress
from datetime import datetime
from functools import cached_property, partial

import discord
from discord import Interaction, app_commands

from bot.cogs.base import Cog, choices, matching, on_press, servers_only, suggesting
from bot.cogs.community.member_check import MemberCheck
from bot.cogs.community.screens.help import help_screen, topic_choices
from bot.cogs.community.screens.settings import settings_screen
from bot.cogs.community.screens.standings import leaderboard_screen, stats_screen
from bot.connection.invite import invite_link_here
from bot.delivery.exchange import Exchange
from bot.delivery.look import STYLES, Look
from bot.delivery.screen import MENU_SIZE, Press, Screen
from bot.i18n.words import LANGUAGES
from bot.pictures.charts import rating_png
from bot.pictures.themes import THEMES
from games.chess.rules.variants import RULES
from games.community.standings import Leaderboard
from games.core.refusal import NeedsServer, Refusal, require_within
from games.core.zones import find_zones, read_zone, zone
from storage.servers import Server
from storage.standings import BOARDS, Board

_HOURS = range(24)
_ROLL_CALL_SECONDS = 0.5  # later answers count for the next leaderboard
_NEEDED_TO_POST = ("view_channel", "send_messages")
_RESETS = {
    "log-channel": "log_channel_id",
    "daily-channel": "daily_channel_id",
    "daily-hour": "daily_hour",
    "timezone": "timezone",
    "board-theme": "theme",
}


class ManagersOnly(Refusal):
    pass


class CannotPostThere(Refusal):
    channel: str
    permissions: tuple[str, ...]


class BotNotInServer(Refusal):
    link: str


class SetAndReset(Refusal):
    setting: str


class _TextChannel(app_commands.Transformer):
    """Left unresolved: in a server without the bot, discord.py would only call it invalid."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.news]

    async def transform(self, interaction: Interaction, value: object, /) -> object:
        return value


_Channel = app_commands.Transform[app_commands.AppCommandChannel, _TextChannel]


class CommunityCog(Cog):
    @suggesting
    async def topics(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        look = self._help_look(exchange)
        return matching(typed, topic_choices(look, with_pages=bool(typed.strip())))

    @suggesting
    async def zones(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        """Each with the time there, by which people know their own."""
        wall, names = self.services.time.wall(), find_zones(typed)[:MENU_SIZE]
        return [(f"{it} · {datetime.fromtimestamp(wall, zone(it)):%H:%M}", it) for it in names]

    @app_commands.command()
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        exchange = Exchange.of(interaction)
        stats = await self.services.standings.stats(exchange.caller, (player or interaction.user).id)
        plot = None
        if stats.history and exchange.can_attach:
            plot = await self.services.workers.run(rating_png, stats.history, person=interaction.user.id)
        # Private, because the recent games are those that the caller may see.
        await exchange.tell(stats_screen(exchange.say, stats, plot))

    @app_commands.command()
    @servers_only
    @app_commands.choices(board=choices(BOARDS))
    async def leaderboard(self, interaction: Interaction, board: str = BOARDS[0]) -> None:
        await self._leaderboard(Exchange.of(interaction), board, 0)

    @app_commands.command()
    @servers_only
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.choices(language=choices(("auto", *LANGUAGES)), style=choices(STYLES), rules=choices(RULES))
    @app_commands.choices(theme=choices(THEMES), reset=choices(_RESETS))
    @app_commands.autocomplete(timezone=zones)
    async def settings(
        self,
        interaction: Interaction,
        language: str | None = None,
        style: str | None = None,
        rules: str | None = None,
        tidy: bool | None = None,
        theme: str | None = None,
        timezone: str | None = None,
        log: _Channel | None = None,
        daily: _Channel | None = None,
        hour: app_commands.Range[int, 0, 23] | None = None,
        reset: str | None = None,
    ) -> None:
        exchange, servers = Exchange.of(interaction), self.services.servers
        if not (guild_id := interaction.guild_id):
            raise NeedsServer
        if not (interaction.permissions.manage_guild or interaction.permissions.administrator):
            raise ManagersOnly
        given = {
            "language": language,
            "style": style,
            "rules": rules,
            "tidy": tidy,
            "theme": theme,
            "timezone": None if timezone is None else read_zone(timezone),
            "log_channel_id": _postable(exchange, log) if log else None,
            "daily_channel_id": _postable(exchange, daily) if daily else None,
            "daily_hour": None if hour is None else require_within("hour", hour, _HOURS),
        }
        changes: dict[str, str | int | None] = {name: it for name, it in given.items() if it is not None}
        if reset:
            if _RESETS[reset] in changes:
                raise SetAndReset(reset)
            changes[_RESETS[reset]] = Server._field_defaults[_RESETS[reset]]
        server = await (servers.change(guild_id, **changes) if changes else servers.settings(guild_id))
        await exchange.tell(settings_screen(exchange.say, server, changed=bool(changes)))

    @app_commands.command()
    @app_commands.autocomplete(topic=topics)
    async def help(self, interaction: Interaction, topic: str | None = None) -> None:
        exchange = Exchange.of(interaction)
        await exchange.tell(help_screen(self._help_look(exchange), topic))

    @on_press("help", "help-page")
    async def on_topic(self, exchange: Exchange, press: Press) -> None:
        page = exchange.choice if press.action == "help" else press.detail
        await exchange.show_privately(help_screen(self._help_look(exchange), page))

    @on_press("leaderboard")
    async def on_page(self, exchange: Exchange, press: Press) -> None:
        await self._leaderboard(exchange, press.detail.partition(":")[0], press.version or 0)

    @on_press("cancel")
    async def on_cancel(self, exchange: Exchange, press: Press) -> None:
        await exchange.replace(Screen(exchange.say("cancelled")))

    def _help_look(self, exchange: Exchange) -> Look:
        """Without the server's settings, so that help works while the database does not."""
        return Look(exchange.say, has_web=bool(self.services.web.address))

    async def _leaderboard(self, exchange: Exchange, name: str, page: int) -> None:
        board = next(board for board in BOARDS if board == name)
        ranking = await self._of_members(exchange, board, page)
        if exchange.source:  # each reader pages by themselves, and sees their own place
            await exchange.show_privately(leaderboard_screen(exchange.say, ranking))
        else:
            await exchange.send(leaderboard_screen(await self.presenter.public_words(exchange), ranking))

    async def _of_members(self, exchange: Exchange, board: Board, page: int) -> Leaderboard:
        read = partial(self.services.standings.leaderboard, exchange.caller, board, page)
        ranking, guild_id = await read(), exchange.caller.place.guild_id
        with suppress(TimeoutError):
            async with asyncio.timeout(_ROLL_CALL_SECONDS):
                while await self._roll_call.finds_change(guild_id, [it.user_id for it in ranking.entries]):
                    ranking = await read()
                return ranking
        return await read()

    @cached_property
    def _roll_call(self) -> MemberCheck:
        services = self.services
        return MemberCheck(
            self.client, services.standings.members, services.time.wall, self.presenter.in_background
        )


def _postable(exchange: Exchange, chosen: app_commands.AppCommandChannel) -> int:
    guild = exchange.interaction.client.get_guild(chosen.guild_id)
    if not guild:
        raise BotNotInServer(invite_link_here(exchange.interaction))
    channel = guild.get_channel(chosen.id)
    allowed = channel.permissions_for(guild.me) if channel else discord.Permissions.none()
    if missing := [name for name in _NEEDED_TO_POST if not getattr(allowed, name)]:
        raise CannotPostThere(chosen.name, tuple(exchange.say(f"permission-{name}") for name in missing))
    return chosen.id
